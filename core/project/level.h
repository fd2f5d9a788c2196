#pragma once

#include "core/io/table.h"

#include <optional>

namespace barrierlab {

/// How a column was computed. It is part of the column's name: "reaction energy [GFN2-xTB/water] (kcal/mol)".
struct Level {
    QString solvent;       ///< Empty for the gas phase.
    bool byColumn = false; ///< `solvent` is the column that names each row's.
    double kelvin = 0;     ///< Of free energies; 0 for electronic ones.

    QString name() const;
    QString columnName(const QString& quantity, const QString& unit = {}) const;
    bool operator==(const Level&) const = default;
};

std::optional<Level> levelOf(const QString& column);

/// The name of a column's level: by its name, or by the column "level" if it is the reaction energy that
/// `barrierlab compute` wrote. Empty if it has none.
QString levelNameOf(const Table& table, const QString& column);

/// Gives a later version of a table the computed columns that it lacks, for the reactions and solvents that it still
/// has.
void carryComputedColumns(const Table& from, const QString& reactions, Table& to);

} // namespace barrierlab
