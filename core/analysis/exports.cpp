#include "core/analysis/exports.h"

#include "core/analysis/rule_words.h"
#include "core/analysis/sheets.h"
#include "core/base/text.h"
#include "core/io/csv.h"
#include "core/io/file.h"
#include "core/io/numbers.h"
#include "core/project/project_json.h"
#include "core/project/rule_text.h"

#include <QJsonDocument>
#include <QSet>

namespace barrierlab {
namespace {

/// The classes' lines, each with its type and with the rules that lead from there to it.
Sheet modelSheet(const Analysis& analysis) {
    const Classes& classes = analysis.shown();
    Sheet sheet = classSheet(analysis);
    sheet.header << "type" << "rules";
    for (std::size_t at = 0; at < sheet.rows.size(); ++at) {
        const ClassId& id = classes.leaves()[at]->id;
        QStringList rules;
        for (qsizetype depth = 1; depth < id.size(); ++depth)
            rules << spellRule(classes.project().splits.at(id.first(depth))) + QStringLiteral(" → ") +
                         classes.find(id.first(depth + 1))->label;
        sheet.rows[at] << classes.find(id.first(1))->label << rules.join("; ");
    }
    return sheet;
}

/// An object for each row. The cells of `textColumns` stay text; any other is a number if it can be, or null if empty.
QJsonArray rowsJson(const Sheet& sheet, const QStringList& textColumns) {
    QHash<QString, int> seen;
    QStringList keys;
    for (const QString& name : sheet.header)
        keys << toldApart(name, seen);
    QJsonArray rows;
    for (const QStringList& cells : sheet.rows) {
        QJsonObject row;
        for (qsizetype at = 0; at < cells.size(); ++at) {
            const double number = parseNumber(cells[at]);
            const bool text = textColumns.contains(sheet.header[at]) || (!known(number) && !cells[at].isEmpty());
            row[keys[at]] = text ? QJsonValue(cells[at]) : QJsonValue(number);
        }
        rows << row;
    }
    return rows;
}

QJsonObject exportJson(const Analysis& analysis, Export what, const Sheet& sheet) {
    const Project& project = analysis.project();
    QStringList text{"action", "subject",           "reason",      "class",         "fitted class", "type", "rules",
                     "note",   "correction reason", "move reason", project.roles.id};
    for (const Column& column : project.data->table.columns)
        if (!column.numeric && what == Export::Dataset)
            text << column.name;
    QJsonObject json{{"name", project.data->name},
                     {"unit", unitName(analysis.seen().unit)},
                     {"unit_assumed", analysis.seen().unitAssumed},
                     {"rows_locked", analysis.seen().count(RowState::Locked)},
                     {std::array{"rows", "log", "classes"}[static_cast<int>(what)], rowsJson(sheet, text)}};
    if (what == Export::Model) {
        const QJsonObject decisions = decisionsJson(project);
        for (const char* key : {"types", "splits", "mergers"})
            json[key] = decisions[key];
        json["x"] = project.xColumn();
        json["y"] = project.roles.barrier;
        json["loo_rmse"] = analysis.scored().score().rmse();
        json["loo_rmse_with_excluded"] = analysis.scored().score(AllRows).rmse();
        json["loo_rmse_unsplit"] = analysis.scored().unsplitScore().rmse();
    }
    return json;
}

} // namespace

std::vector<LogLine> logLines(const Project& project) {
    QSet<QString> hidden;
    if (project.testSet.locked()) {
        const std::vector<RowLabel> labels = rowLabels(project);
        for (const int row : project.testSet.rows)
            hidden << labels[row].reaction;
    }
    std::vector<LogLine> lines;
    for (std::size_t step = 0; step < project.log.entries.size(); ++step) {
        std::size_t at = 0;
        for (const Change& change : project.log.entries[step]->changes)
            lines.push_back(change.row && hidden.contains(change.row->reaction)
                                ? LogLine{step, at++, Text::tr("A locked row"), Text::tr("Hidden until it is revealed")}
                                : LogLine{step, at++, change.subject, change.words, change.reason});
    }
    return lines;
}

Sheet logSheet(const Project& project) {
    Sheet sheet{
        {"step", "time", "action", "subject", "decision", "reason", "loo_rmse", "loo_rmse_with_excluded", "unit"}};
    const EnergyUnit unit = project.unit(), source = barrierUnit(project.roles);
    for (const LogLine& line : logLines(project)) {
        const LogEntry& entry = *project.log.entries[line.step];
        const double factor = entry.factorFor(unit, source);
        sheet.rows.push_back({QString::number(line.step), entry.time.toString(Qt::ISODate), entry.action, line.subject,
                              line.words, line.reason, spellNumber(factor * entry.rmse),
                              spellNumber(factor * entry.rmseWithExcluded), unitName(unit)});
    }
    return sheet;
}

void writeExport(const Analysis& shown, Export what, const QString& path) {
    const Analysis analysis = inEnglish(shown);
    std::optional<InEnglish> english(std::in_place);
    const Sheet sheet = what == Export::Dataset ? reactionSheet(analysis.shown(), analysis.seen().usableRows())
                        : what == Export::Log   ? logSheet(analysis.project())
                                                : modelSheet(analysis);
    const QByteArray bytes = path.endsWith(".json", Qt::CaseInsensitive)
                                 ? QJsonDocument(exportJson(analysis, what, sheet)).toJson()
                                 : toSpreadsheetCsv(sheet);
    english.reset(); // A failure is told in the user's language.
    writeFile(path, bytes);
}

} // namespace barrierlab
