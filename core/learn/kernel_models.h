#pragma once

#include "core/base/progress.h"
#include "core/learn/features.h"
#include "core/learn/prediction.h"

#include <map>
#include <memory>
#include <mutex>

namespace barrierlab {

struct KernelOptions {
    Hash seed = 0;         ///< Chooses the rows to tune on and the SVM's inner folds.
    int exactRows = 12000; ///< With more training rows, a query is predicted from a region of at most half as many.
};

/// What a kernel model made of its training rows.
struct KernelFit {
    std::vector<Prediction> predictions; ///< One for each query.
    std::vector<int> droppedColumns;     ///< Of `Features::columns`: constant or empty in the training rows.
    bool constantTarget = false;         ///< The target does not vary: it is predicted, with no interval.
    int localRows = 0; ///< 0 for an exact fit; else the fit is local, on regions of at most this many rows.
};

struct NearRow {
    int row = 0;
    double similarity = 0; ///< The correlation that the kernel gives the two rows: 1 for equal features, down to 0.
};

/// The regressors that take a plain table of numbers.
enum class TableModel { Lssvm, Knn, Nn, Linear, Ard, SecondOrderArd, Forest };

struct Design;
struct Kernel;

/// Gaussian process and support vector regression on one table; see docs/models.md. Each call learns everything
/// from its `training` rows alone. Calls with the same training rows tune the kernel only once.
///
/// Results do not depend on the order of the rows, the units or the number of threads. Training rows whose target is
/// `missing` are left out, and Error is thrown if none remains. Safe to call from several threads.
class KernelModels {
public:
    /// `targets` has one value a row, `missing` in rows that are only ever predicted.
    KernelModels(Features features, std::vector<double> targets, KernelOptions options = {});

    KernelFit gpr(RowSpan training, RowSpan queries, const Progress& progress = {}) const;
    KernelFit svm(RowSpan training, RowSpan queries, const Progress& progress = {}) const;

    /// For each query, up to `count` training rows, the most similar first.
    std::vector<std::vector<NearRow>> nearest(RowSpan training, RowSpan queries, int count,
                                              const Progress& progress = {}) const;

    /// The same for a regressor that takes a plain table.
    std::vector<Prediction> byTable(TableModel model, RowSpan training, RowSpan queries,
                                    const Progress& progress = {}) const;

    /// The features as such a table.
    Design design(RowSpan training, RowSpan queries, int mostFragments, const Progress& progress = {}) const;

private:
    std::vector<int> trainable(RowSpan training) const;

    struct Problem;
    Problem prepare(RowSpan training, RowSpan queries, const Progress& progress) const;
    KernelFit fit(RowSpan training, RowSpan queries, const Progress& progress, const auto& regress) const;

    Features features_;
    std::vector<double> targets_;
    KernelOptions options_;
    mutable std::mutex mutex_;
    mutable std::map<std::vector<int>, std::shared_ptr<const Kernel>> tuned_; ///< By training rows.
};

} // namespace barrierlab
