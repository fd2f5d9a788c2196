#pragma once

#include "core/project/project.h"

namespace barrierlab {

/// Those from Lssvm on are in the order of TableModel.
enum class ModelKind {
    Mean,
    Computed,
    Corrected,
    Lines,
    OwnSplits,
    SplitLines,
    Gpr,
    Svm,
    Lssvm,
    Knn,
    Nn,
    Linear,
    Ard,
    Ard2,
    Forest
};
inline constexpr int modelCount = static_cast<int>(ModelKind::Forest) + 1;

inline bool usesKernel(ModelKind kind) {
    return kind == ModelKind::Gpr || kind == ModelKind::Svm;
}

inline bool usesFeatures(ModelKind kind) {
    return kind >= ModelKind::Gpr;
}

/// These take seconds, and depend on the rows but not on how the user has divided them.
inline bool isSlow(ModelKind kind) {
    return kind >= ModelKind::SplitLines;
}

std::vector<ModelKind> allModels();

/// The mean, the lines, GPR and SVM; the user's own splits only if there are any.
std::vector<ModelKind> usualModels(const Project& project);

/// The models in a list such as "gpr,lines", each once. Throws Error, with the keys that there are.
std::vector<ModelKind> modelsIn(const QString& list);

const QStringList& modelKeys();
QString modelKey(ModelKind kind); ///< Its name on the command line.
QString modelName(ModelKind kind);

/// A sentence for a reader who has not used the program; empty if the name will do.
QString explainModel(ModelKind kind);

} // namespace barrierlab
