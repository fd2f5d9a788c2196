#pragma once

#include "core/learn/kernel_models.h"
#include "core/learn/regressors.h"

namespace barrierlab {

using Learner =
    std::function<std::vector<Prediction>(const KernelModels&, RowSpan training, RowSpan queries, const Progress&)>;

inline constexpr int importanceSamples = 10;

/// [sample][feature]: how much the mean absolute error rises when a feature's values are shuffled. Each bootstrap
/// sample of the groups trains on at most 2,000 of the rows that it drew, and is scored on at most 200 of the others.
/// A sample that leaves fewer than two is dropped.
std::vector<std::vector<double>> permutationImportance(const Samples& table, bool firstIsLinear, const Learner& learner,
                                                       const Progress& progress = {});

} // namespace barrierlab
