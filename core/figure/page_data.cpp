#include "core/figure/page.h"
#include "core/io/numbers.h"

namespace barrierlab {

Sheet pageData(const Page& page, const Project& project) {
    Sheet sheet{{"plot", "title", "element", "series", "id", "x", "y", "lower", "upper", "x_quantity", "y_quantity"}};
    for (int number = 1; const PagePlot& plot : page.plots) {
        const Figure& figure = plot.figure;
        const QString name = plot.letter.isEmpty() ? QString::number(number++) : plot.letter,
                      title = figure.title.plain(), xTitle = plot.ownX.title.plain(), yTitle = plot.ownY.title.plain();
        const auto add = [&](const char* element, int style, const QString& id, std::array<double, 4> values) {
            QStringList& row = sheet.rows.emplace_back(QStringList{
                name, title, element, figure.series.contains(style) ? figure.series.at(style) : QString(), id});
            std::ranges::transform(values, std::back_inserter(row), [](double value) { return spellNumber(value); });
            row << xTitle << yTitle;
        };
        for (const PointLayer& layer : figure.points)
            for (const Point& point : layer.points) {
                const double error = point.error > 0 ? point.error : missing;
                add(layer.excluded ? "excluded point" : "point", layer.excluded ? neutral - 1 : layer.style,
                    point.row >= 0 && plot.ofReactions ? project.rowName(point.row)
                    : point.row >= 0 ? QString()
                                     : figure.y.categories.value(std::lround(point.y),
                                                                 figure.x.categories.value(std::lround(point.x))),
                    {point.x, point.y, point.y - error, point.y + error});
            }
        for (const Curve& curve : figure.curves)
            for (std::size_t at = 0; at < curve.x.size(); ++at)
                add("line", curve.style, {}, {curve.x[at], curve.y[at], missing, missing});
        for (const Band& band : figure.bands)
            for (std::size_t at = 0; at < band.x.size(); ++at)
                add(band.faint ? "outer band" : "band", band.style, {},
                    {band.x[at], missing, band.low[at], band.high[at]});
        for (const BarLayer& layer : figure.bars) // Its lower and upper are along x.
            for (const Bar& bar : layer.bars) {
                const double middle = (bar.left + bar.right) / 2;
                add("bar", layer.style,
                    figure.y.categories.value(std::lround(bar.top), figure.x.categories.value(std::lround(middle))),
                    {middle, bar.top, bar.left, bar.right});
            }
    }
    return sheet;
}

} // namespace barrierlab
