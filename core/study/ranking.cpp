// Jorner et al.'s Figure 6: models and baselines on one feature set, and the winner's corrected error.

#include "core/base/text.h"
#include "core/figure/labels.h"
#include "core/figure/parity_figure.h"
#include "core/study/inquiry.h"
#include "core/study/ranked_bars.h"

#include <ranges>

namespace barrierlab {

StudyResult rankingStudy(const Inquiry& inquiry) {
    const Observations& seen = inquiry.seen;
    const Learning learning = inquiry.learning();
    std::vector<ModelKind> models = modelsIn("mean," + inquiry.setting("models"));
    StudyResult finding;
    if (const QString computed =
            learning.computed.isEmpty() ? computedBarrier(inquiry.scored.project()) : learning.computed;
        !computed.isEmpty()) {
        models.insert(models.end(), {ModelKind::Computed, ModelKind::Corrected});
        finding.notes << Text::tr("The computed barrier is \"%1\".").arg(computed);
    }
    const Round round = inquiry.compare(models, learning, finding.notes, inquiry.progress);
    const ModelKind best = bestModel(round, seen).value_or(ModelKind::Mean);
    const QString basis = Text::tr("%1; features: %2").arg(inquiry.basis(), inquiry.features());

    StudyTable table{"models",
                     Text::tr("Errors"),
                     Text::tr("Held-out errors in %1 (%2).").arg(seen.unitLabel(), basis),
                     {{"name", Text::tr("Model")},
                      {"mae", Text::tr("MAE")},
                      {"mae_error", "±"},
                      {"rmse", Text::tr("RMSE")},
                      {"r2", "R²", 3}}};
    std::vector<RankedBar> bars;
    for (const ModelKind kind : std::views::keys(round.trials)) {
        const Metrics errors = scoreTrial(round, kind, seen, inquiry.kept);
        table.rows.push_back({modelName(kind), {errors.mae, errors.maeError, errors.rmse, errors.r2}});
        if (known(errors.mae))
            bars.push_back(
                {modelName(kind), errors.mae, errors.maeError, kind < ModelKind::Lines ? neutral : modelStyle(kind)});
    }
    std::ranges::stable_sort(bars, {}, &RankedBar::value);
    std::ranges::stable_sort(table.rows, {},
                             [](const StudyTable::Row& row) { return std::fmin(row.values[0], HUGE_VAL); });
    Figure ranked = rankedBars(bars, withUnit(Text::tr("Held-out MAE"), seen.unit));
    for (const RankedBar& bar : bars)
        ranked.series[bar.style] = bar.style == neutral ? Text::tr("Baseline") : bar.label;
    if (const RankedBar& last = bars.back();
        bars.size() > 2 && last.value > 2 * bars.end()[-2].value) { // It would squash the rest.
        ranked.x.range = Range{0, 1.4 * bars.end()[-2].value};
        ranked.y.categories[0] = Text::tr("%1: %2").arg(last.label, seen.shown(last.value));
    }
    ranked.caption = Text::tr("Mean absolute errors with standard errors; baselines are grey (%1).").arg(basis);
    Figure parity = parityFigures(round, {&best, 1}, seen, false).front();
    parity.series = {{modelStyle(best), modelName(best)}};
    parity.caption = Text::tr("The best model's held-out predictions.");

    const Prediction corrected = correctedBestError(round, seen, {inquiry.progress.stop});
    finding.verdict = Text::tr("%1 is best, with an MAE of %2 %3. Allowing for its having been chosen (bootstrap "
                               "bias-corrected cross-validation), expect %4 (95% interval %5 to %6).")
                          .arg(modelName(best), seen.shown(table.rows[0].values[0]), seen.unitLabel(),
                               seen.shown(corrected.value), seen.shown(corrected.lower), seen.shown(corrected.upper));
    finding.figures = {ranked, parity};
    finding.tables = {
        table,
        {"winner",
         Text::tr("Corrected winner"),
         Text::tr("The best model's MAE, as scored and corrected for its choice, with a 95% interval."),
         {{"name", Text::tr("Model")},
          {"mae", Text::tr("MAE")},
          {"corrected", Text::tr("Corrected")},
          {"lower", Text::tr("From")},
          {"upper", Text::tr("To")}},
         {{modelName(best), {table.rows[0].values[0], corrected.value, corrected.lower, corrected.upper}}}}};
    return finding;
}

} // namespace barrierlab
