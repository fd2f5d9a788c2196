#pragma once

// The slow models' held-out predictions, and other costly numbers, are kept in the project's memo, so that figures and
// reports need not refit.

#include "core/analysis/comparison.h"

namespace barrierlab {

class StoredTrials {
public:
    StoredTrials(const Classes& scored, const Round& round, const Learning& learning);

    /// The finished trial, if one was made of these very inputs and folds. What was noted then is added to `notes`.
    std::optional<Trial> recall(ModelKind kind, QStringList& notes) const;
    void keep(ModelKind kind, const Trial& trial, const QStringList& notes) const;

    /// What `compute` gives, or gave under this name for these very inputs and folds.
    using Numbers = std::vector<std::vector<double>>;
    Numbers remembered(const QString& name, const std::function<Numbers()>& compute) const;

private:
    QString slot(const QString& name) const;

    const Classes& scored_;
    const Round& round_;
    QString fingerprint_, variant_;
};

} // namespace barrierlab
