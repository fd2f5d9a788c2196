#pragma once

#include "core/compute/computed_columns.h"

namespace barrierlab {

/// Whether new reactions could get inputs that the project's models need by computing them.
bool canComputeInputs(const Project& project);

/// A project and new reactions whose reaction energies, and other computed inputs, are of the same level.
struct OnOneLevel {
    Project project;
    Table table;
    QString note;
};

/// Computes them for the new reactions. If the project's reaction energies are from anywhere else, its own reactions
/// are computed too, in the gas phase, and those energies take their place. Throws Error.
OnOneLevel withComputedInputs(Project project, Table table, ResultStore& store, const Progress& progress = {});

/// The folder in the user's cache that keeps a project's calculations.
QString cacheFor(const Project& project);

} // namespace barrierlab
