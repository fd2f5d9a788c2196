#pragma once

#include "core/quantum/saddle.h"

namespace barrierlab {

/// The transition states that lead from the reactants to the products, in order, each with its valleys in that order
/// too. Throws Error with the cause if there is no such path. docs/compute.md gives the method.
std::vector<Saddle> findPath(Surface& surface, const Reaction& reaction, const WholeReaction& whole);

} // namespace barrierlab
