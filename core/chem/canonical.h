#pragma once

#include "core/chem/reaction.h"

namespace barrierlab {

/// Each side's canonical SMILES, with stereochemistry and without map numbers or written hydrogens.
std::array<std::string, 2> canonicalSides(const Reaction& reaction);

/// The canonical SMILES of the reactant that holds this atom, without stereochemistry.
std::string reactantSmiles(const Reaction& reaction, int atom);

} // namespace barrierlab
