#include "core/base/parallel.h"
#include "core/learn/cholesky.h"
#include "core/learn/metrics.h"
#include "core/learn/regressor_parts.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <span>
#include <unordered_set>
#include <utility>
#include <vector>

namespace barrierlab {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using Table = Eigen::Ref<const MatrixXd>;

constexpr int tuningRows = 900;
constexpr int deviationRows = 1500; ///< Deviations rest on so many first rows; all would double the time.
constexpr std::array widths{64.0, 16.0, 4.0, 1.0, 0.25}; ///< In median squared distances.
constexpr std::array ridges{1.0, 0.1, 0.01, 1e-3, 1e-4};

MatrixXd squaredDistances(const Table& rows, const Table& columns) {
    MatrixXd distances = -2 * rows * columns.transpose();
    distances.colwise() += rows.cwiseAbs2().rowwise().sum().eval();
    distances.rowwise() += columns.cwiseAbs2().rowwise().sum().transpose().eval();
    return distances;
}

/// The exponent is bounded, since denormal numbers make the algebra crawl.
MatrixXd gaussian(const MatrixXd& distances, double width) {
    return (distances.array() * (-1 / width)).max(-40).min(0).exp();
}

void fillKernel(Eigen::Ref<MatrixXd> kernel, const Table& rows, const Table& columns, double width,
                const Progress& progress) {
    for (int first = 0; first < rows.rows(); first += 1024) {
        progress.check();
        const int height = std::min<int>(1024, rows.rows() - first);
        kernel.middleRows(first, height) = gaussian(squaredDistances(rows.middleRows(first, height), columns), width);
    }
}

/// Of rows that differ, so that duplicates cannot make it zero.
double medianOf(const MatrixXd& distances) {
    const double rounding = 1e-9 * std::max(1.0, distances.maxCoeff());
    std::vector<double> apart;
    for (int column = 0; column < distances.cols(); ++column)
        for (int row = 0; row < column; ++row)
            if (distances(row, column) > rounding)
                apart.push_back(distances(row, column));
    if (apart.empty())
        return 1;
    std::ranges::nth_element(apart, apart.begin() + apart.size() / 2);
    return apart[apart.size() / 2];
}

/// Solves (K + ridge I) α + bias = y with Σ α = 0. With K + ridge I = L Lᵀ, it keeps L, L⁻¹ 1, Lᵀ α and α.
class Solution {
public:
    Solution(MatrixXd kernel, double ridge, const VectorXd& y, const Progress& progress)
        : factor_(std::move(kernel)), ridge_(ridge), ones_(VectorXd::Ones(y.size())), whitened_(y) {
        factor_.diagonal().array() += ridge;
        factorise(factor_, progress);
        solveLower(factor_, ones_, progress);
        solveLower(factor_, whitened_, progress);
        bias_ = ones_.dot(whitened_) / ones_.squaredNorm();
        whitened_ -= bias_ * ones_;
        coefficients_ = whitened_;
        // Lᵀ α = whitened, by rows so that it can stop.
        for (int row = y.size() - 1, below = 0; row >= 0; --row, ++below) {
            progress.check();
            coefficients_[row] =
                (whitened_[row] - factor_.col(row).tail(below).dot(coefficients_.tail(below))) / factor_(row, row);
        }
    }

    /// `across` is the kernel [training row, query].
    VectorXd values(const MatrixXd& across) const { return (across.transpose() * coefficients_).array() + bias_; }

    /// The values and their predictive deviations.
    std::pair<VectorXd, VectorXd> predict(const MatrixXd& across, const Progress& progress) const {
        const int size = std::min<int>(across.rows(), deviationRows);
        MatrixXd whitened = across.topRows(size);
        solveLower(factor_.topLeftCorner(size, size), whitened, progress);
        VectorXd deviations(across.cols());
        for (int query = 0; query < across.cols(); ++query)
            deviations[query] = deviation(whitened.col(query));
        return {values(across), deviations};
    }

