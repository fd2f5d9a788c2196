#pragma once

#include "widgets/scene/scene.h"

#include <QImage>
#include <QQuaternion>

namespace barrierlab {

/// What the loadable module implements, so that VTK is not loaded until it is needed. One OpenGL context must be
/// current whenever a renderer is made, used or destroyed.
class SceneRenderer {
public:
    struct Shot {
        QSize pixels;
        QVector3D focus; ///< The point in the middle of the picture.
        QQuaternion rotation;
        float halfHeight = 1, halfDepth = 1; ///< Of what is shown, in the scene's units.
        float ballFactor = 1;
        float lineWidth = 1; ///< In pixels.
        QColor paper;
    };

    virtual ~SceneRenderer() = default;
    /// Takes the balls, sticks and lines.
    virtual void setScene(const Scene& scene) = 0;
    /// Not antialiased. Null on failure.
    virtual QImage render(const Shot& shot) = 0;
};

/// The module's one symbol. The caller owns the result.
extern "C" Q_DECL_EXPORT SceneRenderer* barrierlabNewSceneRenderer();

} // namespace barrierlab
