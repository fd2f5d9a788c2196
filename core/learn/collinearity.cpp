#include "core/learn/collinearity.h"

#include "core/base/parallel.h"
#include "core/learn/scatter.h"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace barrierlab {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Sorts only the distinct values, of which a column of counts has few.
void rank(const Eigen::Ref<const VectorXd>& values, Eigen::Ref<VectorXd> ranks) {
    boost::unordered_flat_map<double, double> tally;
    for (const double value : values)
        ++tally[value];
    std::vector<std::pair<double, double*>> sorted;
    sorted.reserve(tally.size());
    for (auto& [value, count] : tally)
        sorted.emplace_back(value, &count);
    std::ranges::sort(sorted, {}, [](const auto& entry) { return entry.first; });
    for (double below = 0; const auto& [value, count] : sorted)
        below += std::exchange(*count, below + (*count + 1) / 2);
    std::ranges::transform(values, ranks.begin(), [&](double value) { return tally[value]; });
}

/// Pearson's correlations. A constant column has none with the others.
MatrixXd correlations(const MatrixXd& table, const Progress& progress) {
    MatrixXd matrix = scatter<double>(table, columnMeans(table, progress), progress);
    const VectorXd squares = matrix.diagonal();
    for (int column = 0; column < matrix.cols(); ++column)
        for (int row = column + 1; row < matrix.rows(); ++row) {
            const double scale = std::sqrt(squares[row] * squares[column]);
            matrix(column, row) = matrix(row, column) =
                scale > 0 ? std::clamp(matrix(row, column) / scale, -1.0, 1.0) : 0;
        }
    matrix.diagonal().setOnes();
    return matrix;
}

/// Puts joins of leaves in order of distance, and names the clusters that the leaves are in by then.
std::vector<Join> numbered(std::vector<Join> joins) {
    std::ranges::stable_sort(joins, {}, &Join::distance);
    std::vector<int> clusters(joins.size() + 1);
    std::iota(clusters.begin(), clusters.end(), 0);
    for (int made = clusters.size(); Join& join : joins) {
        const int first = clusters[join.first], second = clusters[join.second];
        std::ranges::replace_if(clusters, [&](int cluster) { return cluster == first || cluster == second; }, made++);
        join = {std::min(first, second), std::max(first, second), join.distance};
    }
    return joins;
}

} // namespace

MatrixXd spearman(const MatrixXd& table, const Progress& progress) {
    MatrixXd ranks(table.rows(), table.cols());
    parallelFor(table.cols(), [&](int column) {
        progress.check();
        rank(table.col(column), ranks.col(column));
    });
    progress.reach(0.5);
    MatrixXd result = correlations(ranks, progress);
    progress.reach(1);
    return result;
}

// Follows a chain of nearest neighbours until two are each other's. Ties fall as they do in SciPy.
std::vector<Join> averageLinkage(const MatrixXd& distances) {
    const int leaves = distances.rows();
    MatrixXd between = distances.selfadjointView<Eigen::Upper>();
    std::vector<int> sizes(leaves, 1), chain;
    std::vector<Join> joins;
    while (std::ssize(joins) < leaves - 1) {
        if (chain.empty())
            chain.push_back(std::ranges::find_if(sizes, [](int size) { return size > 0; }) - sizes.begin());
        const int last = chain.back(), previous = chain.size() > 1 ? chain[chain.size() - 2] : -1;
        int nearest = previous;
        for (int other = 0; other < leaves; ++other)
            if (sizes[other] > 0 && other != last && (nearest < 0 || between(other, last) < between(nearest, last)))
                nearest = other;
        if (nearest != previous) {
            chain.push_back(nearest);
            continue;
        }
        chain.resize(chain.size() - 2);
        const int gone = std::min(last, nearest), kept = std::max(last, nearest), size = sizes[gone] + sizes[kept];
        joins.push_back({gone, kept, between(gone, kept)});
        const VectorXd merged = (sizes[gone] * between.col(gone) + sizes[kept] * between.col(kept)) / size;
        between.col(kept) = merged;
        between.row(kept) = merged;
        sizes[gone] = 0;
        sizes[kept] = size;
    }
    return numbered(std::move(joins));
}

std::vector<int> clustersWithin(const std::vector<Join>& joins, double distance) {
    std::vector<int> clusters(joins.size() + 1);
    std::iota(clusters.begin(), clusters.end(), 0);
    std::vector<int> lowest = clusters;
    for (const Join& join : joins) {
        const int first = lowest[join.first], second = lowest[join.second];
        lowest.push_back(std::min(first, second));
        if (join.distance <= distance)
            std::ranges::replace(clusters, std::max(first, second), lowest.back());
    }
    return clusters;
}

// The diagonal of the correlations' pseudo-inverse, which is right for every column outside the null space.
VectorXd varianceInflation(const MatrixXd& table) {
    if (table.cols() == 0)
        return {};
    const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(correlations(table, {}));
    const Eigen::ArrayXd values = solver.eigenvalues();
    const double rounding = 1e-13 * values.maxCoeff();
    const int nullity = (values < rounding).count(), rest = values.size() - nullity;
    const MatrixXd shares = solver.eigenvectors().cwiseAbs2();
    VectorXd factors = shares.rightCols(rest) * values.tail(rest).inverse().matrix();
    for (int column = 0; column < table.cols(); ++column) {
        // Rounding leaks a little of every column into the null space, but never enough to outweigh its finite part.
        const bool dependent = shares.row(column).head(nullity).sum() / rounding > factors[column];
        const bool constant =
            std::ranges::all_of(table.col(column), [&](double value) { return value == table(0, column); });
        factors[column] = dependent || constant ? infinity : std::max(1.0, factors[column]);
    }
    return factors;
}

} // namespace barrierlab
