#include "core/base/parallel.h"
#include "core/learn/cholesky.h"
#include "core/learn/metrics.h"
#include "core/learn/regressor_parts.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

namespace barrierlab {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr int blockRows = 1024, calibrationRows = 400;

/// The indices of the values that are not zero, found without branching, in `room`.
std::span<const int> nonZeros(const auto& values, std::span<int> room) {
    int count = 0;
    for (int at = 0; at < values.size(); ++at) {
        room[count] = at;
        count += values[at] != 0;
    }
    return room.first(count);
}

/// Consecutive training rows. Columns that are mostly zero are kept as lists, which is much faster than BLAS.
struct Block {
    std::vector<int> denseColumns;
    MatrixXd dense; ///< With the rows' squared norms as a last column.
    std::vector<std::vector<std::pair<int, double>>> sparse;

    Block() = default;

    explicit Block(const Eigen::Ref<const MatrixXd>& x) : sparse(x.cols()) {
        VectorXd norms = VectorXd::Zero(x.rows());
        std::array<int, blockRows> filled{};
        for (int column = 0; column < x.cols(); ++column) {
            norms += x.col(column).cwiseAbs2();
            const RowSpan rows = nonZeros(x.col(column), filled);
            if (rows.size() > x.rows() / 6) {
                denseColumns.push_back(column);
                continue;
            }
            sparse[column].reserve(rows.size());
            for (const int row : rows)
                sparse[column].emplace_back(row, x(row, column));
        }
        dense.resize(x.rows(), denseColumns.size() + 1);
        dense.leftCols(denseColumns.size()) = x(Eigen::placeholders::all, denseColumns);
        dense.rightCols(1) = norms;
    }

    /// Squared distances, [row, query], less the query's squared norm.
    void measure(const Eigen::Ref<const MatrixXd>& queries, MatrixXd& distances) const {
        MatrixXd weights = MatrixXd::Ones(queries.rows(), dense.cols());
        weights.leftCols(denseColumns.size()) = -2 * queries(Eigen::placeholders::all, denseColumns);
        distances.noalias() = dense * weights.transpose();
        std::vector<int> filled(queries.cols());
        for (int query = 0; query < queries.rows(); ++query) {
            double* const sums = distances.col(query).data();
            for (const int column : nonZeros(queries.row(query), filled)) {
                const double weight = -2 * queries(query, column);
                for (const auto& [row, value] : sparse[column])
                    sums[row] += weight * value;
            }
        }
    }
};

/// A later row must be nearer by more than rounding, so that ties go by row order on any BLAS.
struct NearestTwo {
    std::array<double, 2> toBeat{HUGE_VAL, HUGE_VAL}, targets{missing, missing};

    void add(double distance, double rounding, double target) {
        toBeat[1] = distance - rounding;
        targets[1] = target;
        if (distance < toBeat[0]) {
            std::swap(toBeat[0], toBeat[1]);
            std::swap(targets[0], targets[1]);
        }
    }

    double mean() const { return known(targets[1]) ? (targets[0] + targets[1]) / 2 : targets[0]; }
};

/// If `groups` are given, the queries are the first training rows, and none sees its own group.
VectorXd predict(const std::vector<Block>& blocks, const VectorXd& y, const Eigen::Ref<const MatrixXd>& queries,
                 std::span<const Hash> groups, const Progress& progress) {
    VectorXd values(queries.rows());
    std::atomic<int> done = 0;
    forPanels(queries.rows(), progress, [&](int first, int width) {
        const MatrixXd panel = queries.middleRows(first, width);
        const VectorXd norms = panel.rowwise().squaredNorm();
        std::vector<NearestTwo> nearest(width);
        MatrixXd distances;
        for (int offset = 0; const Block& block : blocks) {
            progress.check();
            block.measure(panel, distances);
            for (int query = 0; query < width; ++query)
                for (int start = 0; start < distances.rows(); start += 16) {
                    const int end = std::min<int>(start + 16, distances.rows());
                    if (end == start + 16 &&
                        distances.col(query).segment<16>(start).minCoeff() >= nearest[query].toBeat[1])
                        continue;
                    for (int row = start; row < end; ++row)
                        if (const double distance = distances(row, query);
                            distance < nearest[query].toBeat[1] &&
                            (groups.empty() || groups[offset + row] != groups[first + query]))
                            nearest[query].add(distance, 1e-12 * (norms[query] + std::abs(distance)), y[offset + row]);
                }
            offset += blockRows;
        }
        for (int query = 0; query < width; ++query)
            values[first + query] = nearest[query].mean();
        progress.reach(1.0 * (done += width) / queries.rows());
    });
    return values;
}

} // namespace

std::vector<Prediction> nearestNeighbours(const Samples& training, const MatrixXd& queries, const Progress& progress) {
    const int count = training.y.size(), tested = std::min(count, calibrationRows);
    std::vector<Block> blocks((count + blockRows - 1) / blockRows);
    parallelFor(blocks.size(), [&](int index) {
        progress.check();
        blocks[index] = Block(training.x.middleRows(index * blockRows, std::min(blockRows, count - index * blockRows)));
    });
    const double share = 1.0 * tested / (tested + queries.rows());
    const VectorXd residuals =
        training.y.head(tested) - predict(blocks, training.y, training.x.topRows(tested),
                                          separableGroups(training, count), progress.part(0, share));
    const VectorXd values = predict(blocks, training.y, queries, {}, progress.part(share, 1));
    progress.reach(1);
    return withHalfWidth(values, conformalBound({residuals.begin(), residuals.end()}));
}

} // namespace barrierlab
