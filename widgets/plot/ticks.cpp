#include "widgets/plot/ticks.h"

#include <algorithm>

namespace barrierlab {
namespace {

void elide(Ticks& ticks, double width, const QFontMetricsF& metrics) {
    for (QString& label : ticks.labels)
        label = metrics.elidedText(label, Qt::ElideRight, width);
}

bool showsCounts(const Figure& figure) {
    return !figure.bars.empty() && figure.points.empty() && std::ranges::all_of(figure.bars, [](const BarLayer& layer) {
        return std::ranges::all_of(layer.bars, [](const Bar& bar) { return bar.top == std::round(bar.top); });
    });
}

/// Ticks at least `spacing` apart on an axis of this length, unless that would leave fewer than two.
Ticks numberTicks(Range range, double length, double spacing, double minimumStep = 0) {
    const double step = range.span() / std::clamp(length / spacing, 2.0, 9.0);
    const Ticks ticks = roundTicks(range, std::max(step, minimumStep));
    return ticks.values.size() >= 2 ? ticks : roundTicks(range, std::max(step / 2, minimumStep));
}

} // namespace

double widest(const Ticks& ticks, const QFontMetricsF& metrics) {
    double width = 0;
    for (const QString& label : ticks.labels)
        width = std::max(width, metrics.horizontalAdvance(label));
    return width;
}

Ticks horizontalTicks(const Axis& axis, Range range, double length, const Theme& theme) {
    const QFontMetricsF metrics(theme.font);
    const double line = theme.lineHeight();
    if (axis.categories.isEmpty()) {
        const double labelWidth = widest(numberTicks(range, length, 2 * line), metrics);
        return numberTicks(range, length, std::max(2 * line, labelWidth + 0.8 * line));
    }
    const double unit = length / range.span();
    Ticks ticks = categoryTicks(axis.categories, range, 1.5 * line / unit);
    if (!theme.print)
        elide(ticks, unit * (ticks.values.size() > 1 ? ticks.values[1] - ticks.values[0] : 1) - 4, metrics);
    return ticks;
}

Ticks verticalTicks(const Figure& figure, Range range, const QRectF& room, const Theme& theme) {
    const double line = theme.lineHeight();
    if (figure.y.categories.isEmpty())
        return numberTicks(range, room.height(), 1.6 * line, showsCounts(figure) ? 1 : 0);
    Ticks ticks = categoryTicks(figure.y.categories, range, line * range.span() / room.height());
    if (!theme.print)
        elide(ticks, room.width() / 2, QFontMetricsF(theme.font));
    return ticks;
}

} // namespace barrierlab
