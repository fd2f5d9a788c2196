#pragma once

#include <array>
#include <span>
#include <vector>

namespace barrierlab {

/// Turns and shifts all `points` so that those at `matched` come closest to `targets`, one for each (Kabsch).
/// Returns the root-mean-square distance that is left.
double superpose(std::vector<std::array<double, 3>>& points, std::span<const int> matched,
                 std::span<const std::array<double, 3>> targets);

} // namespace barrierlab
