// The plots that judge models and splits over the whole dataset, as they go on paper.

#include "core/analysis/comparison.h"
#include "core/base/text.h"
#include "core/figure/auto_split_figure.h"
#include "core/figure/history_figure.h"
#include "core/figure/labels.h"
#include "core/figure/parity_figure.h"
#include "core/figure/plot_kinds.h"
#include "core/figure/ranges.h"

#include <numeric>
#include <ranges>

namespace barrierlab {
namespace {

/// The models that the spec lists, or else these. Throws Error if none of them can be compared.
Comparison compared(const PlotInputs& inputs, std::vector<ModelKind> models) {
    if (!inputs.spec.variant.isEmpty())
        models = modelsIn(inputs.spec.variant);
    Comparison result = compareModels(inputs.analysis.scored(),
                                      {.models = models, .scheme = inputs.folds, .withUnseen = false}, inputs.progress);
    if (result.main.trials.empty())
        throw Error(result.notes.value(0, Text::tr("There is no model \"%1\".").arg(inputs.spec.variant)));
    return result;
}

QStringList remarksOn(const PlotInputs& inputs, const Comparison& comparison) {
    const Classes& scored = inputs.analysis.scored();
    QStringList said{describeCorrections(scored.project(), scored.seen().usableRows())};
    for (const ModelKind kind : std::views::keys(comparison.main.trials))
        said << explainModel(kind);
    return said + comparison.notes;
}

struct Scored {
    ModelKind kind;
    Metrics kept, withExcluded;
};

Scored scored(const Round& round, ModelKind kind, const Observations& seen) {
    const std::vector<int> rows = seen.usableRows();
    const Metrics kept = scoreTrial(round, kind, seen, rows);
    return {kind, kept, seen.count(RowState::Excluded) > 0 ? scoreTrial(round, kind, seen, rows, AllRows) : kept};
}

/// The value below which this fraction of the sorted ones lies.
double quantile(const std::vector<double>& sorted, double fraction) {
    const double place = fraction * (sorted.size() - 1);
    return std::lerp(sorted[static_cast<std::size_t>(place)], sorted[static_cast<std::size_t>(std::ceil(place))],
                     place - std::floor(place));
}

/// A Gaussian kernel density with Silverman's bandwidth, mirrored about `level`, within the values' own range.
Band violin(const std::vector<double>& sorted, Range shown, double level, int style) {
    constexpr int steps = 160;
    const Range over{std::clamp(shown.low, sorted.front(), sorted.back()),
                     std::clamp(shown.high, sorted.front(), sorted.back())};
    const double width =
        std::max(0.9 * (quantile(sorted, 0.75) - quantile(sorted, 0.25)) / 1.34 * std::pow(sorted.size(), -0.2),
                 std::abs(shown.span()) / steps);
    Band band{.style = style, .outlined = true};
    for (int step = 0; step <= steps; ++step) {
        const double x = band.x.emplace_back(over.low + over.span() * step / steps);
        band.high.push_back(std::transform_reduce(
            std::ranges::lower_bound(sorted, x - 4 * width), std::ranges::upper_bound(sorted, x + 4 * width), 0.0,
            std::plus(), [&](double value) { return std::exp(-0.5 * std::pow((value - x) / width, 2)); }));
    }
    for (const double scale = 0.42 / std::max(std::ranges::max(band.high), 1e-9); double& height : band.high) {
        band.low.push_back(level - scale * height);
        height = level + scale * height;
    }
    return band;
}

} // namespace

std::vector<Figure> parityPlot(const PlotInputs& inputs) {
    const Observations& seen = inputs.analysis.scored().seen();
    const Comparison comparison = compared(inputs, {ModelKind::Gpr});
    const Scored model = scored(comparison.main, comparison.main.trials.begin()->first, seen);
    Figure figure = parityFigures(comparison.main, {&model.kind, 1}, seen, inputs.spec.intervals).front();
    if (figure.points.empty())
        throw Error(Text::tr("%1 predicts no reaction.").arg(modelName(model.kind)));
    const auto [low, high] = *figure.x.range;
    const double kcal = conversion(EnergyUnit::KcalPerMol, seen.unit);
    figure.bands = {{{low, high}, {low - kcal, high - kcal}, {low + kcal, high + kcal}, neutral}};
    figure.series = {{modelStyle(model.kind), modelName(model.kind)}};
    figure.legend = {{.details = {Text::tr("MAE = %1").arg(seen.shown(model.kept.mae)),
                                  Text::tr("RMSE = %1").arg(seen.shown(model.kept.rmse)),
                                  withSymbols("R² = " + shown(model.kept.r2, 3))}}};
    QStringList said{
        Text::tr("Held-out predictions against the given barriers (%1; n = %2; %3), in %4.")
            .arg(modelName(model.kind), QString::number(model.kept.n), describeScheme(inputs.folds), seen.unitLabel())};
    figure.remarks = QStringList(Text::tr("The grey band is ±1 kcal/mol.")) + remarksOn(inputs, comparison);
    if (inputs.spec.intervals && known(model.kept.coverage))
        said << Text::tr("Bars are 95% intervals, which hold %1% of the barriers.")
                    .arg(shown(100 * model.kept.coverage, 1));
    if (const std::size_t stride = errorBarStride(figure.points[0]); inputs.spec.intervals && stride > 1)
        figure.remarks << Text::tr("One bar in %1 is drawn.").arg(stride);
    if (model.withExcluded.n > model.kept.n)
        said
            << Text::tr("Open symbols were excluded; with them the MAE is %1.").arg(seen.shown(model.withExcluded.mae));
    figure.caption = said.join(u' ');
    return {figure};
}

std::vector<Figure> errorPlot(const PlotInputs& inputs) {
    const Observations& seen = inputs.analysis.scored().seen();
    std::vector<ModelKind> usual = usualModels(inputs.analysis.scored().project());
    std::erase(usual, ModelKind::Mean);
    const Comparison comparison = compared(inputs, usual);
    std::vector<std::pair<Scored, std::vector<double>>> models; // From the bottom up.
    double reach = 0;
    QStringList withExcluded;
    for (const ModelKind kind : std::views::keys(comparison.main.trials)) {
        const Scored model = scored(comparison.main, kind, seen);
        std::vector<double> errors;
        for (const int row : seen.keptOf(seen.usableRows()))
            if (const double error = seen.y[row] - comparison.main.trials.at(model.kind).heldOut[row].value;
                known(error))
                errors.push_back(error);
        if (errors.empty())
            continue;
        std::ranges::sort(errors);
        reach = std::max({reach, -quantile(errors, 0.005), quantile(errors, 0.995), 1e-6});
        models.emplace(models.begin(), model, std::move(errors));
        withExcluded << modelName(model.kind) + u' ' + seen.shown(model.withExcluded.mae);
    }
    const Typeset title = withUnit(Text::tr("Given − predicted"), seen.unit);
    const AxisSpec chosen = inputs.spec.x.holdsFor(title.plain()) ? inputs.spec.x : AxisSpec();
    const Range over{chosen.low.value_or(-1.05 * reach), chosen.high.value_or(1.05 * reach)};
    Figure figure{.x = {title, over}, .guides = {{Guide::Vertical, 0}}, .remarks = remarksOn(inputs, comparison)};
    std::ptrdiff_t beyond = 0;
    for (const auto& [model, errors] : models) {
        const double level = figure.y.categories.size();
        const int style = modelStyle(model.kind);
        figure.series[style] = modelName(model.kind);
        figure.y.categories << Text::tr("%1\nMAE %2").arg(modelName(model.kind), seen.shown(model.kept.mae));
        figure.bands.push_back(violin(errors, over, level, style));
        figure.curves.push_back({{quantile(errors, 0.025), quantile(errors, 0.975)}, {level, level}, style});
        figure.bars.push_back({{{quantile(errors, 0.25), quantile(errors, 0.75), level + 0.09, level - 0.09}}, style});
        figure.points.push_back({{{quantile(errors, 0.5), level}}, style});
        beyond += std::ranges::count_if(errors, [&](double error) { return error < over.low || error > over.high; });
    }
    QStringList said{
        Text::tr("Held-out errors of each model (n = %1; %2), in %3.")
            .arg(QString::number(seen.count(RowState::Kept)), describeScheme(inputs.folds), seen.unitLabel()),
        Text::tr("Outlines are kernel densities, each at the same height; symbols are medians; boxes and lines hold "
                 "the middle 50% and 95%.")};
    if (beyond > 0)
        said << Text::tr("Errors beyond the axis, which count in the MAE: %1.").arg(beyond);
    if (const int excluded = seen.count(RowState::Excluded); excluded > 0)
        said << Text::tr("MAE with the %1 excluded: %2.").arg(QString::number(excluded), withExcluded.join(", "));
    figure.caption = said.join(u' ');
    return {figure};
}

std::vector<Figure> autoSplitPlot(const PlotInputs& inputs) {
    const AutoSplit grown(inputs.analysis, inputs.folds.seed, inputs.progress);
    Figure figure = autoSplitFigure(grown, grown.recommended(), inputs.analysis.scored().seen().unit);
    figure.series = {{0, Text::tr("Held-out RMSE")}, {1, Text::tr("chosen")}};
    figure.legend = {{figure.legend.back().text, Swatch::Marker, 1}};
    figure.caption = Text::tr("RMSE of all reactions against the number of classes after automatic splits, which are "
                              "grown afresh in each of five folds. Bars are standard errors.");
    return {figure};
}

std::vector<Figure> historyPlot(const PlotInputs& inputs) {
    Figure figure = historyFigure(inputs.analysis.project().log, inputs.analysis.seen());
    if (figure.points.empty())
        throw Error(Text::tr("Nothing has been decided yet, so the RMSE has no history."));
    figure.series = {{0, Text::tr("Kept rows")}};
    figure.caption = Text::tr("Held-out RMSE of the class lines after each decision, in %1. A step that excludes, "
                              "corrects or locks away rows changes what is scored, so a fall there is no better fit.")
                         .arg(inputs.analysis.seen().unitLabel());
    return {figure};
}

} // namespace barrierlab
