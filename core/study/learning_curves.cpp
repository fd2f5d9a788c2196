// Jorner et al.'s Figure 8: the held-out error against the number of training rows.

#include "core/base/pick.h"
#include "core/base/text.h"
#include "core/figure/labels.h"
#include "core/figure/parity_figure.h"
#include "core/study/inquiry.h"

#include <numeric>
#include <ranges>

namespace barrierlab {
namespace {

constexpr std::array fractions{0.04, 0.08, 0.15, 0.3, 0.55, 1.0};
constexpr std::size_t enoughHeldOut = 1000, fewestTraining = 5;

/// The first folds that hold out enough rows, with their kept training rows in one random order of their clusters.
std::vector<Fold> shuffledFolds(const Inquiry& inquiry, const Folds& all) {
    std::vector<Fold> folds;
    for (std::size_t heldOut = 0; folds.size() < all.folds.size() && heldOut < enoughHeldOut;) {
        const Fold& whole = all.folds[folds.size()];
        Fold& fold = folds.emplace_back(inquiry.seen.keptOf(whole.training), inquiry.seen.keptOf(whole.heldOut));
        std::ranges::stable_sort(fold.training, {},
                                 [&](int row) { return mix(inquiry.scheme.seed, folds.size(), all.clusters[row]); });
        heldOut += fold.heldOut.size();
    }
    return folds;
}

/// The training sizes, the mean absolute errors, and their standard errors.
StoredTrials::Numbers curveOf(const Model& model, const std::vector<Fold>& folds, const Inquiry& inquiry,
                              const Folds& all, const Progress& progress) {
    StoredTrials::Numbers curve(3);
    const double work = std::reduce(fractions.begin(), fractions.end());
    for (double done = 0; const double fraction : fractions) {
        std::vector<Fold> thinned = folds;
        double size = 0;
        for (Fold& fold : thinned) {
            fold.training.resize(std::lround(fraction * fold.training.size()));
            size += 1.0 * fold.training.size() / thinned.size();
        }
        const double from = std::exchange(done, done + fraction / work);
        if (size < fewestTraining && fraction < 1)
            continue;
        const Metrics errors =
            score(inquiry.seen.y, crossValidate(model, thinned, inquiry.seen.y.size(), progress.part(from, done)),
                  all.clusters);
        curve[0].push_back(std::round(size));
        curve[1].push_back(errors.mae);
        curve[2].push_back(errors.maeError);
    }
    return curve;
}

} // namespace

StudyResult learningCurveStudy(const Inquiry& inquiry) {
    const Observations& seen = inquiry.seen;
    const Learning learning = inquiry.learning();
    const Round round = inquiry.round();
    const std::vector<Fold> folds = shuffledFolds(inquiry, *round.folds);
    const StoredTrials stored(inquiry.scored, round, learning);
    const Models models(inquiry.scored, inquiry.scheme.seed, learning);
    std::vector<ModelKind> kinds = modelsIn(inquiry.setting("models"));
    if (!inquiry.scored.project().optimism.empty() && std::ranges::count(kinds, ModelKind::OwnSplits) > 0)
        throw Error(Text::tr("Auto-split grew your splits on all rows, so a learning curve would flatter them."));

    Figure figure{.x = {Text::tr("Training reactions")}, .y = {withUnit(Text::tr("Held-out MAE"), seen.unit)}};
    StudyTable table{"curves",
                     Text::tr("MAE by training size"),
                     Text::tr("Held-out MAE in %1, with its standard error, by the number of training reactions.")
                         .arg(seen.unitLabel()),
                     {{"training_rows", Text::tr("Training")}}};
    const double ofMean = curveOf(models.model(ModelKind::Mean), folds, inquiry, *round.folds, {})[1].back();
    QStringList needs;
    for (const ModelKind kind : kinds) {
        const auto compute = [&] {
            return curveOf(models.model(kind), folds, inquiry, *round.folds, inquiry.step(needs.size(), kinds.size()));
        };
        const auto curve = isSlow(kind) ? stored.remembered("learning curve of " + modelKey(kind), compute) : compute();
        const std::vector<double>&sizes = curve.at(0), &errors = curve.at(1), &spreads = curve.at(2);
        const int style = modelStyle(kind);
        table.headings.insert(table.headings.end(),
                              {{modelKey(kind), modelName(kind)}, {modelKey(kind) + "_error", "±"}});
        table.rows.resize(sizes.size());
        figure.points.push_back({.style = style});
        Band& band = figure.bands.emplace_back(Band{.x = sizes, .style = style});
        for (std::size_t at = 0; at < sizes.size(); ++at) {
            table.rows[at].name = QString::number(sizes[at]);
            table.rows[at].values.insert(table.rows[at].values.end(), {errors[at], spreads[at]});
            figure.points.back().points.push_back({sizes[at], errors[at]});
            band.low.push_back(errors[at] - spreads[at]);
            band.high.push_back(errors[at] + spreads[at]);
        }
        figure.curves.push_back({sizes, errors, style});
        figure.legend.push_back({figure.series[style] = modelName(kind), Swatch::MarkerAndLine, style});
        const auto enough = std::ranges::find_if(errors, [&](double error) { return !(error > 1.1 * errors.back()); });
        needs << (!(errors.back() < 0.9 * ofMean) ? Text::tr("%1: little better than the mean.").arg(modelName(kind))
                  : enough + 1 == errors.end()
                      ? Text::tr("%1: still gaining.").arg(modelName(kind))
                      : Text::tr("%1: within 10% of its last error from %2 reactions on.")
                            .arg(modelName(kind), QString::number(sizes[enough - errors.begin()])));
    }
    figure.guides = {{}};
    figure.caption = Text::tr("Learning curves, with bands of one standard error (%1; features: %2).")
                         .arg(inquiry.basis(), inquiry.features());
    StudyResult finding{{figure}, {table}, needs.join(u' '), models.notes()};
    if (folds.size() < round.folds->folds.size())
        finding.notes
            << Text::tr("Only the first %1 of the folds are used: they hold out enough reactions.").arg(folds.size());
    return finding;
}

} // namespace barrierlab
