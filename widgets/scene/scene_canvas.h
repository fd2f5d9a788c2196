#pragma once

#include "widgets/plot/theme.h"
#include "widgets/scene/camera.h"
#include "widgets/scene/renderer.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <future>
#include <memory>

namespace barrierlab {

/// Makes pictures of a scene off screen, so that no window has to use OpenGL. For the window's thread only.
class SceneCanvas {
public:
    /// Throws Error if there is no usable OpenGL. Loading the module and compiling its shaders go on in the background.
    SceneCanvas();
    ~SceneCanvas();

    /// Whether a picture would not have to wait for that.
    bool ready() const { return loaded_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }

    /// Has the next picture read its scene again, which it otherwise takes to be the last one.
    void sceneChanged() { stale_ = true; }

    /// With text and lines enlarged by `ratio`, which is also the result's device pixel ratio. Throws Error on failure.
    QImage picture(const Scene& scene, const SceneCamera& camera, QSize pixels, double ratio, const Theme& theme,
                   bool antialiased);

private:
    void load();

    std::shared_future<void> loaded_;
    QOffscreenSurface surface_;
    QOpenGLContext context_;
    std::unique_ptr<SceneRenderer> renderer_;
    int largestSide_ = 0;
    bool stale_ = true;
};

} // namespace barrierlab
