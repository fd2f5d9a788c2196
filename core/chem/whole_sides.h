#pragma once

// Internal to core/chem.

#include "core/chem/sides.h"

namespace barrierlab {

/// Both sides with the atoms of `WholeReaction`, in its order. An atom's map number is one more than its index in the
/// Reaction, or 0. Throws Error with the reason if atoms are not balanced.
Sides wholeSides(const Reaction& reaction);

/// A molecule with the atoms of its `Species`.
std::unique_ptr<RDKit::RWMol> withAllHydrogens(const std::string& smiles);

} // namespace barrierlab
