#pragma once

// Internal to core/learn: what the regressors of regressors.h share.

#include "core/learn/cross_validation.h"
#include "core/learn/regressors.h"

#include <Eigen/Core>
#include <functional>
#include <vector>

namespace barrierlab {

/// 0, 1, … up to `count` - 1.
std::vector<int> firstIndices(int count);

/// The groups of the first `rows` rows. If they all share one, nothing could be held out, so each gets its own.
std::vector<Hash> separableGroups(const Samples& samples, int rows);

/// All rows of each of the separableGroups() that appear in the first `rows` rows, in the order of appearance.
std::vector<std::vector<int>> rowsOfGroups(const Samples& samples, int rows);

/// Splits the first `rows` rows into `count` grouped folds, and gives as many as it takes to hold out `enough`.
std::vector<Fold> innerFolds(const Samples& samples, int rows, int count, int enough);

std::vector<Prediction> withHalfWidth(const Eigen::VectorXd& values, double half);

/// Gives the terms of a linear model, [row, term], for some rows. Asked in pieces, so that no table is copied whole.
using Terms = std::function<Eigen::MatrixXd(RowSpan)>;

/// The means of the terms and, as the last, of the target, and their sums of products about these means.
struct Scatter {
    Eigen::RowVectorXd means;
    Eigen::MatrixXd products;
};

Scatter scatterOf(const Terms& terms, const Eigen::VectorXd& y, RowSpan rows, const Progress& progress);

/// The values at `rows` of the plane with these slopes through the means of a Scatter.
Eigen::VectorXd planeAt(const Terms& terms, RowSpan rows, const Eigen::RowVectorXd& means,
                        const Eigen::VectorXd& slopes, const Progress& progress);

} // namespace barrierlab
