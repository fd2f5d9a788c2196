// Jorner et al.'s Figure 12: whether DModX and the Gaussian process's deviation tell which predictions to trust.

#include "core/base/text.h"
#include "core/figure/labels.h"
#include "core/learn/collinearity.h"
#include "core/learn/design.h"
#include "core/learn/reduction.h"
#include "core/study/inquiry.h"

#include <boost/math/distributions/normal.hpp>
#include <ranges>

namespace barrierlab {
namespace {

struct Doubted {
    int row;
    double deviation, distance, error; ///< The error is absolute.
};

/// How many standard deviations to either side hold this share of a normal distribution.
double deviationsFor(double share) {
    return quantile(boost::math::normal(), 0.5 + share / 2);
}

std::vector<double> heldOutDistances(const Inquiry& inquiry, const Round& round, const Progress& progress) {
    const Models models(inquiry.scored, inquiry.scheme.seed, inquiry.learning());
    const Model distance = [&](RowSpan training, RowSpan queries, const Progress& part) {
        const Design design = models.kernels(part).design(training, queries, usualFragments, part);
        std::vector<Prediction> distances;
        for (const double value : Pls(design.training.x, design.training.y, 2, part).distances(design.queries))
            distances.push_back({value});
        return distances;
    };
    std::vector<double> distances;
    std::ranges::transform(crossValidate(distance, round.folds->folds, inquiry.seen.y.size(), progress),
                           std::back_inserter(distances), &Prediction::value);
    return distances;
}

/// The mean error of the surest 5%, 6%, ... 100% of the rows.
Curve accuracyAveraging(std::vector<Doubted> rows, double Doubted::* doubt, int style) {
    std::ranges::sort(rows, {}, [&](const Doubted& one) { return std::pair(one.*doubt, mix(0, one.row)); });
    Curve curve{.style = style};
    std::size_t taken = 0;
    double sum = 0;
    for (int percent = 5; percent <= 100; ++percent) {
        for (; taken * 100 < percent * rows.size(); ++taken)
            sum += rows[taken].error;
        curve.x.push_back(percent);
        curve.y.push_back(sum / taken);
    }
    return curve;
}

double rankCorrelation(const std::vector<Doubted>& rows, double Doubted::* doubt) {
    Eigen::MatrixXd table(rows.size(), 2);
    for (std::size_t at = 0; at < rows.size(); ++at)
        table.row(at) << rows[at].*doubt, rows[at].error;
    return (table.colwise().maxCoeff() - table.colwise().minCoeff()).minCoeff() > 0 ? spearman(table)(0, 1) : missing;
}

void addAveraging(StudyResult& finding, const std::vector<Doubted>& rows, const Observations& seen) {
    Figure figure{.x = {Text::tr("Surest reactions (%)")}, .y = {withUnit(Text::tr("MAE"), seen.unit)}, .guides = {{}}};
    StudyTable table{"measures",
                     Text::tr("Measures of doubt"),
                     Text::tr("How well each measure of doubt ranks the absolute errors (Spearman's ρ), and the MAE in "
                              "%1 of the reactions that it trusts most.")
                         .arg(seen.unitLabel()),
                     {{"name", Text::tr("Measure")},
                      {"spearman", "ρ", 2},
                      {"mae_surest_half", Text::tr("Surest half")},
                      {"mae", Text::tr("All")}}};
    for (const auto& [name, doubt, style] : {std::tuple(Text::tr("GPR deviation"), &Doubted::deviation, 2),
                                             {Text::tr("DModX"), &Doubted::distance, 1},
                                             {Text::tr("Best possible"), &Doubted::error, neutral}}) {
        const Curve& curve = figure.curves.emplace_back(accuracyAveraging(rows, doubt, style));
        figure.legend.push_back({figure.series[style] = name, Swatch::Line, style});
        table.rows.push_back({name, {rankCorrelation(rows, doubt), curve.y[50 - 5], curve.y.back()}});
    }
    figure.caption = Text::tr("The GPR's mean absolute error as reactions are added from the surest on.");
    for (const StudyTable::Row& row : table.rows | std::views::take(2))
        finding.verdict +=
            (row.values[0] > 2 / std::sqrt(rows.size())
                 ? Text::tr("%1 tells something: the surest half has an MAE of %2 %3, against %4.")
                       .arg(row.name, seen.shown(row.values[1]), seen.unitLabel(), seen.shown(row.values[2]))
                 : Text::tr("%1 is no guide here.").arg(row.name)) +
            u' ';
    finding.figures.push_back(figure);
    finding.tables.push_back(table);
}

void addCalibration(StudyResult& finding, const std::vector<Doubted>& rows) {
    Figure figure{.x = {Text::tr("Interval (%)"), Range{0, 104}},
                  .y = {Text::tr("Barriers within it (%)"), Range{0, 104}},

                  .guides = {{Guide::Diagonal}},
                  .points = {{.style = 2}},
                  .series = {{2, modelName(ModelKind::Gpr)}}};
    StudyTable table{"calibration",
                     Text::tr("Calibration"),
                     Text::tr("The share of the barriers that the GPR's intervals hold, in %."),
                     {{"interval", Text::tr("Interval (%)")}, {"covered", Text::tr("Within it (%)"), 1}}};
    for (const int percent : {10, 20, 30, 40, 50, 60, 70, 80, 90, 95, 99}) {
        const double reach = deviationsFor(percent / 100.0);
        const double covered =
            100.0 *
            std::ranges::count_if(rows, [&](const Doubted& one) { return one.error <= reach * one.deviation; }) /
            rows.size();
        figure.points[0].points.push_back({1.0 * percent, covered});
        table.rows.push_back({QString::number(percent), {covered}});
    }
    finding.verdict += Text::tr("The 95% intervals hold %1%, and the 50% ones %2%.")
                           .arg(shown(table.rows[9].values[0], 1), shown(table.rows[4].values[0], 1));
    figure.caption =
        Text::tr("Calibration of normal intervals with that deviation; above the diagonal they are too wide.");
    finding.figures.push_back(figure);
    finding.tables.push_back(table);
}

} // namespace

StudyResult applicabilityStudy(const Inquiry& inquiry) {
    const Observations& seen = inquiry.seen;
    StudyResult finding;
    const Round round =
        inquiry.compare({ModelKind::Gpr}, inquiry.learning(), finding.notes, inquiry.progress.part(0, 0.9));
    const std::vector<double> distances =
        StoredTrials(inquiry.scored, round, inquiry.learning())
            .remembered(
                "DModX",
                [&] { return StoredTrials::Numbers{heldOutDistances(inquiry, round, inquiry.progress.part(0.9, 1))}; })
            .at(0);

    Figure scatter{.x = {Text::tr("DModX")},
                   .y = {withUnit(Text::tr("GPR deviation"), seen.unit)},
                   .points = {{.style = 0}, {.style = 1}},
                   .series = {{0, Text::tr("Within its 95% interval")}, {1, Text::tr("Outside its 95% interval")}}};
    std::vector<Doubted> rows;
    for (const int row : inquiry.kept) {
        const auto [value, lower, upper] = round.trials.at(ModelKind::Gpr).heldOut[row];
        const Doubted one{row, (upper - lower) / (2 * deviationsFor(0.95)), distances.at(row),
                          std::abs(seen.y[row] - value)};
        if (!known(one.deviation + one.distance))
            continue;
        rows.push_back(one);
        scatter.points[seen.y[row] < lower || seen.y[row] > upper].points.push_back({one.distance, one.deviation, row});
    }
    if (rows.empty())
        throw Error(Text::tr("The GPR gives no intervals for these reactions."));
    scatter.legend = {{Text::tr("Missed by its interval"), Swatch::Marker, 1}};
    scatter.caption = Text::tr("Two measures of doubt for each held-out reaction: the distance to a PLS model of two "
                               "components, and the GPR's standard deviation (%1; features: %2).")
                          .arg(inquiry.basis(), inquiry.features());
    finding.figures = {scatter};
    addAveraging(finding, rows, seen);
    addCalibration(finding, rows);
    return finding;
}

} // namespace barrierlab
