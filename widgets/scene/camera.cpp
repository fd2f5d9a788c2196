#include "widgets/scene/camera.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace barrierlab {
namespace {

void forEachSphere(const Scene& scene, auto use) {
    for (const Scene::Ball& ball : scene.balls)
        use(ball.at, ball.radius);
    for (const Scene::Stick& stick : scene.sticks)
        for (const QVector3D& end : {stick.from, stick.to})
            use(end, stick.radius);
    for (const Scene::Line& line : scene.lines)
        for (const QVector3D& end : {line.from, line.to})
            use(end, 0.0F);
    for (const Scene::Label& label : scene.labels)
        use(label.at, 0.0F);
}

} // namespace

SceneCamera SceneCamera::fitting(const Scene& scene, const QQuaternion& rotation) {
    constexpr float huge = std::numeric_limits<float>::max();
    QVector3D low(huge, huge, huge), high = -low;
    forEachSphere(scene, [&](QVector3D at, float /*radius*/) {
        for (int i = 0; i < 3; ++i) {
            low[i] = std::min(low[i], at[i]);
            high[i] = std::max(high[i], at[i]);
        }
    });
    const QVector3D centre = (low + high) / 2;
    float reach = 0;
    forEachSphere(scene, [&](QVector3D at, float radius) { reach = std::max(reach, (at - centre).length() + radius); });
    return {centre, reach > 0 ? reach * (scene.markers ? 0.85F : 1) : 1, rotation};
}

float SceneCamera::scale(QSizeF size) const {
    return 0.48 * std::max(1.0, std::min(size.width(), size.height())) * zoom / radius;
}

QMatrix4x4 SceneCamera::toPixels(QSizeF size) const {
    QMatrix4x4 matrix;
    matrix.translate(size.width() / 2, size.height() / 2);
    matrix.scale(scale(size), -scale(size), scale(size));
    matrix.translate(shift);
    matrix.rotate(rotation);
    matrix.translate(-centre);
    return matrix;
}

void SceneCamera::turn(QPointF degrees) {
    const QVector3D axis(degrees.y(), degrees.x(), 0);
    rotation = (QQuaternion::fromAxisAndAngle(axis, axis.length()) * rotation).normalized();
}

void SceneCamera::pan(QPointF pixels, QSizeF size) {
    shift += QVector3D(pixels.x(), -pixels.y(), 0) / scale(size);
}

void SceneCamera::zoomAbout(QPointF position, double factor, QSizeF size) {
    const QPointF offset = position - QRectF({}, size).center();
    pan(-offset, size);
    zoom = std::clamp(zoom * factor, 0.25, 200.0);
    pan(offset, size);
}

int ballAt(const Scene& scene, const SceneCamera& camera, QSizeF size, QPointF position) {
    constexpr float reach = 8;
    const QMatrix4x4 toPixels = camera.toPixels(size);
    const float scale = camera.ballScale(scene, size);
    int best = -1;
    std::pair bestRank(false, -reach * reach);
    for (int i = 0; i < std::ssize(scene.balls); ++i) {
        const QVector3D at = toPixels.map(scene.balls[i].at);
        const QPointF offset = at.toPointF() - position;
        const float squared = QPointF::dotProduct(offset, offset), radius = scale * scene.balls[i].radius;
        const bool hit = squared <= radius * radius;
        const std::pair rank(hit, hit ? at.z() + std::sqrt(radius * radius - squared) : -squared);
        if (rank > bestRank) {
            bestRank = rank;
            best = i;
        }
    }
    return best;
}

std::vector<int> ballsInside(const Scene& scene, const SceneCamera& camera, QSizeF size, const QPolygonF& outline) {
    const QMatrix4x4 toPixels = camera.toPixels(size);
    const QRectF bounds = outline.boundingRect() & QRectF({}, size);
    std::vector<int> balls;
    for (int i = 0; i < std::ssize(scene.balls); ++i) {
        const QPointF at = toPixels.map(scene.balls[i].at).toPointF();
        if (bounds.contains(at) && outline.containsPoint(at, Qt::WindingFill))
            balls.push_back(i);
    }
    return balls;
}

} // namespace barrierlab
