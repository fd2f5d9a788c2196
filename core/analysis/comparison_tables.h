#pragma once

#include "core/analysis/comparison.h"

namespace barrierlab {

/// What is reported of one model.
struct ModelSummary {
    ModelKind kind;
    Metrics kept, withExcluded, unseen;
    Difference fromBest; ///< Undefined for the best model itself.
    double seconds = 0, classes = missing;
};

std::vector<ModelSummary> summarise(const Comparison& comparison, const Observations& seen);

/// For reading: errors with their standard errors.
Sheet overallTable(const Comparison& comparison, const Observations& seen);

/// What a column of that table, or of `perClassTable`, means.
QString explainStatistic(const QString& header);

/// For computing with: every figure in full, in a column of its own.
Sheet overallSheet(const Comparison& comparison, const Observations& seen);

/// Each class's size and RMSE under each model; the class's name comes first.
Sheet perClassSheet(const Comparison& comparison, const Classes& scored);
Sheet perClassTable(const Comparison& comparison, const Classes& scored); ///< The same, rounded for reading.

} // namespace barrierlab
