#pragma once

#include "core/base/hash.h"
#include "core/chem/reaction.h"

namespace barrierlab {

/// A piece of a reaction that models count, and where it is. Equal pieces have equal hashes.
struct Fragment {
    Hash hash = 0;
    int first = -1, second = -1; ///< The atoms that it is at, if any.
    int radius = 0;              ///< How many bonds it reaches from the first.
};
using FragmentBlocks = std::vector<std::vector<Fragment>>;

/// The reaction's fragments, anchored at its changing bonds: always the same number of blocks, with repeats. Their
/// hashes do not depend on the order of the atoms or their map numbers. docs/models.md lists the blocks.
FragmentBlocks anchoredFragments(const Reaction& reaction);
QStringList anchoredBlockNames();

/// The unfolded Morgan difference fingerprint, in a block for each radius from 0: an environment comes once for each
/// time that one side has it more often than the other.
FragmentBlocks morganFragments(const Reaction& reaction, int radius);

/// The hashes alone, each block sorted.
std::vector<std::vector<Hash>> hashesOf(const FragmentBlocks& blocks);

std::vector<int> atomsOf(const Reaction& reaction, const Fragment& fragment);

} // namespace barrierlab
