#pragma once

// Internal to core/learn: Features as points of a space in which every kernel distance is a weighted sum of squares.

#include "core/base/progress.h"
#include "core/learn/features.h"
#include "core/learn/prediction.h"

namespace barrierlab {

/// A row. The second, third, ... copy of a fragment is a coordinate of its own that is 0 or 1, so the squared
/// distance over the coordinates is the L1 distance between the counts.
struct KernelPoint {
    std::vector<double> numbers; ///< Standardised.
    std::vector<int> fragments;  ///< The coordinates that are 1, rising.
    double target = 0;           ///< Standardised; 0 in a query.
    Hash group = 0;
    int row = 0;
};

using Points = std::vector<const KernelPoint*>;
using PointSpan = std::span<const KernelPoint* const>;

Points pointersTo(const std::vector<KernelPoint>& points);

/// Which weight each coordinate takes. There is one for each number, then one for each block, then one for each
/// of the commonest fragments. Fragment coordinate b < `blocks` stands for all that training never saw in block b;
/// the others follow from the commonest to the rarest.
struct Space {
    int numbers = 0, blocks = 0;
    bool firstIsLinear = false;
    std::vector<int> weightOfFragment;
    std::vector<int> blockOfCommon; ///< The block of each fragment that has its own weight.

    int weights() const { return numbers + blocks + blockOfCommon.size(); }
};

struct Spread {
    double mean = 0, deviation = 0; ///< The deviation is exactly 0 where the values do not vary.

    double standardise(double value) const;
    Prediction restore(const Prediction& scaled) const {
        return {mean + deviation * scaled.value, mean + deviation * scaled.lower, mean + deviation * scaled.upper};
    }
};

/// What a fragment coordinate stands for: that a row's block holds this hash more than `copy` times.
struct FragmentOrigin {
    int block = 0, copy = 0;
    Hash hash = 0;
};

struct Encoding {
    Space space;
    Spread target;
    std::vector<KernelPoint> training; ///< In a random order that depends only on the seed and the rows' contents.
    std::vector<KernelPoint> queries;  ///< In the order given.
    std::vector<int> droppedColumns;
    std::vector<FragmentOrigin> origins; ///< By fragment coordinate.
};

/// Scales, imputation and the list of fragments come from the training rows alone.
Encoding encode(const Features& features, std::span<const double> targets, RowSpan training, RowSpan queries, Hash seed,
                const Progress& progress = {});

} // namespace barrierlab
