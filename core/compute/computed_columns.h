#pragma once

// Outcomes as columns of a table.

#include "core/compute/computation.h"
#include "core/project/project.h"

namespace barrierlab {

struct Computed {
    Request request;
    std::map<int, Outcome> outcomes; ///< By row.

    // The names of its columns, which record the level. Their energies are in kcal/mol.
    QString energyColumn() const;
    QString barrierColumn() const;

    /// Puts these rows' results into the table's columns of this level, which are added if they hold anything.
    void addTo(Table& table) const;

    /// The table with the columns of `barrierlab compute`. Where the table has one of their names, ours begins with
    /// "computed_".
    Sheet sheet(const Table& table, EnergyUnit unit) const;

    QString summary() const; ///< How many succeeded, and the commonest cause of failure.
};

/// What is to be done with new columns.
struct Adoption {
    bool energyAsAxis = false, descriptorsAsInputs = false;
};

/// The project with the columns, the charges, and the geometries of all rows that have none of the user's.
Project withComputed(const Project& project, const Computed& computed, Adoption adoption = {},
                     const Progress& progress = {});

/// Computes these rows here, going on from what the store has.
Computed computeHere(const Dataset& data, std::span<const int> rows, const Request& request, ResultStore& store,
                     const Progress& progress = {});

std::vector<int> allRows(const Table& table);

} // namespace barrierlab
