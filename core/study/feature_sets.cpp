// Kammeraad et al.'s Figure 5: R² by feature set and model.

#include "core/base/pick.h"
#include "core/base/text.h"
#include "core/figure/labels.h"
#include "core/figure/parity_figure.h"
#include "core/study/inquiry.h"

namespace barrierlab {
namespace {

const std::vector machines{ModelKind::Lssvm, ModelKind::Nn, ModelKind::Knn};

QString verdictOn(const Inquiry& inquiry, const Round& random, const Round& charge) {
    const auto heldOut = [&](const Round& round) { return pick(round.trials.at(machines[0]).heldOut, inquiry.kept); };
    const Observations& seen = inquiry.seen;
    const Prediction gap = pairedDifference(pick(seen.y, inquiry.kept), heldOut(random), heldOut(charge),
                                            pick(random.folds->clusters, inquiry.kept))
                               .rmse;
    return (gap.lower > 0   ? Text::tr("Charges beat random labels.")
            : gap.upper < 0 ? Text::tr("Random labels beat charges.")
                            : Text::tr("Random labels and charges cannot be told apart.")) +
           u' ' +
           Text::tr("The LS-SVM's RMSE with random labels minus that with charges is %1 %2 (95% interval %3 to %4).")
               .arg(seen.shown(gap.value), seen.unitLabel(), seen.shown(gap.lower), seen.shown(gap.upper));
}

} // namespace

StudyResult featureSetStudy(const Inquiry& inquiry) {
    StudyResult finding;
    Figure figure{.y = {withSymbols(Text::tr("Held-out R²"))}};
    StudyTable table{"r2",
                     QStringLiteral("R²"),
                     Text::tr("Held-out R² over all folds, by feature set and model (%1).").arg(inquiry.basis()),
                     {{"features", Text::tr("Features")}}};
    for (const ModelKind kind : machines) {
        table.headings.push_back({modelKey(kind), modelName(kind), 3});
        figure.points.push_back({.style = modelStyle(kind)});
        figure.legend.push_back({modelName(kind), Swatch::Marker, modelStyle(kind)});
        figure.series[modelStyle(kind)] = modelName(kind);
    }
    std::map<QString, Round> rounds;
    for (const QString& key : bondFeatures) {
        const double place = figure.x.categories.size();
        const Round& round = rounds[key] = inquiry.compare(machines, {{key}, inquiry.learning().clips}, finding.notes,
                                                           inquiry.step(place, bondFeatures.size()));
        figure.x.categories << describeFeatures({key});
        StudyTable::Row& row = table.rows.emplace_back(figure.x.categories.back());
        for (std::size_t model = 0; model < machines.size(); ++model) {
            const double x = place + 0.24 * (model - 1.0);
            for (const Fold& fold : round.folds->folds)
                figure.points[model].points.push_back(
                    {x, scoreTrial(round, machines[model], inquiry.seen, fold.heldOut).r2});
            const double overall =
                row.values.emplace_back(scoreTrial(round, machines[model], inquiry.seen, inquiry.kept).r2);
            figure.curves.push_back({{x - 0.1, x + 0.1}, {overall, overall}, modelStyle(machines[model])});
        }
    }
    figure.caption = Text::tr("R² of each held-out fold, and over all folds (dashes), for five descriptions of the "
                              "atoms of the changing bonds (%1).")
                         .arg(inquiry.basis());
    finding.notes << Text::tr("Charges are Gasteiger's.");
    finding.verdict = verdictOn(inquiry, rounds["random"], rounds["charge"]) + inquiry.pooledAlike();
    finding.figures = {figure};
    finding.tables = {table};
    return finding;
}

} // namespace barrierlab
