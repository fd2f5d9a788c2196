#pragma once

// Internal to core/chem: from the overlaid graph back to RDKit, without parsing.

#include "core/chem/reaction.h"

#include <GraphMol/RWMol.h>

namespace barrierlab {

/// Adds the `included` atoms as they are on one side, and the bonds between them. Hydrogens that are not included
/// become counts. Returns each atom's index in `molecule`, or -1. Isotopes and stereochemistry are not in the graph.
std::vector<int> buildMolecule(RDKit::RWMol& molecule, const Reaction& reaction, Side side,
                               const std::vector<bool>& included);

/// One whole side, with its hydrogens as counts wherever a heavy atom carries them, and with its rings found.
std::vector<int> buildSide(RDKit::RWMol& molecule, const Reaction& reaction, Side side);

/// The same for the one reactant that holds this atom.
void buildReactant(RDKit::RWMol& molecule, const Reaction& reaction, int atom);

} // namespace barrierlab
