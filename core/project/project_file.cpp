#include "core/project/project_file.h"

#include "core/base/text.h"
#include "core/io/csv.h"
#include "core/io/file.h"
#include "core/io/numbers.h"
#include "core/project/log.h"
#include "core/project/project_json.h"
#include "core/project/roles_json.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace barrierlab {
namespace {

/// The table with each row's source line in front.
QByteArray tableCsv(const Table& table) {
    Sheet sheet = sheetOf(asRead(table));
    sheet.header.prepend(QStringLiteral("line"));
    for (int row = 0; row < table.rowCount(); ++row)
        sheet.rows[row].prepend(QString::number(table.lines[row]));
    return toCsv(sheet);
}

Table savedTable(const QByteArray& csv, const QJsonArray& malformed) {
    std::vector<Record> records = splitRecords(QString::fromUtf8(csv), u',');
    requireIntact(!records.empty());
    const QStringList header = records[0].fields;
    Table table;
    std::vector<std::vector<QString>> cells(header.size());
    for (Record& record : std::span(records).subspan(1)) {
        requireIntact(record.fields.size() == header.size());
        table.lines.push_back(record.fields[0].toInt());
        for (qsizetype column = 1; column < header.size(); ++column)
            cells[column].push_back(std::move(record.fields[column]));
    }
    for (qsizetype column = 1; column < header.size(); ++column)
        table.columns.push_back(makeColumn(header[column], std::move(cells[column])));
    for (const QJsonValue problem : malformed)
        table.malformed.push_back({problem["line"].toInt(), problem["message"].toString(), problem["text"].toString()});
    return table;
}

QJsonObject readingJson(const ReadOptions& options) {
    return {{"sheet", options.sheet}, {"encoding", options.encoding}, {"pasted", options.pasted}};
}

ReadOptions readingIn(const QJsonValue& json) {
    return {json["sheet"].toString(), json["encoding"].toString(), json["pasted"].toString()};
}

} // namespace

Archive packData(const Project& project) {
    const Dataset& data = *project.data;
    QJsonArray malformed;
    for (const Problem& problem : data.table.malformed)
        malformed << QJsonObject{{"line", problem.line}, {"message", problem.message}, {"text", problem.text}};
    QJsonArray files;
    for (const auto& [name, sha256] : data.table.files)
        files << QJsonObject{{"name", name}, {"sha256", sha256}};
    const QJsonObject manifest{{"format", "barrierlab"},
                               {"version", projectFormatVersion},
                               {"name", data.name},
                               {"files", files},
                               {"malformed_rows", malformed}};
    return {{"manifest.json", QJsonDocument(manifest).toJson()},
            {"data.csv", tableCsv(data.table)},
            {"geometries.json", geometriesJson(*project.geometries)}};
}

Archive packDecisions(const Project& project) {
    const TestSet& set = project.testSet;
    QJsonArray appended;
    for (const Origin& origin : project.appended)
        appended << QJsonObject{{"source", origin.path}, {"reading", readingJson(origin.options)}};
    const QJsonObject record{{"source", project.source},
                             {"reading", readingJson(project.reading)},
                             {"appended", appended},
                             {"test_set", QJsonObject{{"fraction", set.fraction},
                                                      {"seed", set.seed},
                                                      {"revealed", set.revealed},
                                                      {"columns", QJsonArray::fromStringList(set.columns)}}},
                             {"log", logJson(project.log)}};
    return {{"decisions.json", QJsonDocument(decisionsJson(project)).toJson()},
            {"figures.json", QJsonDocument(figuresJson(project.figures)).toJson()},
            {"record.json", QJsonDocument(record).toJson(QJsonDocument::Compact)}};
}

Archive packProject(const Project& project) {
    Archive parts = packData(project);
    parts.merge(packDecisions(project));
    parts["results.json"] = QJsonDocument(project.memo.all()).toJson(QJsonDocument::Compact);
    return parts;
}

Project unpackProject(const Archive& parts, const Progress& progress) {
    const auto part = [&](const QString& name) { return parts.contains(name) ? parts.at(name) : QByteArray(); };
    const QJsonObject manifest = QJsonDocument::fromJson(part("manifest.json")).object();
    if (manifest["format"] != "barrierlab")
        throw Error(Text::tr("This zip file is not a BarrierLab project, nor an xlsx or ods workbook."));
    const int version = manifest["version"].toInt();
    if (version > projectFormatVersion)
        throw Error(Text::tr("The project was saved by a later BarrierLab (format %1). Update BarrierLab to open it.")
                        .arg(version));
    const QJsonObject decisions = QJsonDocument::fromJson(part("decisions.json")).object();
    requireIntact(version >= 1 && !decisions.isEmpty());
    Table table = savedTable(part("data.csv"), manifest["malformed_rows"].toArray());
    for (const QJsonValue file : manifest["files"].toArray())
        table.files.push_back({file["name"].toString(), file["sha256"].toString()});
    const QJsonDocument figures = QJsonDocument::fromJson(part("figures.json"));
    const QJsonDocument record = QJsonDocument::fromJson(part("record.json"));
    requireIntact(record.isObject() && (figures.isArray() || !parts.contains("figures.json")));
    const QJsonValue set = record["test_set"];
    Project project = startProject(manifest["name"].toString(), std::move(table), rolesIn(decisions), progress);
    project.testSet.columns = set["columns"].toVariant().toStringList();
    requireIntact(
        std::ranges::all_of(project.testSet.columns, [&](const QString& name) { return project.column(name); }));
    project = withTestSet(std::move(project), set["fraction"].toDouble(), set["seed"].toInt());
    project.testSet.revealed = set["revealed"].toBool();
    project.source = record["source"].toString();
    project.reading = readingIn(record["reading"]);
    for (const QJsonValue origin : record["appended"].toArray())
        project.appended.push_back({origin["source"].toString(), readingIn(origin["reading"])});
    project.log = logIn(record["log"].toArray());
    project.figures = figuresIn(figures.array(), project.data->table.rowCount());
    if (Geometries read =
            version > 1 ? geometriesIn(part("geometries.json"), project.data->table.rowCount()) : Geometries();
        !read.ofRow.empty() || !read.charges.empty())
        project.geometries = std::make_shared<const Geometries>(std::move(read));
    project.memo = Memo::holding(QJsonDocument::fromJson(part("results.json")).object());
    return withDecisions(project, decisions);
}

Project withPaths(Project project, const std::function<QString(const QString&)>& rewrite) {
    if (!project.source.isEmpty())
        project.source = rewrite(project.source);
    for (Origin& origin : project.appended)
        if (!origin.path.isEmpty())
            origin.path = rewrite(origin.path);
    return project;
}

void saveProject(Project project, const QString& path) {
    // A project that is passed on should not tell where its author keeps things.
    const auto relative = [&](const QString& file) { return QFileInfo(path).absoluteDir().relativeFilePath(file); };
    writeFile(path, zipUp(packProject(withPaths(std::move(project), relative))));
}

} // namespace barrierlab
