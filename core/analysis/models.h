#pragma once

#include "core/analysis/feature_set.h"
#include "core/analysis/model_kind.h"
#include "core/learn/cross_validation.h"
#include "core/learn/kernel_models.h"

namespace barrierlab {

/// What the models are given, where it is not the usual.
struct Learning {
    QStringList features = usualFeatures; ///< As `featuresNamed` gives them.
    bool clips = false;                   ///< Predictions are kept within 0 to 200 kcal/mol.
    QString computed;                     ///< The column for the baselines, if not `computedBarrier`'s.
};

/// The input whose name says that it is a barrier, from a cheaper method; empty if there is none.
QString computedBarrier(const Project& project);

/// What a model that learns from features predicts.
KernelFit learn(ModelKind kind, const KernelModels& learners, RowSpan training, RowSpan queries,
                const Progress& progress);

/// Every model of one project. Their inputs are the structures, the x axis and the named descriptors: nothing else.
/// Where there are no structures, the column of classes stands in for them. Safe to use from several threads.
class Models {
public:
    /// `classes` must be of a project that earns credit throughout.
    Models(Classes classes, Hash seed, Learning learning = {});

    const Classes& classes() const { return classes_; }

    /// Trains on the kept rows among those that it is given.
    Model model(ModelKind kind) const;

    /// The classes with lines fitted to these rows alone.
    Classes linesOn(RowSpan training) const;

    const KernelModels& kernels(const Progress& progress = {}) const;
    const FeatureSet& featureSet() const { return features_; }

    /// What the user should know about the fits so far: dropped descriptors, approximations.
    QStringList notes() const;

    /// The mean number of classes that the split lines have had; `missing` before their first fit.
    double meanClassCount() const;

private:
    std::vector<Prediction> bySplitLines(RowSpan training, RowSpan queries, const Progress& progress) const;
    std::vector<Prediction> byFeatures(ModelKind kind, RowSpan training, RowSpan queries,
                                       const Progress& progress) const;
    std::vector<Prediction> byComputed(bool corrects, RowSpan training, RowSpan queries) const;
    std::vector<Prediction> predict(ModelKind kind, RowSpan training, RowSpan queries, const Progress& progress) const;

    Classes classes_;
    Hash seed_;
    Learning learning_;
    FeatureSet features_;
    mutable std::mutex making_;
    mutable std::optional<KernelModels> kernels_;
    mutable std::mutex mutex_;
    mutable QStringList notes_;
    mutable std::vector<int> classCounts_;
};

} // namespace barrierlab
