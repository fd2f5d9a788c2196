#pragma once

#include "core/base/progress.h"

#include <Eigen/Core>
#include <cmath>
#include <gmock/gmock.h>
#include <stop_token>
#include <vector>

// Shared by the tests whose reference values tests/benchmarks/peers/statistics_references.py prints.
namespace barrierlab {

/// A table of small counts with many ties.
inline Eigen::MatrixXd countTable(int rows, int columns) {
    Eigen::MatrixXd table(rows, columns);
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            table(row, column) =
                std::floor(2.5 + 1.4 * std::sin((row + 1) * (column + 1) * 0.7) + std::cos(row * (column % 3 + 1)));
    return table;
}

inline void expectValues(const Eigen::VectorXd& values, const std::vector<double>& expected) {
    EXPECT_THAT(std::vector(values.begin(), values.end()), testing::Pointwise(testing::DoubleNear(1e-8), expected));
}

/// Asks to stop at the first report, when the work is under way.
inline Progress stoppingAtFirstReport() {
    std::stop_source source;
    return {source.get_token(), [source](double) mutable { source.request_stop(); }};
}

} // namespace barrierlab
