#include "widgets/scene/scene_canvas.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "widgets/scene/paint_notes.h"

#include <QDir>
#include <QLibrary>
#include <QOpenGLFunctions>
#include <QScopeGuard>
#include <QThread>
#include <algorithm>
#include <tuple>
#include <utility>

namespace barrierlab {

SceneCanvas::SceneCanvas() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 2);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setOption(QSurfaceFormat::DeprecatedFunctions); // Wide lines are among them.
    context_.setFormat(format);
    if (context_.create() && context_.format().version() >= format.version()) {
        surface_.setFormat(context_.format());
        surface_.create();
    }
    if (!surface_.isValid() || !context_.makeCurrent(&surface_))
        throw Error(Text::tr("The 3D view needs OpenGL 3.2, which this display does not offer."));
    context_.functions()->glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &largestSide_);
    context_.doneCurrent();
    context_.moveToThread(nullptr); // Only what has no thread can be pulled to another.
    loaded_ = std::async(std::launch::async, &SceneCanvas::load, this);
}

void SceneCanvas::load() {
    context_.moveToThread(QThread::currentThread());
    const auto handBack = qScopeGuard([this] {
        context_.doneCurrent();
        context_.moveToThread(surface_.thread());
    });
    QLibrary module(QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/barrierlab/scene_module.so"));
    const auto create =
        reinterpret_cast<decltype(&barrierlabNewSceneRenderer)>(module.resolve("barrierlabNewSceneRenderer"));
    if (!create || !context_.makeCurrent(&surface_))
        throw Error(Text::tr("The 3D view is not installed properly. %1").arg(module.errorString()));
    renderer_.reset(create());
    const QVector3D end(1, 0, 0);
    renderer_->setScene({.balls = {{}}, .sticks = {{.to = end}}, .lines = {{.to = end}}});
    renderer_->render({.pixels = {16, 16}});
}

SceneCanvas::~SceneCanvas() {
    loaded_.wait();
    // Without its context it cannot be destroyed safely.
    if (!context_.makeCurrent(&surface_))
        std::ignore = renderer_.release();
}

QImage SceneCanvas::picture(const Scene& scene, const SceneCamera& camera, QSize pixels, double ratio,
                            const Theme& theme, bool antialiased) {
    loaded_.get();
    const int side = std::max(pixels.width(), pixels.height());
    const int samples = antialiased && 2 * side <= std::min(largestSide_, 8192) ? 2 : 1;
    QImage image;
    if (!pixels.isEmpty() && side <= largestSide_ && context_.makeCurrent(&surface_)) {
        if (std::exchange(stale_, false))
            renderer_->setScene(scene);
        image = renderer_->render({.pixels = samples * pixels,
                                   .focus = camera.centre - camera.rotation.conjugated() * camera.shift,
                                   .rotation = camera.rotation,
                                   .halfHeight = pixels.height() / (2 * camera.scale(pixels)),
                                   .halfDepth = 8 * camera.radius, // Leaves room for a scene that moves.
                                   .ballFactor = scene.markers ? 1 / camera.zoom : 1,
                                   .lineWidth = static_cast<float>(samples * ratio),
                                   .paper = theme.paper});
    }
    if (image.isNull())
        throw Error(
            Text::tr("OpenGL cannot draw a picture of %1 × %2 pixels.").arg(pixels.width()).arg(pixels.height()));
    image = image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(ratio);
    QPainter painter(&image);
    paintNotes(painter, scene, camera, image.deviceIndependentSize(), theme);
    painter.end();
    return image;
}

} // namespace barrierlab
