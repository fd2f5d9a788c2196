#include "core/figure/plot_kinds.h"

#include "core/analysis/forms.h"
#include "core/analysis/models.h"
#include "core/base/text.h"
#include "core/study/study.h"

namespace barrierlab {

const ReactionClass& PlotInputs::subject() const {
    const ReactionClass* found = analysis.shown().find(spec.subject);
    if (!found)
        throw Error(Text::tr("The class that was plotted no longer exists. Choose another."));
    return *found;
}

std::vector<PlotKind> plotKinds() {
    using enum PlotKind::Uses;
    decltype(PlotKind::variants) forms, models;
    forms.reserve(allForms.size());
    for (const Form form : allForms)
        forms.emplace_back(formKey(form), formName(form));
    std::vector<ModelKind> kinds = allModels();
    std::ranges::stable_partition(kinds, usesKernel);
    models.reserve(kinds.size());
    for (const ModelKind kind : kinds)
        models.emplace_back(modelKey(kind), modelName(kind));
    const int ofClass = Subject | Scheme | Reactions;
    std::vector<PlotKind> all{
        {"class", Text::tr("Class with its lines"), classPlot, ofClass | Bands, Text::tr("Fit"), forms},
        {"unsplit", Text::tr("Class before its split"), unsplitPlot, ofClass | Bands},
        {"residuals", Text::tr("Residuals of a class"), residualPlot, ofClass},
        {"grid",
         Text::tr("Grid of classes"),
         gridPlots,
         Scheme | Reactions | Bands | Count | Several,
         Text::tr("Order"),
         {{classOrderKeys[0], Text::tr("Largest first")},
          {classOrderKeys[1], Text::tr("Highest RMSE first")},
          {classOrderKeys[2], Text::tr("Largest share of the error first")}}},
        {"parity", Text::tr("Parity plot"), parityPlot, Intervals | Reactions, Text::tr("Model"), models},
        {"errors",
         Text::tr("Errors by model"),
         errorPlot,
         0,
         Text::tr("Models"),
         {{{}, Text::tr("All")}, {"lines,gpr,svm", Text::tr("Lines, GPR and SVM")}}},
        {"histogram", Text::tr("Histogram of a rule"), rulePlot, Subject | Scheme | Typed, Text::tr("Rule")},
        {"auto-split", Text::tr("Auto-split curve"), autoSplitPlot},
        {"history", Text::tr("History of the RMSE"), historyPlot}};
    for (const Study& study : studies())
        all.push_back({study.key, study.name, [study](const PlotInputs& inputs) { return study.run(inputs).figures; },
                       Reactions | (study.several ? Several : 0)});
    return all;
}

PlotKind plotKind(const QString& key) {
    QStringList keys;
    for (PlotKind& kind : plotKinds()) {
        if (kind.key.compare(key, Qt::CaseInsensitive) == 0)
            return std::move(kind);
        keys << kind.key;
    }
    throw Error(Text::tr("There is no kind of plot \"%1\". The kinds are %2.").arg(key, keys.join(", ")));
}

} // namespace barrierlab
