#pragma once

// Internal to core/chem: the kinds of fragments. Each function gives the same number of blocks for any reaction.

#include "core/chem/anchors.h"
#include "core/chem/fragments.h"

namespace barrierlab {

using Block = std::vector<Fragment>;

/// Which bonds change, at which atoms, and how they join up.
std::vector<Block> changeFragments(const Reaction& reaction, const Anchors& anchors);

/// The rings that the reaction opens, closes and passes through.
std::vector<Block> ringFragments(const Reaction& reaction, const Anchors& anchors);

/// What surrounds the anchors.
std::vector<Block> surroundingFragments(const Reaction& reaction, const Anchors& anchors);

/// Which substituents meet or part across the bonds that form or break.
std::vector<Block> contactFragments(const Reaction& reaction, const Anchors& anchors);

/// Which substituents stand on the same face of a ring that forms, where the products say so.
std::vector<Block> faceFragments(const Reaction& reaction, const Anchors& anchors);

} // namespace barrierlab
