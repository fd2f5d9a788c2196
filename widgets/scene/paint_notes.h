#pragma once

#include "widgets/plot/theme.h"
#include "widgets/scene/camera.h"

#include <QPainter>

namespace barrierlab {

/// Paints what lies flat on top of a scene: its rings, labels and legend.
void paintNotes(QPainter& painter, const Scene& scene, const SceneCamera& camera, QSizeF size, const Theme& theme);

/// Circles a ball, given the camera's `toPixels` and `ballScale`.
void paintRing(QPainter& painter, const Scene::Ball& ball, const QMatrix4x4& toPixels, float scale, const Theme& theme);

} // namespace barrierlab
