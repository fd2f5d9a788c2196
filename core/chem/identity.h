#pragma once

#include "core/base/hash.h"
#include "core/chem/reaction.h"

namespace barrierlab {

/// Equal for all reactions between the same molecules, in either direction, whatever their atom order, mapping and
/// stereochemistry. Such reactions must share a fold.
Hash reactionIdentity(const Reaction& reaction);

struct MoleculeIdentity {
    Hash hash = 0; ///< Equal for the same molecule in any reaction; stereochemistry is ignored.
    int heavyAtoms = 0;
    bool reacts = false; ///< It has a reacting atom.
    int atom = 0;        ///< One of its atoms.
};

/// The molecules written on one side, the largest first.
std::vector<MoleculeIdentity> moleculeIdentities(const Reaction& reaction, Side side = Reactants);

} // namespace barrierlab
