// Kammeraad et al.'s Table 1 and Figure 6: Evans-Polanyi lines against one-hot models, type by type.

#include "core/base/text.h"
#include "core/figure/labels.h"
#include "core/figure/parity_figure.h"
#include "core/figure/swarm.h"
#include "core/study/inquiry.h"

#include <ranges>

namespace barrierlab {
namespace {

const std::vector rivals{ModelKind::Lines, ModelKind::Lssvm, ModelKind::Nn};
constexpr int listedTypes = 10, smallestType = 3;

Figure errorSwarms(const Inquiry& inquiry, const Round& round, const std::vector<int>& rows) {
    const Observations& seen = inquiry.seen;
    Figure figure{.y = {withUnit(Text::tr("Absolute error"), seen.unit)}};
    for (const ModelKind kind : rivals) {
        const double place = figure.x.categories.size(), mean = scoreTrial(round, kind, seen, rows).mae;
        figure.x.categories << modelName(kind);
        figure.series[modelStyle(kind)] = modelName(kind);
        PointLayer& layer = figure.points.emplace_back(PointLayer{.style = modelStyle(kind)});
        for (const int row : rows)
            layer.points.push_back({0, std::abs(seen.y[row] - round.trials.at(kind).heldOut[row].value), row});
        swarm(layer.points, place);
        figure.curves.push_back({{place - swarmReach, place + swarmReach}, {mean, mean}, modelStyle(kind)});
    }
    figure.caption = Text::tr("Held-out errors of the %1 reactions in types of three or more, with their means (%2).")
                         .arg(QString::number(rows.size()), describeScheme(inquiry.scheme));
    return figure;
}

/// `types` has a row for each type, whose values from the third on are the rivals' errors.
Figure errorsByType(const Inquiry& inquiry, const StudyTable& types) {
    Figure figure{
        .x = {Text::tr("Type, by size")}, .y = {withUnit(Text::tr("RMSE"), inquiry.seen.unit)}, .guides = {{}}};
    for (std::size_t type = 0; type < types.rows.size(); ++type)
        figure.x.categories << QString::number(type + 1);
    for (std::size_t model = 0; model < rivals.size(); ++model) {
        const int style = modelStyle(rivals[model]);
        figure.legend.push_back({figure.series[style] = modelName(rivals[model]), Swatch::Marker, style});
        figure.points.push_back({.style = style});
        for (std::size_t type = 0; type < types.rows.size(); ++type)
            figure.points.back().points.push_back({type + 0.2 * (model - 1.0), types.rows[type].values[2 + model]});
    }
    figure.caption =
        Text::tr("The same for each of the largest types. The machines see one-hot atom types and the x axis.");
    return figure;
}

} // namespace

StudyResult linesAndMachinesStudy(const Inquiry& inquiry) {
    const Observations& seen = inquiry.seen;
    StudyResult finding;
    const Round round =
        inquiry.compare(rivals, {{"one-hot"}, inquiry.learning().clips}, finding.notes, inquiry.progress);
    const Classes types = inquiry.scored.unsplit();
    StudyTable table{
        "types",
        Text::tr("RMSE by type"),
        Text::tr("Held-out RMSE of the largest types, in %1 (%2). \"Lines, LOO\" leaves out one row at a time.")
            .arg(seen.unitLabel(), inquiry.basis()),
        {{"type", Text::tr("Type")}, {"n", "n", 0}, {"lines_loo", Text::tr("Lines, LOO")}}};
    for (const ModelKind kind : rivals)
        table.headings.push_back({modelKey(kind), modelName(kind)});
    const auto addRow = [&](const QString& name, const std::vector<int>& rows) {
        double squares = 0;
        for (const int row : rows)
            squares += std::pow(seen.y[row] - types.heldOut(row), 2);
        table.rows.push_back({name, {1.0 * rows.size(), std::sqrt(squares / rows.size())}, rows});
        for (const ModelKind kind : rivals)
            table.rows.back().values.push_back(scoreTrial(round, kind, seen, rows).rmse);
    };
    std::vector<int> listed, common;
    for (const ReactionClass* type : types.leaves()) {
        const std::vector<int> rows = seen.keptOf(type->rows);
        if (std::ssize(rows) < smallestType)
            continue;
        common.insert(common.end(), rows.begin(), rows.end());
        if (std::ssize(table.rows) < listedTypes) {
            listed = common;
            addRow(QStringLiteral("%1. %2").arg(QString::number(table.rows.size() + 1), types.name(*type)), rows);
        }
    }
    if (common.empty())
        throw Error(Text::tr("No type has three reactions."));
    finding.figures = {errorSwarms(inquiry, round, common), errorsByType(inquiry, table)};
    addRow(Text::tr("These together"), listed);
    const std::vector<double>& total = table.rows.back().values;
    finding.verdict =
        Text::tr("On these types the RMSE is %1 %2 for the lines, %3 for the LS-SVM and %4 for the network.")
            .arg(seen.shown(total[2]), seen.unitLabel(), seen.shown(total[3]), seen.shown(total[4]));
    finding.verdict += inquiry.pooledAlike();
    finding.tables = {table};
    return finding;
}

} // namespace barrierlab
