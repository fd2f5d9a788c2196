#pragma once

// Internal to core/learn: the first and second moments of the columns of a table, [row, feature].

#include "core/base/progress.h"

#include <Eigen/Core>
#include <algorithm>

namespace barrierlab {

/// Exact for a constant column, so that centring leaves nothing of it.
inline Eigen::VectorXd columnMeans(const Eigen::MatrixXd& table, const Progress& progress) {
    Eigen::VectorXd means = Eigen::VectorXd::Zero(table.cols());
    for (int column = 0; column < table.cols() && table.rows() > 0; ++column) {
        progress.check();
        means[column] = table(0, column) + (table.col(column).array() - table(0, column)).mean();
    }
    return means;
}

/// The lower triangle of XᵀX, where X is the table less the means. A few rows are centred at a time, to stay in cache.
template <class Scalar>
Eigen::MatrixXd scatter(const Eigen::MatrixXd& table, const Eigen::VectorXd& means, const Progress& progress) {
    constexpr Eigen::Index step = 256;
    Eigen::MatrixX<Scalar> sums = Eigen::MatrixX<Scalar>::Zero(table.cols(), table.cols()), centred;
    for (Eigen::Index first = 0; first < table.rows() && table.cols() > 0; first += step) {
        progress.check();
        centred = (table.middleRows(first, std::min(step, table.rows() - first)).rowwise() - means.transpose())
                      .template cast<Scalar>();
        sums.template selfadjointView<Eigen::Lower>().rankUpdate(centred.transpose());
    }
    return sums.template cast<double>();
}

} // namespace barrierlab
