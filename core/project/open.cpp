#include "core/project/open.h"

#include "core/base/text.h"
#include "core/chem/rxn_block.h"
#include "core/io/compound_file.h"
#include "core/io/decode.h"
#include "core/io/file.h"
#include "core/io/gzip.h"
#include "core/io/rdfile.h"
#include "core/io/read_table.h"
#include "core/project/geometry_files.h"
#include "core/project/project_file.h"

#include <QCryptographicHash>
#include <QDir>

namespace barrierlab {
namespace {

QString nameOf(const Origin& origin) {
    return origin.path == examplePath ? exampleName
           : origin.path.isEmpty()    ? Text::tr("Pasted cells")
                                      : QFileInfo(origin.path).fileName();
}

Project located(Project project, const QString& path) {
    const QDir folder = QFileInfo(path).absoluteDir();
    return withPaths(std::move(project),
                     [&](const QString& file) { return QDir::cleanPath(folder.absoluteFilePath(file)); });
}

std::variant<Project, Source> interpret(QByteArray bytes, const Origin& origin, Progress progress) {
    const bool isFile = !origin.path.isEmpty() && origin.path != examplePath;
    const QString sha256 = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
    const auto source = [&](Table table) {
        table.files = {{nameOf(origin), sha256}};
        return Source{nameOf(origin), std::move(table), isFile ? QFileInfo(origin.path).absoluteFilePath() : QString(),
                      origin.options};
    };
    const auto chosen = [&](const std::vector<Worksheet>& sheets) {
        return source(chosenTable(sheets, origin.options.sheet, progress));
    };
    if (isGzip(bytes)) {
        bytes = gunzip(bytes, progress.part(0, 0.4));
        progress = progress.part(0.4, 1);
    }
    if (isCompoundFile(bytes))
        return chosen(readXls(bytes, progress));
    if (isZip(bytes) || origin.path.endsWith(u'.' + projectSuffix)) {
        Archive parts = unzip(std::exchange(bytes, {}), progress.part(0, 0.1));
        if (isXlsx(parts))
            return chosen(readXlsx(std::move(parts), progress.part(0.1, 1)));
        if (isOds(parts))
            return chosen(readOds(parts, progress.part(0.1, 1)));
        return located(unpackProject(parts, progress.part(0.1, 1)), origin.path);
    }
    const QString text = decodeText(std::exchange(bytes, {}), origin.options.encoding);
    return source(isRdfile(text) ? readRdfile(text, smilesOfBlock, progress) : parseText(text, progress));
}

/// Runs `read`, and names the file in whatever goes wrong.
template <class Read>
auto naming(const Origin& origin, Read read) {
    const auto named = [&](const QString& message) { return QStringLiteral("%1: %2").arg(nameOf(origin), message); };
    try {
        return read();
    } catch (const UnclearSheet& unclear) {
        throw UnclearReading(named(unclear.message()), origin, unclear.sheets, {});
    } catch (const Undecodable& unclear) {
        throw UnclearReading(named(unclear.message()), origin, {}, unclear.sample);
    } catch (const Error& error) {
        throw Error(named(error.message()));
    } catch (const std::bad_alloc&) {
        throw Error(named(Text::tr("There is not enough memory to read it.")));
    }
}

} // namespace

std::variant<Project, Source> readBytes(QByteArray bytes, const Origin& origin, const Progress& progress) {
    return naming(origin, [&] { return interpret(std::move(bytes), origin, progress); });
}

std::variant<Project, Source> readSource(const Origin& origin, const Progress& progress) {
    const QString& pasted = origin.options.pasted;
    return readBytes(pasted.isEmpty() ? readFile(origin.path) : pasted.toUtf8(), origin, progress);
}

std::variant<Project, Source> readSource(const QString& path, const Progress& progress) {
    return readSource(Origin{path}, progress);
}

Source readTable(const Origin& origin, const Progress& progress) {
    auto read = readSource(origin, progress);
    if (!std::holds_alternative<Source>(read))
        throw Error(Text::tr("%1 is a project, and a table is needed here.").arg(nameOf(origin)));
    return std::get<Source>(std::move(read));
}

Project startProject(Source source, const Roles& roles, const Progress& progress) {
    Project project = startProject(std::move(source.name), std::move(source.table), roles, progress);
    project.source = source.path;
    project.reading = source.reading;
    project.appended = source.appended;
    if (project.data->name == exampleName && source.path.isEmpty() && !project.roles.reaction.isEmpty())
        project.geometries = importGeometries(project, exampleGeometries).geometries;
    return project;
}

QString noticeFor(const Project& project) {
    return project.data->name != exampleName ? QString()
                                             : Text::tr("The example's energies are semi-empirical (GFN2-xTB): good "
                                                        "for learning, no reference for barrier heights.");
}

} // namespace barrierlab
