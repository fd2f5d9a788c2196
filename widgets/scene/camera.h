#pragma once

#include "widgets/scene/scene.h"

#include <QMatrix4x4>
#include <QPolygonF>
#include <QQuaternion>

namespace barrierlab {

/// A parallel projection of a scene, whatever the size of the picture. It needs no OpenGL.
struct SceneCamera {
    QVector3D centre; ///< Of a sphere that holds the scene, and that it turns about.
    float radius = 1;
    QQuaternion rotation; ///< From the scene's axes to right, up and towards the viewer.
    QVector3D shift;      ///< After the rotation, in the scene's units.
    float zoom = 1;

    /// Shows all of the scene, however it is turned.
    static SceneCamera fitting(const Scene& scene, const QQuaternion& rotation);

    /// Pixels for each unit of the scene.
    float scale(QSizeF size) const;
    /// The same for the radii of balls.
    float ballScale(const Scene& scene, QSizeF size) const { return scale(size) / (scene.markers ? zoom : 1); }
    /// From the scene to pixels, with z towards the viewer.
    QMatrix4x4 toPixels(QSizeF size) const;

    /// Moves the near side of the scene right and down by these angles.
    void turn(QPointF degrees);
    void pan(QPointF pixels, QSizeF size);
    void zoomAbout(QPointF position, double factor, QSizeF size);
};

/// The front ball at this position, or else the nearest within reach of a pointer, or -1.
int ballAt(const Scene& scene, const SceneCamera& camera, QSizeF size, QPointF position);

/// The balls whose centres are in the picture and inside the outline, hidden or not, in order.
std::vector<int> ballsInside(const Scene& scene, const SceneCamera& camera, QSizeF size, const QPolygonF& outline);

} // namespace barrierlab
