#include "widgets/controls/card.h"

#include "widgets/controls/labels.h"

namespace barrierlab {

QColor cardTint(const QPalette& palette, QStyle::State state) {
    QColor tint = palette.color(QPalette::Active, QPalette::Highlight);
    tint.setAlpha(state & QStyle::State_Selected ? 56 : state & QStyle::State_MouseOver ? 20 : 0);
    return tint;
}

void paintCardBackground(QPainter& painter, const QStyleOptionViewItem& option) {
    painter.fillRect(option.rect, cardTint(option.palette, option.state));
    painter.setPen(option.palette.color(QPalette::Text));
}

void paintWrapped(QPainter& painter, const QRect& rect, const QString& text, Qt::Alignment alignment) {
    const QFontMetrics metrics = painter.fontMetrics();
    QStringList lines;
    for (const QString& word : text.split(u' ')) {
        const bool last = (lines.size() + 1) * metrics.height() > rect.height();
        if (!lines.isEmpty() && (last || metrics.horizontalAdvance(lines.back() + u' ' + word) <= rect.width()))
            lines.back() += u' ' + word;
        else
            lines << word;
    }
    for (QString& line : lines)
        line = metrics.elidedText(line, Qt::ElideRight, rect.width());
    painter.drawText(rect, alignment, lines.join(u'\n'));
}

void paintClassFigures(QPainter& painter, const QRect& rect, const ClassSummary& summary, const QPalette& palette) {
    painter.save();
    QFont small = painter.font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    painter.setFont(small);
    painter.setPen(toneColour(summary.doubtful ? Tone::Doubtful : Tone::Muted, palette));
    paintWrapped(painter, rect.adjusted(0, 0, 0, -3), (summary.doubtful ? "⚠ " : "") + summary.figures);
    QColor colour = palette.color(QPalette::Active, QPalette::Highlight);
    QRectF bar(rect.left(), rect.bottom() - 2, rect.width(), 3);
    colour.setAlpha(36);
    painter.fillRect(bar, colour);
    bar.setWidth(bar.width() * std::min(summary.share, 1.0));
    colour.setAlpha(255);
    painter.fillRect(bar, colour);
    painter.restore();
}

} // namespace barrierlab
