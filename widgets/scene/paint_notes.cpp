#include "widgets/scene/paint_notes.h"

#include "core/base/text.h"
#include "widgets/plot/legend.h"
#include "widgets/plot/paint_text.h"

#include <algorithm>

namespace barrierlab {
namespace {

/// Keeps text readable over whatever is behind it.
void paintVeil(QPainter& painter, const QRectF& box, const Theme& theme) {
    QColor veil = theme.paper;
    veil.setAlphaF(0.75F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(veil);
    painter.drawRoundedRect(box.adjusted(-2, 0, 2, 0), 3, 3);
    painter.setPen(theme.ink);
}

void paintKeys(QPainter& painter, const std::vector<Scene::Key>& keys, QSizeF size, const Theme& theme) {
    Figure figure;
    for (const Scene::Key& key : keys)
        figure.legend.push_back({key.text, Swatch::Marker});
    const auto cells = legendAbove(figure, {6, 6, size.width() - 12, 3.5 * theme.lineHeight()}, theme).cells;
    for (size_t i = 0; i < cells.size(); ++i) {
        const QRectF& cell = cells[i];
        paintVeil(painter, cell, theme);
        if (i + 1 == cells.size() && i + 1 < keys.size()) {
            paintText(painter, cell, Qt::AlignLeft, Text::tr("%1 more").arg(keys.size() - i), theme.font);
            break;
        }
        paintText(painter, cell.adjusted(swatchWidth, 0, 0, 0), Qt::AlignLeft, keys[i].text, theme.font);
        painter.setPen(Qt::NoPen);
        painter.setBrush(keys[i].colour);
        painter.drawEllipse(QPointF(cell.left() + swatchWidth / 2, cell.center().y()), 4.5, 4.5);
    }
}

} // namespace

void paintRing(QPainter& painter, const Scene::Ball& ball, const QMatrix4x4& toPixels, float scale,
               const Theme& theme) {
    const double radius = scale * ball.radius + 2.5;
    painter.setPen(QPen(theme.ink, 1.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(toPixels.map(ball.at).toPointF(), radius, radius);
}

void paintNotes(QPainter& painter, const Scene& scene, const SceneCamera& camera, QSizeF size, const Theme& theme) {
    painter.setRenderHint(QPainter::Antialiasing);
    const QMatrix4x4 toPixels = camera.toPixels(size);
    for (const Scene::Ball& ball : scene.balls)
        if (ball.ringed)
            paintRing(painter, ball, toPixels, camera.ballScale(scene, size), theme);
    for (const Scene::Label& label : scene.labels) {
        QRectF box(0, 0, std::min(textWidth(label.text, theme.font) + 2, size.width() / 2), theme.lineHeight());
        box.moveCenter(toPixels.map(label.at).toPointF());
        if (!QRectF({}, size).contains(box.center()))
            continue;
        box.moveLeft(std::clamp(box.left(), 0.0, size.width() - box.width()));
        paintVeil(painter, box, theme);
        paintText(painter, box, Qt::AlignHCenter, label.text, theme.font);
    }
    paintKeys(painter, scene.legend, size, theme);
}

} // namespace barrierlab
