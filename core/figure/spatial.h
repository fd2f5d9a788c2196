#pragma once

// Reactions in three dimensions, as plain descriptions.

#include "core/project/project.h"

namespace barrierlab {

/// A reaction's atoms and bonds, with its frames turned to lie alike.
struct Spatial {
    std::vector<int> elements;
    std::array<BondSet, 2> bonds;
    std::array<Positions, 3> frames; ///< By Stage; at least one is not empty.
    QString name, source;            ///< The row's, and a sentence on where the geometry is from.

    /// At a time from 0 (reactants) through 1 to 2 (products), along straight lines between the frames that there are.
    Positions at(double time) const;
    double nearestTime(double time) const; ///< Within the first frame's and the last's.
};

/// The row's geometry, or else RDKit's conformers of its two sides. Throws Error if there are none.
Spatial spatialOf(const Project& project, int row);

/// The transition states of those that have one and change the same bonds as the first of them, each laid on that
/// one by its reacting atoms.
std::vector<Spatial> overlaid(std::vector<Spatial> reactions);

/// "C1–O3: 1.428 Å" for two atoms, the angle for three and the torsion for four.
QString measurement(const Spatial& reaction, const Positions& positions, std::span<const int> atoms);

} // namespace barrierlab
