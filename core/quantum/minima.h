#pragma once

#include "core/quantum/walker.h"

namespace barrierlab {

/// Relaxes the first `most` starts, dropping after every few steps those that are unlikely to end lowest, and
/// repeats. The survivors are loosely converged; the lowest comes first. Starts that cannot be calculated are dropped,
/// and their Error is thrown if none is left.
std::vector<Walker> relaxBest(Surface& surface, std::span<const Positions> starts, std::size_t most,
                              const BondSet& bonds, const BondLengths& held = {});

/// Returns whether the force fell below the tolerance.
bool descendTo(Walker& walker, double tolerance, int steps);

} // namespace barrierlab
