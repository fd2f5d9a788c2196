#include "core/project/journal.h"

#include "core/base/text.h"
#include "core/io/file.h"
#include "core/project/map_corrections.h"
#include "core/project/project_file.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace barrierlab {
namespace {

const QString stateFile = QStringLiteral("state.zip"), headPart = QStringLiteral("journal.json");

QString uniqueName() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

} // namespace

Journal::Journal(const QString& root) : Journal(root, uniqueName()) {}

Journal::Journal(const QString& root, const QString& name)
    : folder_(QDir(root).filePath(name)), lock_(folder_.path() + ".lock") {
    lock_.setStaleLockTime(0); // Only its holder's death frees it.
}

Journal::~Journal() {
    if (ours_)
        clear();
}

std::shared_ptr<Journal> Journal::abandoned(const QString& root) {
    for (const QString& name : QDir(root).entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Time)) {
        std::shared_ptr<Journal> journal(new Journal(root, name));
        if (!journal->lock_.tryLock())
            continue;
        if (journal->folder_.exists(stateFile))
            return journal;
        journal->clear();
    }
    return nullptr;
}

void Journal::write(const Project& project, const QString& path) {
    if (!lock_.isLocked() && !(QDir().mkpath(QFileInfo(folder_.path()).path()) && lock_.tryLock()))
        throw Error(Text::tr("Cannot write %1.").arg(lock_.fileName()));
    ours_ = true;
    QDir().mkpath(folder_.path());
    if (stored_.lock() != dataAsRead(project) || storedGeometries_.lock() != project.geometries) {
        const QString name = uniqueName() + ".zip";
        writeFile(folder_.filePath(name), zipUp(packData(project)));
        dataFile_ = name;
        stored_ = dataAsRead(project);
        storedGeometries_ = project.geometries;
    }
    Archive parts = packDecisions(project);
    parts[headPart] =
        QJsonDocument(QJsonObject{{"data", dataFile_}, {"name", project.data->name}, {"path", path}}).toJson();
    writeFile(folder_.filePath(stateFile), zipUp(parts));
    for (const QString& name : QDir(folder_.path()).entryList(QDir::Files))
        if (name != stateFile && name != dataFile_)
            folder_.remove(name);
}

void Journal::clear() {
    folder_.remove(stateFile); // First, so that a crash now leaves nothing that looks recoverable.
    folder_.removeRecursively();
    stored_.reset();
}

Journal::Summary Journal::summary() const {
    const QString file = folder_.filePath(stateFile);
    const QJsonDocument head = QJsonDocument::fromJson(unzip(readFile(file))[headPart]);
    return {head["name"].toString(), head["path"].toString(), QFileInfo(file).lastModified()};
}

Project Journal::read(const Progress& progress) const {
    Archive parts = unzip(readFile(folder_.filePath(stateFile)));
    parts.merge(unzip(readFile(folder_.filePath(QJsonDocument::fromJson(parts[headPart])["data"].toString()))));
    return unpackProject(parts, progress);
}

} // namespace barrierlab
