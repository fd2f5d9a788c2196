#include "core/project/level.h"

#include "core/io/numbers.h"

#include <QHash>
#include <QRegularExpression>

namespace barrierlab {

QString Level::name() const {
    return "GFN2-xTB" + (solvent.isEmpty() ? QString() : (byColumn ? "/by " : "/") + solvent) +
           (kelvin > 0 ? "/" + spellNumber(kelvin) + " K" : QString());
}

QString Level::columnName(const QString& quantity, const QString& unit) const {
    return quantity + " [" + name() + "]" + (unit.isEmpty() ? QString() : " (" + unit + ")");
}

std::optional<Level> levelOf(const QString& column) {
    static const QRegularExpression tag(
        QStringLiteral(R"( \[GFN2-xTB(?:/(by )?(.+?))??(?:/([\d.]+) K)?\](?: \([^()]*\))?$)"));
    const QRegularExpressionMatch match = tag.match(column);
    if (!match.hasMatch())
        return std::nullopt;
    return Level{match.captured(2), match.hasCaptured(1), match.captured(3).toDouble()};
}

QString levelNameOf(const Table& table, const QString& column) {
    if (const auto level = levelOf(column))
        return level->name();
    const Column* levels = table.find("computed_level") ? table.find("computed_level") : table.find("level");
    const QString written = table.find("computed_reaction_energy") ? "computed_reaction_energy" : "reaction_energy";
    QStringList names =
        levels && column == written ? QStringList(levels->cells.begin(), levels->cells.end()) : QStringList();
    names.removeDuplicates();
    return names.filter(Level().name()).isEmpty() ? QString() : names.join(", ");
}

void carryComputedColumns(const Table& from, const QString& reactions, Table& to) {
    for (const Column& column : from.columns) {
        const std::optional<Level> level = levelOf(column.name);
        if (!level || to.find(column.name) || !from.find(reactions) || !to.find(reactions))
            continue;
        const auto keyOf = [&](const Table& table, int row) {
            const Column* solvents = level->byColumn ? table.find(level->solvent) : nullptr;
            return table.find(reactions)->cells[row] + u'\n' + (solvents ? solvents->cells[row] : QString());
        };
        QHash<QString, QString> cellOf;
        for (int row = 0; row < from.rowCount(); ++row)
            if (!column.cells[row].isEmpty())
                cellOf[keyOf(from, row)] = column.cells[row];
        std::vector<QString> cells(to.rowCount());
        for (int row = 0; row < to.rowCount(); ++row)
            cells[row] = cellOf.value(keyOf(to, row));
        to.columns.push_back(makeColumn(column.name, std::move(cells)));
    }
}

} // namespace barrierlab
