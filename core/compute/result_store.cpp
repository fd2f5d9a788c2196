#include "core/compute/result_store.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QJsonDocument>
#include <QUuid>

namespace barrierlab {

ResultStore::ResultStore(const QString& folder)
    : folder_(QDir(folder).absolutePath()),
      own_(folder_.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".xtb-results")) {
    if (!folder_.mkpath("."))
        throw Error(Text::tr("Cannot write %1.").arg(folder));
    catchUp();
}

void ResultStore::catchUp() {
    const std::scoped_lock lock(mutex_);
    folder_.refresh();
    for (const QString& name : folder_.entryList({"*.xtb-results"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        QFile file(folder_.filePath(name));
        if (!file.open(QIODevice::ReadOnly) || !file.seek(read_[name]))
            continue;
        // A line is a task, a tab and its result. One with no end is still being written, or was when its writer died.
        for (QByteArray line; (line = file.readLine()).endsWith('\n'); read_[name] = file.pos())
            if (const qsizetype tab = line.indexOf('\t'); tab > 0)
                if (const QJsonObject result = QJsonDocument::fromJson(line.sliced(tab)).object(); !result.isEmpty())
                    results_[line.first(tab)] = result;
    }
}

QJsonObject ResultStore::find(const Task& task) const {
    const std::scoped_lock lock(mutex_);
    return results_.value(task);
}

std::vector<Task> ResultStore::lacking(std::vector<Task> tasks, double seconds) const {
    std::erase_if(tasks, [&](const Task& task) {
        const QJsonObject result = find(task);
        return !result.isEmpty() && result["allowed"].toDouble(seconds) >= seconds;
    });
    return tasks;
}

void ResultStore::add(const Task& task, const QJsonObject& result) {
    const QByteArray line = task + '\t' + QJsonDocument(result).toJson(QJsonDocument::Compact) + '\n';
    const std::scoped_lock lock(mutex_);
    if (!(own_.isOpen() || own_.open(QIODevice::Append)) || own_.write(line) != line.size() || !own_.flush())
        throw Error(Text::tr("Cannot write %1.").arg(own_.fileName()));
    results_[task] = result;
}

void ResultStore::discard() {
    own_.close();
    folder_.refresh();
    for (const QString& name : folder_.entryList({"*.xtb-results", "xtb-slurm*"}, QDir::Files))
        folder_.remove(name);
    QDir().rmdir(folder_.path());
}

} // namespace barrierlab
