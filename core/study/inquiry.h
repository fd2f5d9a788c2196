#pragma once

// Internal to core/study.

#include "core/analysis/stored_trials.h"
#include "core/study/study.h"

namespace barrierlab {

/// Marks a setting's value as the name of a column, where it could be taken for a keyword.
inline const QString columnPrefix = QStringLiteral("column:");

/// What a study works from.
class Inquiry {
public:
    Inquiry(const PlotInputs& inputs, Settings settings);

    const Analysis& analysis;
    const Classes& scored;
    const Observations& seen;
    const std::vector<int> kept;
    const FoldScheme scheme;
    const Progress progress;

    QString setting(const QString& key) const { return settings_.contains(key) ? settings_.at(key) : QString(); }
    Learning learning() const;
    Round round() const; ///< The folds, with no model tried yet.

    /// A place in the project's memo for results that use no folds.
    StoredTrials::Numbers remembered(const QString& name, const std::function<StoredTrials::Numbers()>& compute) const;

    /// The part of the progress for one of several equal steps.
    Progress step(double index, double count) const { return progress.part(index / count, (index + 1) / count); }

    /// Cross-validates on the study's folds. What the user should know is added to `notes`.
    Round compare(std::vector<ModelKind> models, Learning learning, QStringList& notes, const Progress& part) const;

    /// A sentence that names the largest two types that one-hot features cannot tell apart; empty if there are none.
    QString pooledAlike() const;

    QString features() const; ///< In words.
    QString basis() const;    ///< "n = 392; 10 random folds", for a caption.

private:
    Settings settings_;
};

StudyResult featureSetStudy(const Inquiry& inquiry);
StudyResult linesAndMachinesStudy(const Inquiry& inquiry);
StudyResult rankingStudy(const Inquiry& inquiry);
StudyResult learningCurveStudy(const Inquiry& inquiry);
StudyResult importanceStudy(const Inquiry& inquiry);
StudyResult applicabilityStudy(const Inquiry& inquiry);
StudyResult mapStudy(const Inquiry& inquiry);
StudyResult summaryStudy(const Inquiry& inquiry);

} // namespace barrierlab
