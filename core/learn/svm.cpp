#include "core/learn/svm.h"

#include "core/base/parallel.h"
#include "core/learn/cross_validation.h"
#include "core/learn/metrics.h"

#include <numeric>
#include <svm.h>

namespace barrierlab {
namespace {

using Eigen::VectorXd;

constexpr int tuningRows = 1500;     ///< The cost is chosen on at most this many points.
constexpr int calibrationRows = 800; ///< Inner folds are run until they have held out this many.
constexpr int innerFolds = 8;
constexpr int interruptibleRows = 2000;

/// libsvm cannot be cancelled, but it prints every thousand iterations, and an exception from there ends it. That
/// strands about 200 bytes a row of its memory, so it is done only to fits that take long.
thread_local const Progress* interruptible = nullptr;

void onPrint(const char*) {
    if (interruptible)
        interruptible->check();
}

/// The kernel's noise sets the scale of the settings: a Gaussian process has coefficients of residual / noise.
double noiseOf(const Kernel& kernel) {
    return std::max(kernel.noise, 1e-3);
}

struct SvrSettings {
    double cost, epsilon;
};

/// f(x) = Σ coefficient k(point, x) + intercept, over all points.
struct Machine {
    VectorXd coefficients;
    double intercept = 0;
};

/// The kernel matrix in libsvm's form, from which any subset of the points can be fitted without a copy.
class Gram {
public:
    Gram(const Kernel& kernel, const Distances& distances, VectorXd targets, const Progress& progress)
        : size_(distances.size()), targets_(std::move(targets)),
          nodes_(std::make_unique_for_overwrite<svm_node[]>(std::size_t{1} * size_ * (size_ + 1))) {
        [[maybe_unused]] static const bool hooked = (svm_set_print_string_function(onPrint), true);
        const Covariance covariance(kernel, distances, distances.own());
        forPanels(size_, progress, [&](int first, int width) {
            Eigen::MatrixXd panel = covariance.panel(first, first, width);
            panel.diagonal().array() += noiseOf(kernel) / 4; // libsvm crawls on a matrix that is nearly singular.
            for (int column = 0; column < width; ++column) {
                row(first + column)[0] = {0, first + column + 1.0};
                for (int at = first; at < size_; ++at)
                    row(first + column)[at + 1] = {at + 1, panel(at - first, column)};
            }
            for (int at = first + width; at < size_; ++at)
                for (int column = 0; column < width; ++column)
                    row(at)[first + column + 1] = {first + column + 1, panel(at - first, column)};
        });
    }

    Machine fit(RowSpan points, SvrSettings settings, const Progress& progress) const {
        std::vector<svm_node*> rows(points.size());
        std::ranges::transform(points, rows.begin(), [this](int point) { return row(point); });
        VectorXd targets = targets_(points);
        const svm_problem problem{static_cast<int>(points.size()), targets.data(), rows.data()};
        const svm_parameter parameters{.svm_type = EPSILON_SVR,
                                       .kernel_type = PRECOMPUTED,
                                       .cache_size = 500,
                                       .eps = settings.epsilon / 2,
                                       .C = settings.cost,
                                       .p = settings.epsilon};
        progress.check();
        interruptible = points.size() > interruptibleRows ? &progress : nullptr;
        svm_model* model = svm_train(&problem, &parameters);
        Machine machine{VectorXd::Zero(size_), -model->rho[0]};
        for (int vector = 0; vector < model->l; ++vector)
            machine.coefficients[points[model->sv_indices[vector] - 1]] = model->sv_coef[0][vector];
        svm_free_and_destroy_model(&model);
        return machine;
    }

    /// The held-out predictions for the points of the folds.
    std::vector<Prediction> validate(std::span<const Fold> folds, SvrSettings settings,
                                     const Progress& progress) const {
        const auto model = [&](RowSpan training, RowSpan heldOut, const Progress& part) {
            const Machine machine = fit(training, settings, part);
            std::vector<Prediction> predictions(heldOut.size(), {machine.intercept});
            for (std::size_t at = 0; at < heldOut.size(); ++at)
                for (const int point : training)
                    predictions[at].value += machine.coefficients[point] * row(heldOut[at])[point + 1].value;
            return predictions;
        };
        return crossValidate(model, folds, size_, progress);
    }

    std::span<const double> targets() const { return {targets_.data(), targets_.data() + size_}; }

private:
    svm_node* row(std::size_t point) const { return nodes_.get() + point * (size_ + 1); }

    int size_;
    VectorXd targets_;
    std::unique_ptr<svm_node[]> nodes_;
};

/// The first of `count` grouped folds of the points that hold out `enough` of them between them.
std::vector<Fold> innerFoldsOf(PointSpan points, int count, std::size_t enough) {
    std::vector<Hash> groups(points.size());
    std::ranges::transform(points, groups.begin(), &KernelPoint::group);
    std::vector<Fold> folds = foldsFrom(groupedFolds(groups, count, 0));
    std::size_t used = 0;
    for (std::size_t heldOut = 0; used < folds.size() && heldOut < enough; ++used)
        heldOut += folds[used].heldOut.size();
    folds.resize(used);
    return folds;
}

SvrSettings tune(const Gram& gram, const Kernel& kernel, PointSpan points, const Progress& progress) {
    const double deviation = std::sqrt(noiseOf(kernel));
    const auto folds = innerFoldsOf(points.first(std::min<std::size_t>(points.size(), tuningRows)), 4, tuningRows / 2);
    constexpr std::array costs{0.5, 1.5, 5.0};
    SvrSettings best{costs.front() / deviation, deviation / 4};
    double least = HUGE_VAL;
    for (const double cost : costs) {
        const SvrSettings trial{cost / deviation, deviation / 4};
        if (const double mae = score(gram.targets(), gram.validate(folds, trial, {progress.stop})).mae; mae < least) {
            least = mae;
            best = trial;
        }
    }
    return best;
}

double halfWidth(std::span<const double> targets, std::span<const Prediction> heldOut) {
    std::vector<double> residuals(targets.size());
    for (std::size_t at = 0; at < targets.size(); ++at)
        residuals[at] = targets[at] - heldOut[at].value;
    return conformalBound(std::move(residuals));
}

} // namespace

std::vector<Prediction> supportVectorRegression(const Space& space, const Kernel& kernel, PointSpan training,
                                                PointSpan queries, const Progress& progress) {
    const Distances distances(space, training);
    const Gram gram(kernel, distances, targetsOf(training), progress);
    progress.reach(0.2);
    const SvrSettings settings = tune(gram, kernel, training, progress);
    progress.reach(0.3);

    Machine machine;
    double half = missing;
    parallelFor(2, [&](std::size_t job) {
        if (job == 0) {
            const auto folds = innerFoldsOf(training, innerFolds, calibrationRows);
            half = halfWidth(gram.targets(), gram.validate(folds, settings, progress.part(0.3, 0.9)));
        } else {
            std::vector<int> all(training.size());
            std::iota(all.begin(), all.end(), 0);
            machine = gram.fit(all, settings, progress);
        }
    });

    const Distances::Placed placed = distances.place(queries);
    const Covariance across(kernel, distances, placed);
    std::vector<Prediction> predictions(queries.size());
    forPanels(queries.size(), progress, [&](int first, int width) {
        const Eigen::MatrixXd panel = across.panel(0, first, width);
        for (int at = 0; at < width; ++at) {
            const double value = panel.col(at).dot(machine.coefficients) + machine.intercept;
            predictions[first + at] = {value, value - half, value + half};
        }
    });
    progress.reach(1);
    return predictions;
}

} // namespace barrierlab
