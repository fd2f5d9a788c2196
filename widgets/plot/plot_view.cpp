// The view's state and painting. Its mouse and keyboard handling is in plot_view_input.cpp.

#include "widgets/plot/plot_view.h"

#include "core/base/missing.h"
#include "widgets/plot/picking.h"
#include "widgets/plot/plot_canvas.h"
#include "widgets/plot/selecting.h"

#include <QMenu>
#include <algorithm>

namespace barrierlab {
namespace {

void paintHandle(QPainter& painter, double position, const QRectF& area, const Theme& theme) {
    const double x = std::round(std::clamp(position, area.left(), area.right()));
    painter.setPen(QPen(theme.tint(0.85F), 2, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
    const double y = std::round(area.center().y());
    painter.setPen(QPen(theme.tint(0.85F), 1.5));
    painter.setBrush(theme.paper);
    painter.drawRoundedRect(QRectF(x - 6, y - 11, 12, 22), 4, 4);
    painter.setPen(QPen(theme.tint(0.6F), 1));
    for (const double offset : {-1.5, 1.5})
        painter.drawLine(QLineF(x + offset, y - 4.5, x + offset, y + 4.5));
}

} // namespace

PlotView::PlotView(QWidget* parent) : QWidget(parent), canvas_(std::make_unique<PlotCanvas>()) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Plot"));
}

PlotView::~PlotView() = default;

PlotCanvas& PlotView::canvas() const {
    canvas_->setSurface(size(), devicePixelRatio(), Theme::onScreen(palette(), font()));
    return *canvas_;
}

void PlotView::setFigure(Figure figure, Zoom zoom) {
    canvas_->setFigure(std::move(figure), zoom == Zoom::Keep);
    hover(-1, {});
    update();
}

const Figure& PlotView::figure() const {
    return canvas_->figure();
}

void PlotView::setMode(Mode mode) {
    mode_ = mode;
    updateCursor();
}

void PlotView::setSelection(std::vector<int> rows) {
    rows = sortedOnce(std::move(rows));
    if (rows == selection_)
        return;
    selection_ = std::move(rows);
    if (selection_.size() <= 1)
        current_ = selection_.empty() ? -1 : selection_.front();
    canvas_->selectionChanged();
    update();
}

void PlotView::setThreshold(std::optional<double> x) {
    if (x && !known(*x))
        x.reset();
    if (drag_ && drag_->kind == Drag::Threshold) {
        if (x)
            return;
        drag_.reset();
    }
    threshold_ = x;
    updateCursor();
    update();
}

Range PlotView::xRange() const {
    return canvas().projection().view.x;
}

Range PlotView::yRange() const {
    return canvas().projection().view.y;
}

QPointF PlotView::positionOf(double x, double y) const {
    return canvas().projection().position(x, y);
}

std::optional<QPointF> PlotView::positionOfRow(int row) const {
    return rowPosition(figure(), canvas().projection(), row);
}

void PlotView::resetView() {
    canvas_->resetZoom();
    update();
}

PlotSpec PlotView::zoomed(PlotSpec spec) const {
    if (canvas_->zoomed()) {
        spec.x = {.low = xRange().low, .high = xRange().high};
        spec.y = {.low = yRange().low, .high = yRange().high};
    }
    return spec;
}

void PlotView::showMenu(const QPoint& globalPosition) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->addSeparator();
    menu->addAction(tr("&Reset view"), this, &PlotView::resetView)->setEnabled(canvas_->zoomed());
    QAction* exportAction = menu->addAction(tr("&Export figure…"));
    exportAction->setEnabled(!canvas_->empty());
    // Queued, so that the menu is gone before the dialog opens.
    connect(exportAction, &QAction::triggered, this, &PlotView::exportAsked, Qt::QueuedConnection);
    menu->popup(globalPosition);
}

void PlotView::updateCursor() {
    if (drag_ && drag_->kind == Drag::Pan && drag_->moved)
        setCursor(Qt::ClosedHandCursor);
    else if (threshold_)
        setCursor(Qt::SplitHCursor);
    else if (hovered_ >= 0)
        setCursor(Qt::PointingHandCursor);
    else
        setCursor(mode_ == Mode::Pan ? Qt::OpenHandCursor : mode_ == Mode::Lasso ? Qt::CrossCursor : Qt::ArrowCursor);
}

void PlotView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawImage(0, 0, canvas().picture(selection_));
    if (canvas_->empty())
        return;
    const Theme& theme = canvas_->theme();
    const Projection& projection = canvas_->projection();
    painter.setRenderHint(QPainter::Antialiasing);
    const bool enclosing = drag_ && drag_->moved && (drag_->kind == Drag::Box || drag_->kind == Drag::Lasso);
    paintFocusAndOutline(painter, *this, enclosing ? drag_->outline() : QPolygonF());
    if (const auto position = positionOfRow(hovered_)) {
        painter.setPen(QPen(theme.ink, 1.2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(*position, 7.5, 7.5);
    }
    if (threshold_)
        paintHandle(painter, projection.position(*threshold_, 0).x(), projection.area, theme);
}

} // namespace barrierlab