    /// Residuals, in deviations, of late rows predicted from all before them, where none of those is of their group.
    /// The factor holds these already.
    std::vector<double> lateSurprises(std::span<const Hash> groups) const {
        std::vector<double> surprises;
        std::unordered_set<Hash> seen;
        const int size = factor_.rows();
        for (int row = 0; row < size; ++row)
            if (seen.insert(groups[row]).second && row >= std::max(deviationRows, size - 1000))
                surprises.push_back(whitened_[row] * factor_(row, row) /
                                    deviation(factor_.row(row).head(deviationRows)));
        return surprises;
    }

private:
    /// As of a Gaussian process with an unknown mean, from the first entries of L⁻¹ k.
    double deviation(const VectorXd& whitened) const {
        const auto ones = ones_.head(whitened.size());
        return std::sqrt(ridge_ + std::max(0.0, 1 - whitened.squaredNorm()) +
                         std::pow(1 - whitened.dot(ones), 2) / ones.squaredNorm());
    }

    MatrixXd factor_;
    double ridge_, bias_;
    VectorXd ones_, whitened_, coefficients_;
};

struct Tuned {
    double width, ridge;
    double deviations; ///< How many predictive deviations cover 95% of the held-out residuals.
};

Tuned tune(const Samples& training, const Progress& progress) {
    const int count = std::min<int>(training.y.size(), tuningRows);
    const std::vector<Fold> folds = innerFolds(training, count, 3, count);
    const MatrixXd distances = squaredDistances(training.x.topRows(count), training.x.topRows(count));
    const double median = medianOf(distances);
    MatrixXd errors = MatrixXd::Zero(widths.size(), ridges.size());
    std::atomic<int> done = 0;
    parallelFor(widths.size(), [&](std::size_t width) {
        const MatrixXd kernel = gaussian(distances, widths[width] * median);
        for (const auto& [rows, heldOut] : folds) {
            const MatrixXd own = kernel(rows, rows), across = kernel(rows, heldOut);
            for (std::size_t ridge = 0; ridge < ridges.size(); ++ridge) {
                const Solution solution(own, ridges[ridge], training.y(rows), {progress.stop});
                errors(width, ridge) += (solution.values(across) - training.y(heldOut)).squaredNorm();
            }
            progress.reach(1.0 * ++done / (widths.size() * folds.size()));
        }
    });
    int width = 0, ridge = 0;
    errors.minCoeff(&width, &ridge);

    const MatrixXd kernel = gaussian(distances, widths[width] * median);
    std::vector<double> surprises;
    for (const auto& [rows, heldOut] : folds) {
        const auto [values, deviations] = Solution(kernel(rows, rows), ridges[ridge], training.y(rows), {progress.stop})
                                              .predict(kernel(rows, heldOut), progress);
        for (std::size_t at = 0; at < heldOut.size(); ++at)
            surprises.push_back((training.y[heldOut[at]] - values[at]) / deviations[at]);
    }
    return {widths[width] * median, ridges[ridge], conformalBound(std::move(surprises))};
}

} // namespace

std::vector<Prediction> leastSquaresSvm(const Samples& training, const MatrixXd& queries, const Progress& progress) {
    const int count = std::min<int>(training.y.size(), leastSquaresSvmRows);
    const double share = count > 2 * tuningRows ? 0.1 : 0.7;
    const Tuned tuned = tune(training, progress.part(0, share));

    const auto x = training.x.topRows(count);
    MatrixXd kernel(count, count);
    forPanels(count, progress, [&](int first, int width) {
        fillKernel(kernel.block(first, first, count - first, width), x.bottomRows(count - first),
                   x.middleRows(first, width), tuned.width, progress);
    });
    const Solution solution(std::move(kernel), tuned.ridge, training.y.head(count), progress.part(share, 0.8));

    // The inner folds of a large table are much smaller than it, and would give too wide an interval.
    const std::vector<double> late = solution.lateSurprises(training.groups);
    const double scale = late.size() >= 200 ? conformalBound(late) : tuned.deviations;

    std::vector<Prediction> predictions(queries.rows());
    std::atomic<int> done = 0;
    forPanels(queries.rows(), progress, [&](int first, int width) {
        MatrixXd across(count, width);
        fillKernel(across, x, queries.middleRows(first, width), tuned.width, progress);
        const auto [values, deviations] = solution.predict(across, progress);
        for (int at = 0; at < width; ++at) {
            const double half = scale * deviations[at];
            predictions[first + at] = {values[at], values[at] - half, values[at] + half};
        }
        progress.reach(0.8 + 0.2 * (done += width) / queries.rows());
    });
    progress.reach(1);
    return predictions;
}

} // namespace barrierlab
