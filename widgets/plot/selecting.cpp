#include "widgets/plot/selecting.h"

#include <algorithm>
#include <iterator>

namespace barrierlab {

std::vector<int> sortedOnce(std::vector<int> rows) {
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
}

std::vector<int> selectionAfter(const std::vector<int>& selection, const std::vector<int>& rows,
                                Qt::KeyboardModifiers modifiers) {
    std::vector<int> result;
    if (modifiers & Qt::ControlModifier)
        std::ranges::set_symmetric_difference(selection, rows, std::back_inserter(result));
    else if (modifiers & Qt::ShiftModifier)
        std::ranges::set_union(selection, rows, std::back_inserter(result));
    else
        result = rows;
    return result;
}

void paintFocusAndOutline(QPainter& painter, const QWidget& view, const QPolygonF& outline) {
    QColor accent = view.palette().color(QPalette::Active, QPalette::Highlight);
    painter.setPen(accent);
    if (view.hasFocus() && view.window()->testAttribute(Qt::WA_KeyboardFocusChange))
        painter.drawRect(QRectF(view.rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    accent.setAlphaF(0.15F);
    painter.setBrush(accent);
    painter.drawPolygon(outline.translated(0.5, 0.5), Qt::WindingFill);
}

} // namespace barrierlab
