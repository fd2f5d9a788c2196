// Jorner et al.'s Figure 4: the reactions laid out by their features.

#include "core/base/text.h"
#include "core/learn/design.h"
#include "core/learn/reduction.h"
#include "core/study/colouring.h"

#include <numeric>

namespace barrierlab {
namespace {

/// For each dimension the coordinates of the usable rows, and last the share of the variance that each explains.
StoredTrials::Numbers layOut(const Inquiry& inquiry, bool supervised, int dimensions) {
    constexpr int plsComponents = 5;
    const Progress early = inquiry.progress.part(0, 0.2), late = inquiry.progress.part(0.2, 1);
    const Models models(inquiry.scored, inquiry.scheme.seed, inquiry.learning());
    const Design design = models.kernels(early).design(inquiry.kept, inquiry.seen.usableRows(), usualFragments, early);
    if (design.queries.cols() == 0)
        throw Error(Text::tr("None of these features varies, so there is nothing to map."));
    const auto [scores, explained] =
        supervised ? PrincipalComponents{umap(
                         Pls(design.training.x, design.training.y, plsComponents, early).scores(design.queries),
                         dimensions, inquiry.scheme.seed, late)}
                   : principalComponents(design.queries, dimensions, late);
    StoredTrials::Numbers numbers;
    for (const auto& column : scores.colwise())
        numbers.emplace_back(column.begin(), column.end());
    numbers.emplace_back(explained.begin(), explained.end());
    return numbers;
}

Figure sideView(const Cloud& cloud, const Observations& seen, int across, int up) {
    Figure figure{.x = {cloud.axes[across]}, .y = {cloud.axes[up]}};
    std::map<int, PointLayer> layers; // Grey comes first, and so lies beneath.
    PointLayer excluded{.excluded = true};
    for (const Cloud::Point& point : cloud.points)
        (seen.kept(point.row) ? layers[point.style] : excluded)
            .points.push_back({point.at[across], point.at[up], point.row});
    for (auto& [style, layer] : layers)
        figure.points.push_back({std::move(layer.points), style});
    figure.points.push_back(std::move(excluded));
    figure.series = {cloud.legend.begin(), cloud.legend.end()};
    return figure;
}

} // namespace

StudyResult mapStudy(const Inquiry& inquiry) {
    const Observations& seen = inquiry.seen;
    const bool supervised = inquiry.setting("method") == u"umap";
    const int dimensions = inquiry.setting("3d").isEmpty() ? 2 : 3;
    const Colouring colouring = colourBy(inquiry.setting("colour-by"), inquiry.analysis.shown());
    const auto numbers = inquiry.remembered(QStringLiteral("%1 in %2D").arg(inquiry.setting("method")).arg(dimensions),
                                            [&] { return layOut(inquiry, supervised, dimensions); });

    Cloud cloud{.legend = colouring.legend};
    StudyTable table{"coordinates",
                     Text::tr("Coordinates"),
                     Text::tr("Each reaction's coordinates."),
                     {{"id", Text::tr("Reaction")}}};
    table.listsReactions = true;
    for (int axis = 0; axis < dimensions; ++axis) {
        cloud.axes[axis] =
            supervised
                ? Text::tr("UMAP %1").arg(axis + 1)
                : Text::tr("PC %1 (%2%)").arg(QString::number(axis + 1), shown(100 * numbers.back().at(axis), 0));
        table.headings.push_back({QString(QChar(u'x' + axis)), cloud.axes[axis], 3});
    }
    for (const int row : seen.usableRows()) {
        Cloud::Point point{.row = row, .style = colouring.styles[row]};
        for (int axis = 0; axis < dimensions; ++axis)
            point.at[axis] = numbers.at(axis).at(cloud.points.size());
        cloud.points.push_back(point);
        table.rows.push_back(
            {inquiry.scored.project().rowName(row), {point.at.begin(), point.at.begin() + dimensions}});
    }

    StudyResult finding{{sideView(cloud, seen, 0, 1)}, {std::move(table)}};
    Figure& front = finding.figures[0];
    front.title = colouring.title;
    for (const auto& [style, name] : cloud.legend)
        front.legend.push_back({name, Swatch::Marker, style});
    front.lead = (supervised ? Text::tr("UMAP of five PLS components (n = %1; features: %2).")
                             : Text::tr("Principal components (n = %1; features: %2)."))
                     .arg(QString::number(cloud.points.size()), inquiry.features());
    finding.verdict =
        supervised
            ? Text::tr("PLS has seen the barriers, so a trend in them here is no evidence that they can be predicted.")
            : Text::tr("These components hold %1% of the features' variance.")
                  .arg(shown(100 * std::reduce(numbers.back().begin(), numbers.back().end()), 0));
    if (dimensions == 3) {
        finding.figures.insert(finding.figures.end(), {sideView(cloud, seen, 0, 2), sideView(cloud, seen, 1, 2)});
        finding.cloud = std::move(cloud);
    }
    return finding;
}

} // namespace barrierlab
