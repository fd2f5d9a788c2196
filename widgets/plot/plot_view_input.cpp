// How PlotView answers the mouse and the keyboard.

#include "widgets/plot/picking.h"
#include "widgets/plot/plot_canvas.h"
#include "widgets/plot/plot_view.h"
#include "widgets/plot/selecting.h"

#include <QKeyEvent>
#include <algorithm>

namespace barrierlab {
namespace {

constexpr double nudgeStep = 4;

} // namespace

QPolygonF PlotView::Drag::outline() const {
    return kind == Box ? QPolygonF(QRectF(path.front(), path.back())) : path;
}

void PlotView::select(const std::vector<int>& rows, Qt::KeyboardModifiers modifiers) {
    const std::vector<int> result = selectionAfter(selection_, rows, modifiers);
    if (result == selection_)
        return;
    setSelection(result);
    Q_EMIT selectionChanged(result);
}

void PlotView::hover(int row, const QPointF& position) {
    if (std::exchange(hovered_, row) == row)
        return;
    updateCursor();
    update();
    Q_EMIT hovered(row, mapToGlobal(position).toPoint());
}

void PlotView::moveThreshold(double position) {
    const Projection& projection = canvas().projection();
    const double x = std::clamp(projection.value({position, 0}).x(), projection.view.x.low, projection.view.x.high);
    if (std::exchange(threshold_, x) == x)
        return;
    update();
    Q_EMIT thresholdMoved(x);
}

void PlotView::step(int direction, Qt::KeyboardModifiers modifiers) {
    if (threshold_) {
        const double distance = nudgeStep * (modifiers & Qt::ShiftModifier ? 5 : 1);
        moveThreshold(positionOf(*threshold_, 0).x() + direction * distance);
        if (threshold_)
            Q_EMIT thresholdReleased(*threshold_);
        return;
    }
    const int row = neighbouringRow(figure(), canvas().projection(), current_, direction);
    if (row < 0)
        return;
    select({row}, modifiers);
    current_ = row;
}

void PlotView::cancelDrag() {
    const Drag drag = *std::exchange(drag_, std::nullopt);
    updateCursor();
    update();
    if (drag.kind == Drag::Threshold) {
        threshold_ = drag.thresholdBefore;
        Q_EMIT thresholdCancelled();
    }
}

bool PlotView::event(QEvent* event) {
    // During a drag, Escape is ours even if the window has a shortcut for it.
    if (event->type() == QEvent::ShortcutOverride && drag_ && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    if (drag_ && event->buttons() != event->button())
        return;
    drag_.reset();
    selectionBeforePress_ = selection_;
    if (canvas_->empty())
        return;
    const Drag::Kind kind = event->button() != Qt::LeftButton ? Drag::Pan
                            : threshold_                      ? Drag::Threshold
                            : mode_ == Mode::Pan              ? Drag::Pan
                            : mode_ == Mode::Lasso            ? Drag::Lasso
                                                              : Drag::Box;
    drag_ = Drag{kind, event->button(), QPolygonF({event->position()}), threshold_};
    // A press on the handle only takes hold of it.
    if (kind == Drag::Threshold && std::abs(positionOf(*threshold_, 0).x() - event->position().x()) > 6)
        moveThreshold(event->position().x());
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (!drag_) {
        hover(rowAt(figure(), canvas().projection(), position), position);
        return;
    }
    if (drag_->kind == Drag::Threshold) {
        moveThreshold(position.x());
        return;
    }
    if (!drag_->moved && (position - drag_->path.front()).manhattanLength() < clickTolerance)
        return;
    drag_->moved = true;
    if (drag_->kind == Drag::Pan)
        canvas().pan(position - drag_->path.back());
    drag_->path << position;
    hover(-1, position);
    updateCursor();
    update();
}

void PlotView::mouseReleaseEvent(QMouseEvent* event) {
    if (!drag_ || event->button() != drag_->button)
        return;
    const Drag drag = *std::exchange(drag_, std::nullopt);
    updateCursor();
    update();
    if (drag.kind == Drag::Threshold) {
        Q_EMIT thresholdReleased(*threshold_);
    } else if (drag.moved) {
        if (drag.kind != Drag::Pan)
            select(rowsInside(figure(), canvas().projection(), drag.outline()), event->modifiers());
    } else if (drag.button == Qt::LeftButton) {
        const int row = rowAt(figure(), canvas().projection(), event->position());
        select(row < 0 ? std::vector<int>{} : std::vector{row}, event->modifiers());
    } else if (drag.button == Qt::RightButton && contextMenuPolicy() == Qt::DefaultContextMenu) {
        showMenu(event->globalPosition().toPoint());
    }
}

void PlotView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier && canvas_->zoomed()) {
        select(selectionBeforePress_, {});
        resetView();
    } else {
        mousePressEvent(event);
    }
}

void PlotView::wheelEvent(QWheelEvent* event) {
    hover(-1, event->position());
    canvas().zoom(std::pow(zoomStep, event->angleDelta().y() / 120.0), event->position());
    update();
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF arrow((key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up));
    if (key == Qt::Key_Escape && drag_)
        cancelDrag();
    else if (key == Qt::Key_Escape && !selection_.empty())
        select({}, {});
    else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus)
        canvas().zoom(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep,
                      positionOfRow(current_).value_or(canvas().projection().area.center()));
    else if (key == Qt::Key_Home)
        resetView();
    else if (!arrow.isNull() && event->modifiers() & Qt::ControlModifier)
        canvas().pan(-panStep * arrow);
    else if (arrow.x() != 0 && !canvas_->empty())
        step(static_cast<int>(arrow.x()), event->modifiers());
    else if (event->matches(QKeySequence::SelectAll))
        select(rowsInside(figure(), canvas().projection(), QRectF(rect())), {});
    else
        QWidget::keyPressEvent(event);
    update();
}

void PlotView::leaveEvent(QEvent* /*event*/) {
    hover(-1, {});
}

void PlotView::contextMenuEvent(QContextMenuEvent* event) {
    // A right click opens the menu on release instead, since a right drag pans.
    if (event->reason() != QContextMenuEvent::Mouse)
        showMenu(event->globalPos());
}

} // namespace barrierlab
