#include "core/learn/kernel_models.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/learn/design.h"
#include "core/learn/gpr.h"
#include "core/learn/regions.h"
#include "core/learn/svm.h"
#include "core/learn/tuning.h"

#include <numeric>

namespace barrierlab {

struct KernelModels::Problem {
    Encoding encoding;
    std::shared_ptr<const Kernel> kernel;
};

KernelModels::KernelModels(Features features, std::vector<double> targets, KernelOptions options)
    : features_(std::move(features)), targets_(std::move(targets)), options_(options) {}

std::vector<int> KernelModels::trainable(RowSpan training) const {
    std::vector<int> rows;
    std::ranges::copy_if(training, std::back_inserter(rows), [this](int row) { return known(targets_[row]); });
    if (rows.empty())
        throw Error(Text::tr("There are no rows to train on."));
    std::ranges::sort(rows);
    return rows;
}

KernelModels::Problem KernelModels::prepare(RowSpan training, RowSpan queries, const Progress& progress) const {
    const std::vector<int> rows = trainable(training);
    Problem problem{encode(features_, targets_, rows, queries, options_.seed, progress)};
    {
        const std::scoped_lock lock(mutex_);
        problem.kernel = tuned_[rows];
    }
    if (!problem.kernel) {
        problem.kernel = std::make_shared<const Kernel>(
            tuneKernel(problem.encoding.space, pointersTo(problem.encoding.training), progress));
        const std::scoped_lock lock(mutex_);
        tuned_[rows] = problem.kernel;
    }
    return problem;
}

KernelFit KernelModels::fit(RowSpan training, RowSpan queries, const Progress& progress, const auto& regress) const {
    const auto [encoding, kernel] = prepare(training, queries, progress.part(0, 0.5));
    const Spread target = encoding.target;
    KernelFit fit{std::vector<Prediction>(queries.size(), {target.mean}), encoding.droppedColumns,
                  target.deviation == 0};
    if (fit.constantTarget)
        return fit;

    const bool exact = encoding.training.size() <= options_.exactRows;
    const auto regions =
        divide(encoding.space, kernel->weights, {pointersTo(encoding.training), pointersTo(encoding.queries)},
               exact ? options_.exactRows : options_.exactRows / 2, progress);
    const double step = 0.5 / regions.size();
    double done = 0.5;
    for (const Region& region : regions) {
        if (!exact)
            fit.localRows = std::max<int>(fit.localRows, region.training.size());
        if (!region.queries.empty()) {
            const std::vector<Prediction> scaled =
                regress(encoding.space, *kernel, region.training, region.queries, progress.part(done, done + step));
            for (std::size_t at = 0; at < scaled.size(); ++at)
                fit.predictions[region.queries[at] - encoding.queries.data()] = target.restore(scaled[at]);
        }
        done += step;
    }
    return fit;
}

KernelFit KernelModels::gpr(RowSpan training, RowSpan queries, const Progress& progress) const {
    return fit(training, queries, progress, gaussianProcess);
}

KernelFit KernelModels::svm(RowSpan training, RowSpan queries, const Progress& progress) const {
    return fit(training, queries, progress, supportVectorRegression);
}

Design KernelModels::design(RowSpan training, RowSpan queries, int mostFragments, const Progress& progress) const {
    Design design = designOf(encode(features_, targets_, trainable(training), queries, options_.seed, progress),
                             mostFragments, progress);
    design.training.seed = options_.seed;
    return design;
}

std::vector<Prediction> KernelModels::byTable(TableModel model, RowSpan training, RowSpan queries,
                                              const Progress& progress) const {
    const Design table = design(training, queries, usualFragments, progress);
    if (table.target.deviation == 0)
        return {queries.size(), {table.target.mean}};
    constexpr std::array regressors{leastSquaresSvm, nearestNeighbours, neuralNetwork, linearRegression,
                                    ardRegression,   secondOrderArd,    randomForest};
    std::vector<Prediction> predictions = regressors[static_cast<int>(model)](table.training, table.queries, progress);
    std::ranges::transform(predictions, predictions.begin(),
                           [&](const Prediction& scaled) { return table.target.restore(scaled); });
    return predictions;
}

std::vector<std::vector<NearRow>> KernelModels::nearest(RowSpan training, RowSpan queries, int count,
                                                        const Progress& progress) const {
    const auto [encoding, kernel] = prepare(training, queries, progress);
    const Distances distances(encoding.space, pointersTo(encoding.training));
    const Distances::Placed placed = distances.place(pointersTo(encoding.queries));
    const Covariance covariance(*kernel, distances, placed);
    std::vector<std::vector<NearRow>> nearest(queries.size());
    forPanels(placed.size(), progress, [&](int first, int width) {
        const Eigen::MatrixXd similarity = covariance.matern(0, first, width).values;
        std::vector<int> order(distances.size());
        for (int query = 0; query < width; ++query) {
            std::iota(order.begin(), order.end(), 0);
            const auto last = order.begin() + std::clamp(count, 0, distances.size());
            std::ranges::partial_sort(order, last, {}, [&](int at) { return std::pair(-similarity(at, query), at); });
            for (const int at : std::span(order.begin(), last))
                nearest[first + query].push_back({encoding.training[at].row, similarity(at, query)});
        }
    });
    return nearest;
}

} // namespace barrierlab
