#include "core/analysis/model_kind.h"

#include "core/base/text.h"

namespace barrierlab {
namespace {

const QStringList keys{"mean",  "computed", "corrected", "lines",  "own-splits", "split-lines", "gpr",   "svm",
                       "lssvm", "knn",      "nn",        "linear", "ard",        "ard2",        "forest"};

} // namespace

std::vector<ModelKind> allModels() {
    return modelsIn(keys.join(u','));
}

std::vector<ModelKind> usualModels(const Project& project) {
    using enum ModelKind;
    std::vector models{Mean, Lines, OwnSplits, SplitLines, Gpr, Svm};
    if (project.splits.empty() && project.mergers.empty())
        std::erase(models, OwnSplits);
    return models;
}

std::vector<ModelKind> modelsIn(const QString& list) {
    std::vector<ModelKind> models;
    for (const QString& key : list.split(u',')) {
        const auto at = keys.indexOf(key.trimmed().toLower());
        if (at < 0)
            throw Error(
                Text::tr("There is no model \"%1\". The models are %2.").arg(key, keys.join(QStringLiteral(", "))));
        if (std::ranges::count(models, static_cast<ModelKind>(at)) == 0)
            models.push_back(static_cast<ModelKind>(at));
    }
    return models;
}

const QStringList& modelKeys() {
    return keys;
}

QString modelKey(ModelKind kind) {
    return keys[static_cast<int>(kind)];
}

QString modelName(ModelKind kind) {
    return std::array<QString, modelCount>{Text::tr("Mean only"),
                                           Text::tr("Computed, raw"),
                                           Text::tr("Computed, corrected"),
                                           Text::tr("Lines"),
                                           Text::tr("Own splits"),
                                           Text::tr("Split lines"),
                                           Text::tr("GPR"),
                                           Text::tr("SVM"),
                                           Text::tr("LS-SVM"),
                                           Text::tr("2 neighbours"),
                                           Text::tr("Network"),
                                           Text::tr("Linear"),
                                           Text::tr("ARD"),
                                           Text::tr("ARD, 2nd order"),
                                           Text::tr("Random forest")}[static_cast<int>(kind)];
}

QString explainModel(ModelKind kind) {
    switch (kind) {
    case ModelKind::Corrected:
        return Text::tr("\"Computed, corrected\" is one straight line from the computed barrier to the given one.");
    case ModelKind::Lines:
        return Text::tr("\"Lines\" has one fit for each type.");
    case ModelKind::OwnSplits:
        return Text::tr(
            "\"Own splits\" has one fit for each class, by rules that were chosen with all reactions in view.");
    case ModelKind::SplitLines:
        return Text::tr("\"Split lines\" has lines on classes that are grown automatically within each training fold.");
    case ModelKind::Lssvm:
        return Text::tr("LS-SVM is a least-squares support vector machine, tuned within each training fold.");
    case ModelKind::Linear:
        return Text::tr("\"Linear\" is plain least squares, which overfits many features.");
    case ModelKind::Ard:
    case ModelKind::Ard2:
        return Text::tr("ARD is Bayesian linear regression with automatic relevance determination.");
    default:
        return {};
    }
}

} // namespace barrierlab
