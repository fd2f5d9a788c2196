#pragma once

#include "core/analysis/fold_scheme.h"
#include "core/analysis/models.h"
#include "core/learn/metrics.h"

namespace barrierlab {

/// One model's held-out predictions on one set of folds.
struct Trial {
    std::vector<Prediction> heldOut; ///< For each row of the dataset; empty before the first fold is done.
    int foldsDone = 0;
    double seconds = 0;
    double classes = missing; ///< For lines: how many there are, as a mean over the folds.
};

/// Models tried on the same folds.
struct Round {
    FoldScheme scheme;
    std::shared_ptr<const Folds> folds;
    std::map<ModelKind, Trial> trials;

    bool finished(ModelKind kind) const {
        return trials.contains(kind) && trials.at(kind).foldsDone == std::ssize(folds->folds);
    }
};

struct Comparison {
    Round main;
    Round unseen; ///< Beside random folds, which favour the machine: the same models on unseen reactants.
    QStringList notes;
};

struct ComparisonOptions {
    std::vector<ModelKind> models;
    FoldScheme scheme;
    Learning learning;
    QString onlyFold;       ///< The name of the one fold to score, or empty for all.
    bool withUnseen = true; ///< Whether random folds have `Comparison::unseen` beside them.
    bool fitsSlow = true;   ///< If not, a slow model is left out unless the project's memo has it.
};

/// Cross-validates the models on the kept rows. Excluded rows are predicted, and never trained on.
/// Slow models are kept in the project's memo, and taken from there while nothing that they see has changed.
/// `onFold` gets the results so far, from any thread, each time a fold is done. Throws Error.
Comparison compareModels(const Classes& scored, const ComparisonOptions& options, const Progress& progress = {},
                         const std::function<void(const Comparison&, ModelKind)>& onFold = {});

/// A model's errors on those of `rows` that are in scope.
Metrics scoreTrial(const Round& round, ModelKind kind, const Observations& seen, RowSpan rows, Scope scope = KeptRows);

/// The first model's errors minus the second's, on the kept rows.
Difference compareTrials(const Round& round, ModelKind first, ModelKind second, const Observations& seen);

/// The mean absolute error to expect of the best model, allowing for its having been chosen on these folds.
Prediction correctedBestError(const Round& round, const Observations& seen, const Progress& progress = {});

/// The model with the lowest mean absolute error.
std::optional<ModelKind> bestModel(const Round& round, const Observations& seen);

} // namespace barrierlab
