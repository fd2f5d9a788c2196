#pragma once

#include <Eigen/Core>
#include <vector>

#include "core/base/progress.h"

// How far the columns of a table, [row, feature], repeat each other. Every column must vary.
namespace barrierlab {

/// Spearman's rank correlation of each pair of columns; ties take their mean rank.
Eigen::MatrixXd spearman(const Eigen::MatrixXd& table, const Progress& progress = {});

/// Two clusters become one. The n leaves are clusters 0 to n − 1, and the i-th join makes cluster n + i.
struct Join {
    int first = 0, second = 0;
    double distance = 0;
};
/// Agglomerative clustering by average linkage: n − 1 joins at rising distances.
std::vector<Join> averageLinkage(const Eigen::MatrixXd& distances);
/// For each leaf, the lowest leaf that it is joined to at no more than this distance.
std::vector<int> clustersWithin(const std::vector<Join>& joins, double distance);

/// 1 / (1 − R²) of each column regressed on the others and a constant; infinite where they determine it.
Eigen::VectorXd varianceInflation(const Eigen::MatrixXd& table);

} // namespace barrierlab
