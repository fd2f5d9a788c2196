#pragma once

#include <span>
#include <vector>

#include "core/base/hash.h"
#include "core/base/progress.h"
#include "core/learn/prediction.h"

namespace barrierlab {

/// The mean absolute error to expect of whichever model scores best, with its 95% interval, by bootstrap
/// bias-corrected cross-validation (Tsamardinos, Greasidou and Borboudakis, doi:10.1007/s10994-018-5714-4): each of
/// 1,000 resamplings of the `groups` picks a winner on the rows that it drew, and scores it on the others.
/// `heldOut` is [model][row]. Rows that any model does not predict are left out; fewer than 5 groups give `missing`.
Prediction correctedWinnerError(std::span<const double> observed, std::span<const std::vector<Prediction>> heldOut,
                                std::span<const Hash> groups, Hash seed, const Progress& progress = {});

} // namespace barrierlab
