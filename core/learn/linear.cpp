#include "core/base/parallel.h"
#include "core/learn/cholesky.h"
#include "core/learn/metrics.h"
#include "core/learn/regressor_parts.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <iterator>
#include <vector>

namespace barrierlab {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// A ridge of this share of the total variance picks the solution of smallest norm and serves as the rank tolerance.
/// Unlike a truncated decomposition, it keeps held-out residuals exact for rows that the plane passes through.
constexpr double rankTolerance = 1e-11;
constexpr int calibrationRows = 800;
constexpr std::size_t batchRows = 128;

Terms columnsOf(const MatrixXd& x) {
    return [&x](RowSpan rows) -> MatrixXd { return x(rows, Eigen::placeholders::all); };
}

struct Plane {
    Eigen::RowVectorXd means;
    MatrixXd factor;
    VectorXd slopes;

    Plane(const Samples& samples, RowSpan rows, const Progress& progress) {
        const int size = samples.x.cols();
        const Scatter scatter = scatterOf(columnsOf(samples.x), samples.y, rows, progress);
        means = scatter.means;
        factor = scatter.products.topLeftCorner(size, size);
        factor.diagonal().array() += rankTolerance * factor.trace() + 1e-100;
        factorise(factor, {progress.stop});
        slopes = scatter.products.col(size).head(size);
        solveLower(factor, slopes, progress);
        slopes = factor.transpose().triangularView<Eigen::Upper>().solve(slopes).eval();
    }

    VectorXd at(const MatrixXd& x, RowSpan rows, const Progress& progress) const {
        return planeAt(columnsOf(x), rows, means, slopes, progress);
    }
};

/// Each of the first rows' residual when its group is left out.
std::vector<double> heldOutResiduals(const Samples& samples, const Plane& plane, const Progress& progress) {
    const int count = samples.y.size();
    std::vector<double> residuals(std::min(count, calibrationRows), missing);
    const auto keep = [&](RowSpan rows, const VectorXd& values) {
        for (std::size_t at = 0; at < rows.size() && rows[at] < calibrationRows; ++at)
            residuals[rows[at]] = values[at];
    };

    // Small groups are gathered into batches for BLAS. Large ones are dealt to a few folds, which are refitted.
    struct Batch {
        std::vector<int> rows, sizes;
    };
    std::vector<Batch> batches(1);
    std::vector<std::vector<int>> folds(8);
    for (int large = 0; const auto& group : rowsOfGroups(samples, residuals.size())) {
        if (group.size() <= batchRows && batches.back().rows.size() >= batchRows)
            batches.emplace_back();
        if (group.size() <= batchRows)
            batches.back().sizes.push_back(group.size());
        std::ranges::copy(
            group, std::back_inserter(group.size() <= batchRows ? batches.back().rows : folds[large++ % folds.size()]));
    }
    parallelFor(batches.size(), [&](std::size_t index) {
        const RowSpan rows = batches[index].rows;
        MatrixXd whitened = (columnsOf(samples.x)(rows).rowwise() - plane.means.head(samples.x.cols())).transpose();
        if (!rows.empty())
            solveLower(plane.factor, whitened, progress);
        const VectorXd own = samples.y(rows) - plane.at(samples.x, rows, progress);
        // (I - H)⁻¹ e, with the group's block of the hat matrix H.
        for (int first = 0; const int size : batches[index].sizes) {
            const auto block = whitened.middleCols(first, size);
            const MatrixXd rest = (MatrixXd::Identity(size, size) - block.transpose() * block).array() - 1.0 / count;
            keep(rows.subspan(first, size), rest.ldlt().solve(own.segment(first, size)));
            first += size;
        }
    });
    std::erase_if(folds, [](const auto& fold) { return fold.empty(); });
    for (std::size_t index = 0; index < folds.size(); ++index) {
        std::vector<int>& heldOut = folds[index];
        std::ranges::sort(heldOut);
        std::vector<int> others;
        std::ranges::set_difference(firstIndices(count), heldOut, std::back_inserter(others));
        const Plane without(samples, others, progress.part(1.0 * index / folds.size(), (index + 1.0) / folds.size()));
        keep(heldOut, samples.y(heldOut) - without.at(samples.x, heldOut, progress));
    }
    return residuals;
}

} // namespace

std::vector<Prediction> linearRegression(const Samples& training, const MatrixXd& queries, const Progress& progress) {
    const Plane plane(training, firstIndices(training.y.size()), progress.part(0, 0.6));
    const double half = conformalBound(heldOutResiduals(training, plane, progress.part(0.6, 0.9)));
    const VectorXd values = plane.at(queries, firstIndices(queries.rows()), progress);
    progress.reach(1);
    return withHalfWidth(values, half);
}

} // namespace barrierlab
