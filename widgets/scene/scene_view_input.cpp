// How SceneView answers the mouse and the keyboard.

#include "widgets/plot/selecting.h"
#include "widgets/scene/scene_view.h"

#include <QKeyEvent>
#include <cmath>
#include <utility>

namespace barrierlab {
namespace {

constexpr double degreesPerPixel = 0.45;
constexpr double degreesPerKey = 10;

} // namespace

void SceneView::hover(int ball, QPointF position) {
    if (std::exchange(hovered_, ball) == ball)
        return;
    update();
    Q_EMIT ballHovered(ball, mapToGlobal(position).toPoint());
}

bool SceneView::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::PaletteChange || type == QEvent::FontChange ||
        type == QEvent::DevicePixelRatioChange)
        redraw();
    // During a drag, Escape is ours even if the window has a shortcut for it.
    if (type == QEvent::ShortcutOverride && drag_ && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    if (drag_ && event->buttons() != event->button())
        return;
    drag_ = Drag{event->button() == Qt::LeftButton ? gesture(event->modifiers()) : Gesture::Pan, event->button(),
                 QPolygonF({event->position()})};
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (!drag_) {
        hover(ballAt(position), position);
        return;
    }
    const QPointF step = position - drag_->path.back();
    if (!drag_->moved() && step.manhattanLength() < clickTolerance)
        return;
    drag_->path << position;
    if (drag_->gesture == Gesture::Turn)
        camera_.turn(degreesPerPixel * step);
    else if (drag_->gesture == Gesture::Pan)
        camera_.pan(step, size());
    if (drag_->encloses())
        update();
    else
        redraw();
    hover(-1, position);
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_ || event->button() != drag_->button)
        return;
    const Drag drag = *std::exchange(drag_, std::nullopt);
    update();
    if (drag.encloses())
        Q_EMIT ballsEnclosed(ballsInside(scene_, camera_, size(), drag.outline()), event->modifiers());
    else if (!drag.moved() && drag.button == Qt::LeftButton)
        Q_EMIT ballClicked(ballAt(event->position()), event->modifiers());
    else if (!drag.moved() && drag.button == Qt::RightButton && contextMenuPolicy() == Qt::DefaultContextMenu)
        showMenu(event->globalPosition().toPoint());
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || event->modifiers() != Qt::NoModifier) {
        mousePressEvent(event);
        return;
    }
    drag_.reset();
    hover(-1);
    resetView();
}

void SceneView::wheelEvent(QWheelEvent* event) {
    hover(-1, event->position());
    camera_.zoomAbout(event->position(), std::pow(zoomStep, -event->angleDelta().y() / 120.0), size());
    redraw();
}

void SceneView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF arrow((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (key == Qt::Key_Escape && drag_) {
        drag_.reset();
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        camera_.zoomAbout(QRectF(rect()).center(), key == Qt::Key_Minus ? zoomStep : 1 / zoomStep, size());
    } else if (key == Qt::Key_Home) {
        resetView();
    } else if (arrow.isNull()) {
        QWidget::keyPressEvent(event);
        return;
    } else if (event->modifiers() & Qt::ControlModifier) {
        camera_.pan(-panStep * arrow, size());
    } else {
        camera_.turn(degreesPerKey * arrow);
    }
    hover(-1);
    redraw();
}

void SceneView::leaveEvent(QEvent* /*event*/) {
    hover(-1);
}

void SceneView::contextMenuEvent(QContextMenuEvent* event) {
    // A right click opens the menu on release instead, since a right drag pans.
    if (event->reason() != QContextMenuEvent::Mouse)
        showMenu(event->globalPos());
}

} // namespace barrierlab
