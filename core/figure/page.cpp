#include "core/figure/page.h"

#include "core/base/text.h"
#include "core/figure/labels.h"
#include "core/figure/plot_kinds.h"
#include "core/figure/ranges.h"
#include "core/figure/sketches.h"
#include "core/project/open.h"

#include <ranges>

namespace barrierlab {
namespace {

constexpr std::size_t mostPins = 12;

void edit(Axis& axis, const AxisSpec& spec, Range fitted) {
    if (!spec.holdsFor(axis.title.plain()))
        return;
    if (spec.low || spec.high) {
        axis.range = {spec.low.value_or(fitted.low), spec.high.value_or(fitted.high)};
        if (!(axis.range->span() > 0) || !known(axis.range->span()))
            throw Error(Text::tr("An axis cannot run from %1 to %2.")
                            .arg(shownBriefly(axis.range->low), shownBriefly(axis.range->high)));
    }
    if (spec.title)
        axis.title = withSymbols(*spec.title);
}

/// A pin has an effect only while its row is among the plot's points.
void addPins(Figure& figure, const Project& project, const PlotSpec& spec) {
    if (spec.pins.size() > mostPins)
        throw Error(Text::tr("At most %1 reactions can be pinned to one plot.").arg(mostPins));
    for (const PointLayer& layer : figure.points)
        for (const Point& point : layer.points)
            if (const auto pin = spec.pins.find(point.row); pin != spec.pins.end())
                figure.pins.push_back(
                    {point, reactionSketch(project, point.row, {10, 9}), project.rowName(point.row), pin->second});
}

std::ptrdiff_t pointsOutside(const Figure& figure) {
    const Viewport view = fittedViewport(figure).value_or(Viewport());
    return std::ranges::count_if(
        figure.points | std::views::transform(&PointLayer::points) | std::views::join, [&](const Point& point) {
            return point.x < view.x.low || point.x > view.x.high || point.y < view.y.low || point.y > view.y.high;
        });
}

void edit(PagePlot& plot, const PlotSpec& spec, const Project& project, bool alone) {
    Figure& figure = plot.figure;
    const auto fitted = fittedViewport(figure);
    if (!fitted)
        throw Error(figure.placeholder.isEmpty() ? Text::tr("There is nothing to plot.") : figure.placeholder);
    plot.ownTitle = figure.title;
    plot.ownX = figure.x;
    plot.ownY = figure.y;
    if (spec.title && alone && (!spec.titleBasis || spec.titleBasis == figure.title.plain()))
        figure.title = withSymbols(*spec.title);
    edit(figure.x, spec.x, fitted->x);
    edit(figure.y, spec.y, fitted->y);
    if (figure.equalAxes && figure.x.range != plot.ownX.range && figure.y.range == plot.ownY.range)
        figure.y.range = figure.x.range;
    figure.equalAxes &= figure.x.range == figure.y.range;
    if (const auto cropped = pointsOutside(figure);
        cropped > 0 && (figure.x.range != plot.ownX.range || figure.y.range != plot.ownY.range))
        figure.caption += u' ' + Text::tr("Points outside the axes, which count in all figures: %1.").arg(cropped);
    figure.colours = spec.colours;
    if (!spec.legend)
        figure.legend.clear();
    if (spec.legends.contains(plot.part))
        figure.legendPlace = spec.legends.at(plot.part);
    if (plot.ofReactions)
        addPins(figure, project, spec);
}

/// At 7 pt, a plot is at least 52 mm wide, or 40 if it is square. The last row is as full as it can be.
int columnsFor(const Page& page) {
    const int plots = static_cast<int>(page.plots.size());
    const bool square = std::ranges::all_of(page.plots, [](const PagePlot& plot) { return plot.figure.equalAxes; });
    const int columns =
        std::clamp(static_cast<int>(page.paper.width / ((square ? 5.8 : 7.5) * page.paper.fontSize)), 1, plots);
    const int rows = (plots + columns - 1) / columns;
    return (plots + rows - 1) / rows;
}

QString letterOf(int index, QString like) {
    const QChar first = like.contains(u'a') ? u'a' : u'A';
    const auto letter = [&](int step) { return QString(QChar(first.unicode() + step)); };
    return like.replace(first, (index < 26 ? QString() : letter(index / 26 - 1)) + letter(index % 26));
}

QString captionOf(const Page& page, const Project& project) {
    QStringList said, remarks;
    for (const PagePlot& plot : page.plots) {
        said << plot.figure.lead;
        remarks += plot.figure.remarks;
        if (plot.figure.caption.isEmpty())
            continue;
        if (!plot.letter.isEmpty())
            said << (plot.letter.startsWith(u'(') ? plot.letter : plot.letter + u',');
        said << plot.figure.caption;
    }
    remarks.removeDuplicates();
    said += remarks;
    const auto any = [&](auto test) { return std::ranges::any_of(page.plots, test, &PagePlot::figure); };
    if (!project.roles.reaction.isEmpty() &&
        any([](const Figure& one) { return !one.scheme.svg.isEmpty() || !one.pins.empty(); }))
        said << Text::tr(
            "Bonds that break are orange, those that form blue, and those that change their order violet.");
    if (any([](const Figure& one) { return one.scheme.countsNeighbours; }))
        said << Text::tr("In a scheme, a raised digit counts the atom's neighbours in the reactants.");
    return (said << noticeFor(project)).join(u' ').simplified();
}

} // namespace

Page compose(const Analysis& analysis, const FigureSpec& spec, const Progress& progress) {
    checkPaper(spec.paper);
    const Project& project = analysis.project();
    Page page{spec.name, {}, spec.paper};
    const FoldScheme folds = schemeNamed(spec.folds, project.data->table, spec.seed);
    for (int at = 0, count = static_cast<int>(spec.plots.size()); at < count; ++at) {
        const PlotKind kind = plotKind(spec.plots[at].kind);
        std::vector<Figure> figures =
            kind.make({analysis, spec.plots[at], folds, progress.part(1.0 * at / count, (at + 1.0) / count)});
        for (int part = 0; Figure& figure : figures) {
            PagePlot& plot = page.plots.emplace_back(std::move(figure), QString(), at, part++,
                                                     (kind.uses & PlotKind::Reactions) != 0);
            edit(plot, spec.plots[at], project, !(kind.uses & PlotKind::Several));
        }
        if (page.plots.size() > mostPlots)
            throw Error(Text::tr("A figure can hold at most %1 plots.").arg(mostPlots));
    }
    const int count = static_cast<int>(page.plots.size());
    if (count == 0)
        throw Error(Text::tr("There is nothing to plot."));
    page.paper.columns = spec.paper.columns > 0 ? std::min(spec.paper.columns, count) : columnsFor(page);
    for (int at = 0; at < count && count > 1; ++at)
        page.plots[at].letter = letterOf(at, spec.paper.letters);
    page.caption = captionOf(page, project);
    return page;
}

FigureSpec newFigure(const Analysis& analysis, std::vector<PlotSpec> plots) {
    const bool several = plots.size() > 1 || (plotKind(plots.at(0).kind).uses & PlotKind::Several) != 0;
    FigureSpec figure{.plots = std::move(plots), .paper = paperPresets()[several].paper};
    const std::vector<FigureSpec>& saved = analysis.project().figures;
    for (int number = 1; figure.name.isEmpty() || std::ranges::count(saved, fileStem(figure), fileStem) > 0; ++number)
        figure.name = Text::tr("Figure %1").arg(number);
    return figure;
}

FigureSpec tiedToAxes(FigureSpec spec, const Page& page) {
    for (const PagePlot& plot : page.plots) {
        PlotSpec& own = spec.plots[plot.spec];
        for (const auto& [edits, axis] : {std::pair(&own.x, &plot.ownX), std::pair(&own.y, &plot.ownY)})
            if (*edits != AxisSpec() && !edits->basis)
                edits->basis = axis->title.plain();
        if (own.title && !own.title->isEmpty() && !own.titleBasis)
            own.titleBasis = plot.ownTitle.plain();
    }
    return spec;
}

} // namespace barrierlab
