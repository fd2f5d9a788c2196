#include "core/analysis/comparison_tables.h"

#include "core/base/text.h"
#include "core/io/numbers.h"

#include <ranges>

namespace barrierlab {

std::vector<ModelSummary> summarise(const Comparison& comparison, const Observations& seen) {
    const std::vector<int> rows = seen.usableRows();
    const auto best = bestModel(comparison.main, seen);
    std::vector<ModelSummary> summaries;
    summaries.reserve(comparison.main.trials.size());
    for (const auto& [kind, trial] : comparison.main.trials)
        summaries.push_back(
            {kind, scoreTrial(comparison.main, kind, seen, rows),
             scoreTrial(comparison.main, kind, seen, rows, AllRows), scoreTrial(comparison.unseen, kind, seen, rows),
             best && best != kind && comparison.main.finished(kind) ? compareTrials(comparison.main, kind, *best, seen)
                                                                    : Difference(),
             trial.seconds, trial.classes});
    return summaries;
}

Sheet overallTable(const Comparison& comparison, const Observations& seen) {
    const bool unseen = comparison.unseen.folds != nullptr, excluded = seen.count(RowState::Excluded) > 0;
    Sheet sheet{{Text::tr("Model"), Text::tr("RMSE"), Text::tr("MAE")}};
    if (unseen)
        sheet.header << Text::tr("MAE, unseen reactants");
    if (excluded)
        sheet.header << Text::tr("RMSE counting excluded");
    sheet.header << QStringLiteral("R²") << Text::tr("In 95% interval") << Text::tr("MAE minus the best's");
    const auto best = bestModel(comparison.main, seen);
    for (const ModelSummary& model : summarise(comparison, seen)) {
        QStringList& row = sheet.rows.emplace_back(
            model.classes >= 1.5 ? Text::tr("%1 (%2 classes)").arg(modelName(model.kind), shown(model.classes, 0))
                                 : modelName(model.kind));
        row << seen.shown(model.kept.rmse, model.kept.rmseError) << seen.shown(model.kept.mae, model.kept.maeError);
        if (unseen)
            row << seen.shown(model.unseen.mae, model.unseen.maeError);
        if (excluded)
            row << seen.shown(model.withExcluded.rmse, model.withExcluded.rmseError);
        const Prediction& gap = model.fromBest.mae;
        row << shown(model.kept.r2, 3) << shown(100 * model.kept.coverage, 1) + (known(model.kept.coverage) ? "%" : "")
            << (model.kind == best ? Text::tr("best")
                : known(gap.lower)
                    ? Text::tr("%1 (%2 to %3)").arg(seen.shown(gap.value), seen.shown(gap.lower), seen.shown(gap.upper))
                    : seen.shown(gap.value));
    }
    return sheet;
}

QString explainStatistic(const QString& header) {
    const std::map<QString, QString> meanings{
        {Text::tr("Model"), {}},
        {Text::tr("Class"), {}},
        {QStringLiteral("n"), Text::tr("Reactions that are kept")},
        {Text::tr("MAE"), Text::tr("Mean absolute error of the held-out predictions, ± its standard error")},
        {Text::tr("MAE, unseen reactants"),
         Text::tr("The MAE when each held-out reaction has a reactant that no training reaction has")},
        {Text::tr("RMSE counting excluded"),
         Text::tr("The RMSE with the excluded reactions predicted and counted too")},
        {QStringLiteral("R²"),
         Text::tr("The share of the barriers' variance that is predicted: 1 is perfect, 0 no better than their mean")},
        {Text::tr("In 95% interval"),
         Text::tr("The share of held-out barriers within the model's 95% intervals; honest ones hold about 95%")},
        {Text::tr("MAE minus the best's"),
         Text::tr("With its 95% interval. If that holds 0, the difference may be chance")}};
    return meanings.contains(header) ? meanings.at(header)
                                     : Text::tr("Root-mean-square error of the held-out predictions; it weighs large "
                                                "errors more than the MAE does");
}

Sheet overallSheet(const Comparison& comparison, const Observations& seen) {
    Sheet sheet{{"name", "n", "mae", "mae_error", "rmse", "rmse_error", "r2", "coverage", "mae_with_excluded",
                 "rmse_with_excluded", "unseen_reactant_mae", "unseen_reactant_mae_error", "unseen_reactant_rmse",
                 "unseen_reactant_coverage", "mae_above_best", "mae_above_best_lower", "mae_above_best_upper",
                 "seconds", "classes"}};
    for (const auto& [kind, kept, all, unseen, gap, seconds, classes] : summarise(comparison, seen)) {
        QStringList& row = sheet.rows.emplace_back(modelKey(kind));
        for (const double value : {1.0 * kept.n, kept.mae, kept.maeError, kept.rmse, kept.rmseError, kept.r2,
                                   kept.coverage, all.mae, all.rmse, unseen.mae, unseen.maeError, unseen.rmse,
                                   unseen.coverage, gap.mae.value, gap.mae.lower, gap.mae.upper, seconds, classes})
            row << spellNumber(value);
    }
    return sheet;
}

Sheet perClassSheet(const Comparison& comparison, const Classes& scored) {
    Sheet sheet{{"class", "n"}};
    for (const ModelKind kind : std::views::keys(comparison.main.trials))
        sheet.header << modelKey(kind) + "_rmse";
    for (const ReactionClass* leaf : scored.leaves()) {
        QStringList& row =
            sheet.rows.emplace_back(QStringList{scored.fullName(*leaf), QString::number(leaf->fit().size())});
        for (const ModelKind kind : std::views::keys(comparison.main.trials))
            row << spellNumber(scoreTrial(comparison.main, kind, scored.seen(), leaf->rows).rmse);
    }
    return sheet;
}

Sheet perClassTable(const Comparison& comparison, const Classes& scored) {
    Sheet sheet = perClassSheet(comparison, scored);
    sheet.header = {Text::tr("Class"), QStringLiteral("n")};
    std::ranges::transform(std::views::keys(comparison.main.trials), std::back_inserter(sheet.header), modelName);
    for (QStringList& cells : sheet.rows)
        for (QString& cell : cells | std::views::drop(2))
            cell = scored.seen().shown(parseNumber(cell));
    return sheet;
}

} // namespace barrierlab
