#include "core/project/reload.h"

#include "core/base/text.h"
#include "core/chem/map_text.h"
#include "core/io/numbers.h"
#include "core/project/derived_columns.h"
#include "core/project/level.h"
#include "core/project/map_corrections.h"
#include "core/project/row_match.h"
#include "core/project/test_rows.h"

#include <numeric>
#include <ranges>

namespace barrierlab {
namespace {

bool sameTable(const Table& a, const Table& b) {
    return a.lines == b.lines && std::ranges::equal(a.columns, b.columns, {}, &Column::name, &Column::name) &&
           std::ranges::equal(a.columns, b.columns, {}, &Column::cells, &Column::cells) &&
           std::ranges::equal(a.malformed, b.malformed, {}, &Problem::text, &Problem::text);
}

void requireColumns(const Project& project, const Table& table) {
    const Roles& roles = project.roles;
    QStringList names{roles.reaction, roles.barrier, roles.energy, project.axis, project.grouping.column};
    names += roles.descriptors + project.testSet.columns;
    for (const Rule& rule : std::views::values(project.splits))
        if (rule.property == Property::Column)
            names << rule.column;
    for (const QString& column : project.corrections | std::views::keys | std::views::values)
        names << column;
    for (const QString& name : names)
        if (!name.isEmpty() && std::ranges::count(table.columns, name, &Column::name) == 0)
            throw Error(Text::tr("The project uses a column \"%1\", which this table does not have.").arg(name));
}

template <class Value>
std::map<int, Value> following(const std::map<int, Value>& decisions, const std::vector<int>& newRow) {
    std::map<int, Value> moved;
    for (const auto& [row, value] : decisions)
        if (newRow[row] >= 0)
            moved[newRow[row]] = value;
    return moved;
}

template <class Rows>
Rows followingRows(const Rows& rows, const std::vector<int>& newRow) {
    std::set<int> moved;
    for (const int row : rows)
        moved.insert(newRow[row]);
    return Rows(moved.lower_bound(0), moved.end());
}

/// Whether the corrected map is still of the row's molecules.
bool fits(const QString& map, const Structure& structure) {
    try {
        return structure.reaction && !correctedReaction(*structure.reaction, map.toStdString()).atoms.empty();
    } catch (const Error&) {
        return false;
    }
}

/// What has been decided about each row, in a word or two.
std::map<int, QStringList> decidedRows(const Project& project) {
    std::map<int, QStringList> decided;
    const auto mark = [&](auto&& rows, const QString& word) {
        for (const int row : rows)
            if (!decided[row].contains(word))
                decided[row] << word;
    };
    mark(std::views::keys(project.exclusions), Text::tr("excluded"));
    mark(project.corrections | std::views::keys | std::views::keys, Text::tr("corrected"));
    mark(std::views::keys(project.moves), Text::tr("moved"));
    mark(std::views::keys(project.notes), Text::tr("with a note"));
    mark(std::views::keys(project.maps), Text::tr("mapped by hand"));
    mark(project.kept, Text::tr("kept"));
    for (const Rule& rule : std::views::values(project.splits))
        mark(rule.rows, Text::tr("picked by eye"));
    return decided;
}

QStringList changedCells(const Project& before, int oldRow, const Project& after, int newRow) {
    QStringList changes;
    for (const QString& name : {before.roles.barrier, before.roles.energy})
        if (const Column *old = before.column(name), *now = after.column(name);
            old && now && old->numbers[oldRow] != now->numbers[newRow] &&
            spellNumber(old->numbers[oldRow]) != spellNumber(now->numbers[newRow]))
            changes << Text::tr("%1 changed from %2 to %3")
                           .arg(name, shownBriefly(old->numbers[oldRow]), shownBriefly(now->numbers[newRow]));
    if (const Column *old = before.column(before.roles.reaction), *now = after.column(after.roles.reaction);
        old && now && old->cells[oldRow] != now->cells[newRow])
        changes << Text::tr("the reaction changed");
    return changes;
}

/// Where each row is now. Matching is spared where only other columns have changed, as after a computation.
std::vector<int> rowsAfter(const Project& before, const Project& after) {
    const auto same = [&](QString Roles::* role) {
        const Column *old = before.column(before.roles.*role), *now = after.column(after.roles.*role);
        return old && now ? old->cells == now->cells : role == &Roles::id && old == now;
    };
    if (!same(&Roles::reaction) || !same(&Roles::id) || !same(&Roles::barrier))
        return matchRows(rowLabels(before), after);
    std::vector<int> rows(before.data->table.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

} // namespace

Project withSource(const Project& project, Source source, const Progress& progress) {
    Project next = project;
    next.source = source.path;
    next.reading = source.reading;
    next.appended = source.appended;
    deriveColumns(source.table, {.reactants = project.roles.reactants, .products = project.roles.products});
    carryComputedColumns(project.data->table, project.roles.reaction, source.table);
    source.table = asRead(std::move(source.table));
    if (sameTable(asRead(project.data->table), source.table))
        return next;
    deriveColumns(source.table, project.roles);
    requireColumns(project, source.table);
    for (QString* optional : {&next.roles.id, &next.roles.family})
        if (!source.table.find(*optional))
            optional->clear();
    next.data = startProject(std::move(source.name), std::move(source.table), next.roles, progress).data;

    const std::vector<int> newRow = matchRows(rowLabels(project), next);
    next.exclusions = following(project.exclusions, newRow);
    Geometries geometries{following(project.geometries->ofRow, newRow), project.geometries->charges};
    for (int row = 0; row < std::ssize(newRow); ++row) // Another reaction has another geometry.
        if (const Column* reactions = project.column(project.roles.reaction);
            reactions && newRow[row] >= 0 &&
            reactions->cells[row] != next.column(next.roles.reaction)->cells[newRow[row]])
            geometries.ofRow.erase(newRow[row]);
    next.geometries = std::make_shared<const Geometries>(std::move(geometries));
    next.moves = following(project.moves, newRow);
    next.notes = following(project.notes, newRow);
    next.kept = followingRows(project.kept, newRow);
    next.corrections.clear();
    for (const auto& [cell, correction] : project.corrections)
        if (newRow[cell.first] >= 0)
            next.corrections[{newRow[cell.first], cell.second}] = correction;
    for (Rule& rule : std::views::values(next.splits))
        rule.rows = followingRows(rule.rows, newRow);
    for (FigureSpec& figure : next.figures)
        for (PlotSpec& plot : figure.plots)
            plot.pins = following(plot.pins, newRow);
    std::map<int, QString> maps = following(project.maps, newRow);
    std::erase_if(maps, [&](const auto& map) { return !fits(map.second, next.data->structures[map.first]); });
    return withTestSetOf(withMaps(std::move(next), std::move(maps)), project);
}

QStringList reloadReport(const Project& before, const Project& after) {
    if (before.data->hasRowsOf(*after.data))
        return {Text::tr("The table has not changed.")};
    const std::vector<int> newRow = rowsAfter(before, after);
    const std::map<int, QStringList> decided = decidedRows(before);
    QStringList lines;
    int gone = 0, changed = 0;
    for (int row = 0; row < std::ssize(newRow); ++row) {
        const bool lost = newRow[row] < 0;
        const QStringList changes = lost ? QStringList() : changedCells(before, row, after, newRow[row]);
        gone += lost;
        changed += !changes.isEmpty();
        if (!decided.contains(row) || isLocked(before, row) || (!lost && isLocked(after, newRow[row])))
            continue;
        const QString subject = QStringLiteral("%1 (%2)").arg(before.rowName(row), decided.at(row).join(", "));
        if (lost)
            lines << Text::tr("%1 is no longer there, so that decision is dropped.").arg(subject);
        else if (before.maps.contains(row) && !after.maps.contains(newRow[row]))
            lines << Text::tr("%1 has other molecules now, so its corrected map is dropped.").arg(subject);
        else if (!changes.isEmpty())
            lines << Text::tr("%1: %2. The decision still stands.").arg(subject, changes.join(", "));
    }
    const int rows = after.data->table.rowCount();
    lines.prepend(Text::tr("%L1 rows: %L2 new, %L3 changed, %L4 gone.")
                      .arg(rows)
                      .arg(rows - std::ssize(newRow) + gone)
                      .arg(changed)
                      .arg(gone));
    return lines;
}

} // namespace barrierlab
