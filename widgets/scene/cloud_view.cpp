#include "widgets/scene/cloud_view.h"

#include "widgets/plot/selecting.h"
#include "widgets/scene/cloud_scene.h"

#include <QKeyEvent>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace barrierlab {

CloudView::CloudView(QWidget* parent) : SceneView(parent) {
    connect(this, &SceneView::ballsEnclosed, this, &CloudView::selectBalls);
    connect(this, &SceneView::ballClicked, this, [this](int ball, Qt::KeyboardModifiers modifiers) {
        selectBalls(ball < 0 ? std::vector<int>{} : std::vector{ball}, modifiers);
    });
    connect(this, &SceneView::ballHovered, this,
            [this](int ball, const QPoint& at) { Q_EMIT hovered(ball < 0 ? -1 : cloud_.points[ball].row, at); });
}

void CloudView::setCloud(Cloud cloud, bool keepCamera) {
    hover(-1);
    cloud_ = std::move(cloud);
    std::erase_if(cloud_.points, [](const Cloud::Point& point) {
        return !std::ranges::all_of(point.at, [](double value) { return std::isfinite(value); });
    });
    setScene(cloudScene(cloud_, selection_, theme()), keepCamera);
}

void CloudView::setSelection(std::vector<int> rows) {
    rows = sortedOnce(std::move(rows));
    if (rows == selection_)
        return;
    selection_ = std::move(rows);
    setScene(cloudScene(cloud_, selection_, theme()), true);
}

void CloudView::setLasso(bool lasso) {
    lasso_ = lasso;
    setCursor(lasso ? Qt::CrossCursor : Qt::ArrowCursor);
}

std::optional<QPointF> CloudView::positionOfRow(int row) const {
    const auto point = std::ranges::find(cloud_.points, row, &Cloud::Point::row);
    if (point == cloud_.points.end())
        return std::nullopt;
    return positionOf(scene().balls[point - cloud_.points.begin()].at);
}

SceneView::Gesture CloudView::gesture(Qt::KeyboardModifiers modifiers) const {
    return modifiers & Qt::ShiftModifier ? Gesture::Box : lasso_ ? Gesture::Lasso : Gesture::Turn;
}

QQuaternion CloudView::homeRotation() const {
    // The third axis points up, and the box is seen from a little above and to the right.
    return QQuaternion::fromAxisAndAngle(1, 0, 0, -68) * QQuaternion::fromAxisAndAngle(0, 0, 1, -30);
}

Scene CloudView::printedScene() const {
    return cloudScene(cloud_, selection_, Theme::inPrint());
}

void CloudView::selectBalls(const std::vector<int>& balls, Qt::KeyboardModifiers modifiers) {
    std::vector<int> rows;
    for (const int ball : balls)
        if (cloud_.points[ball].row >= 0)
            rows.push_back(cloud_.points[ball].row);
    select(selectionAfter(selection_, sortedOnce(std::move(rows)), modifiers));
}

void CloudView::select(const std::vector<int>& rows) {
    if (rows == selection_)
        return;
    setSelection(rows);
    Q_EMIT selectionChanged(rows);
}

void CloudView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        setScene(cloudScene(cloud_, selection_, theme()), true);
    SceneView::changeEvent(event);
}

void CloudView::mousePressEvent(QMouseEvent* event) {
    selectionBeforePress_ = selection_;
    SceneView::mousePressEvent(event);
}

void CloudView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier)
        select(selectionBeforePress_);
    SceneView::mouseDoubleClickEvent(event);
}

void CloudView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !dragging() && !selection_.empty()) {
        select({});
    } else if (event->matches(QKeySequence::SelectAll)) {
        std::vector<int> balls(cloud_.points.size());
        std::iota(balls.begin(), balls.end(), 0);
        selectBalls(balls, {});
    } else {
        SceneView::keyPressEvent(event);
    }
}

} // namespace barrierlab
