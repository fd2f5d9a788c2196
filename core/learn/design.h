#pragma once

#include "core/learn/encoding.h"
#include "core/learn/regressors.h"

namespace barrierlab {

inline constexpr int usualFragments = 400;

/// Features as a plain table, with columns that the training rows alone have chosen and scaled. Numbers come first,
/// standardised; beside fragments, the x axis has a deviation of 3 so that they do not drown it. A fragment's column
/// is 0 or 1.
struct Design {
    Samples training;
    std::vector<int> rows; ///< That each training sample is of.
    Eigen::MatrixXd queries;
    Spread target;
    std::vector<int> numbers;              ///< Which of `Features::columns` each of the first columns is.
    std::vector<FragmentOrigin> fragments; ///< What each of the others is.
};

/// Of fragments that the same rows hold, one is taken; of the rest, those that divide the rows most evenly.
Design designOf(const Encoding& encoding, int mostFragments, const Progress& progress);

} // namespace barrierlab
