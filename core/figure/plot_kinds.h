#pragma once

// Every plot that can go into a figure. The export dialog and `barrierlab figure` offer what is listed here.

#include "core/analysis/analysis.h"
#include "core/analysis/fold_scheme.h"
#include "core/figure/figure.h"

namespace barrierlab {

/// What a plot is made from.
struct PlotInputs {
    const Analysis& analysis;
    const PlotSpec& spec;
    FoldScheme folds;
    Progress progress;

    /// The class that the spec names. Throws Error if it is no longer there.
    const ReactionClass& subject() const;
};

struct PlotKind {
    /// The parts of a PlotSpec that have an effect; and whether it makes `Several` plots, which keep their own titles.
    enum Uses {
        Subject = 1,
        Scheme = 2,
        Bands = 4,
        Intervals = 8,
        Reactions = 16,
        Count = 32,
        Typed = 64,
        Several = 128
    };

    QString key, name;
    std::function<std::vector<Figure>(const PlotInputs&)> make;
    int uses = 0;
    QString variantName;
    std::vector<std::pair<QString, QString>> variants; ///< Keys and names; the first is the default.
};

std::vector<PlotKind> plotKinds();

/// Throws Error, with the keys that there are, if there is no such kind.
PlotKind plotKind(const QString& key);

// In class_plots.cpp.
std::vector<Figure> classPlot(const PlotInputs& inputs);
std::vector<Figure> unsplitPlot(const PlotInputs& inputs);
std::vector<Figure> residualPlot(const PlotInputs& inputs);
std::vector<Figure> gridPlots(const PlotInputs& inputs);
std::vector<Figure> rulePlot(const PlotInputs& inputs);
inline const QStringList classOrderKeys{"size", "rmse", "share"}; ///< In the order of ClassOrder.

// In model_plots.cpp.
std::vector<Figure> parityPlot(const PlotInputs& inputs);
std::vector<Figure> errorPlot(const PlotInputs& inputs);
std::vector<Figure> autoSplitPlot(const PlotInputs& inputs);
std::vector<Figure> historyPlot(const PlotInputs& inputs);

} // namespace barrierlab
