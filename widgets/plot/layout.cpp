#include "widgets/plot/layout.h"

#include "widgets/plot/paint_text.h"
#include "widgets/plot/ticks.h"

#include <QFontMetricsF>
#include <algorithm>

namespace barrierlab {
namespace {

constexpr double tickRoom = 9; // A tick mark and the gap to its label.
constexpr double smallestSide = 20;

/// `legendHeight` is kept free between the title and the axes.
Frame frameOf(const Figure& figure, const QRectF& bounds, const Viewport& view, const Theme& theme,
              double legendHeight) {
    Frame frame{
        .bounds = bounds, .title = figure.title, .xTitle = figure.x.title, .yTitle = figure.y.title, .theme = theme};
    const QFontMetricsF metrics(theme.font);
    const double line = theme.lineHeight();
    constexpr double edge = 6;
    const auto roomFor = [&](const Typeset& text) { return text.empty() ? 0 : line + 3; };

    const double top = edge + std::max(line / 3, roomFor(figure.title) + legendHeight);
    QRectF area = bounds.adjusted(edge, top, -line, -edge - roomFor(figure.x.title) - line - 4);
    area.setHeight(std::max(area.height(), smallestSide));
    frame.yTicks = verticalTicks(figure, view.y, area, theme);
    // There is always room for a short negative label, so that the axis stays put while panning.
    const double labels = std::max(widest(frame.yTicks, metrics), metrics.horizontalAdvance("−0.0"));
    const double left = roomFor(figure.y.title) + labels + tickRoom + 2;
    area.setLeft(area.left() + left);
    area.setWidth(std::max(area.width(), smallestSide));
    if (figure.equalAxes) {
        const double side = std::floor(std::min(area.width(), area.height()));
        area = {std::round(area.center().x() - side / 2), std::round(area.center().y() - side / 2), side, side};
    }
    area = area.toRect();
    frame.projection = {area, view};
    frame.xTicks = horizontalTicks(figure.x, view.x, area.width(), theme);
    if (figure.equalAxes)
        frame.yTicks = horizontalTicks(figure.y, view.y, area.height(), theme);

    const double titleTop = area.top() - legendHeight - roomFor(figure.title);
    frame.titleBox = {area.left(), titleTop, bounds.right() - edge - area.left(), line};
    // A title that is too long for its place under the axis moves left.
    const double halfWidth =
        std::clamp(textWidth(frame.xTitle, theme.font) / 2 + 1,
                   std::min(bounds.right() - area.center().x(), bounds.width() / 2), bounds.width() / 2);
    frame.xTitleBox = {std::min(area.center().x() - halfWidth, bounds.right() - 2 * halfWidth),
                       area.bottom() + line + 7, 2 * halfWidth, line};
    frame.yTitleLeft = area.left() - left;
    return frame;
}

} // namespace

Layout arrange(const Figure& figure, const QRectF& bounds, const Viewport& fitted, const Viewport& view,
               const Theme& theme, LegendPlace preferred) {
    const Frame plain = frameOf(figure, bounds, view, theme, 0);
    if (figure.legend.empty())
        return {plain, {}};
    if (preferred != LegendPlace::Above)
        if (auto legend = legendInside(figure, {plain.projection.area, fitted}, theme, preferred))
            return {plain, std::move(*legend)};

    QRectF room(plain.titleBox.left(), 0, plain.titleBox.width(), 0.35 * bounds.height());
    const double height = legendAbove(figure, room, theme).bounds.height() + 5;
    const Frame frame = frameOf(figure, bounds, view, theme, height);
    room.moveTop(frame.projection.area.top() - height);
    return {frame, legendAbove(figure, room, theme)};
}

} // namespace barrierlab
