// Kammeraad et al.'s Figure 5: R² by feature set and model.

#include "core/base/text.h"
#include "core/figure/labels.h"
#include "core/figure/parity_figure.h"
#include "core/study/inquiry.h"

namespace barrierlab {
namespace {

const std::vector machines{ModelKind::Lssvm, ModelKind::Nn, ModelKind::Knn};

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
    for (const QString& key : bondFeatures) {
        const double place = figure.x.categories.size();
        const Round round = inquiry.compare(machines, {{key}, inquiry.learning().clips}, finding.notes,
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
    finding.notes << (hasComputedCharges(inquiry.scored)
                          ? Text::tr("Charges are GFN2-xTB's.")
                          : Text::tr("Charges are Gasteiger's, until those of every reaction have been computed."));
    const auto r2 = [&](const char* key) { return shown(table.rows[bondFeatures.indexOf(key)].values[0], 3); };
    finding.verdict = Text::tr("The LS-SVM's R² is %1 with this draw of random labels, %2 with a mean charge for each "
                               "atom type, and %3 with each atom's own charge, which also tells of its surroundings.")
                          .arg(r2("random"), r2("type-charge"), r2("charge")) +
                      inquiry.pooledAlike();
    finding.figures = {figure};
    finding.tables = {table};
    return finding;
}

} // namespace barrierlab
