// The loadable module: a SceneRenderer made of VTK. Balls and sticks are ray-cast on flat sprites, so that they are
// smooth at any size and cheap in any number.

#include "widgets/scene/renderer.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <utility>
#include <vector>
#include <vtkActor.h>
#include <vtkCamera.h>
#include <vtkCellArray.h>
#include <vtkCullerCollection.h>
#include <vtkFloatArray.h>
#include <vtkGenericOpenGLRenderWindow.h>
#include <vtkLight.h>
#include <vtkLogger.h>
#include <vtkNew.h>
#include <vtkOpenGLSphereMapper.h>
#include <vtkOpenGLState.h>
#include <vtkOpenGLStickMapper.h>
#include <vtkPointData.h>
#include <vtkPolyData.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>
#include <vtkUnsignedCharArray.h>

namespace barrierlab {
namespace {

/// Coloured points for one mapper.
struct Vertices {
    vtkNew<vtkPolyData> data;
    vtkNew<vtkPoints> points;
    vtkNew<vtkUnsignedCharArray> colours;

    Vertices() {
        colours->SetNumberOfComponents(4);
        data->SetPoints(points);
        data->GetPointData()->SetScalars(colours);
    }
    vtkIdType add(QVector3D at, const QColor& colour) {
        colours->InsertNextTuple4(colour.red(), colour.green(), colour.blue(), 255);
        return points->InsertNextPoint(at.x(), at.y(), at.z());
    }
    vtkFloatArray* addArray(const char* name, int components) {
        const vtkNew<vtkFloatArray> array;
        array->SetName(name);
        array->SetNumberOfComponents(components);
        data->GetPointData()->AddArray(array);
        return array;
    }
    void show(vtkActor* actor) const {
        actor->GetMapper()->SetInputDataObject(data);
        actor->SetVisibility(points->GetNumberOfPoints() > 0);
    }
};

class VtkRenderer : public SceneRenderer {
public:
    VtkRenderer() {
        const vtkNew<vtkOpenGLSphereMapper> spheres;
        spheres->SetScaleArray("size");
        balls_->SetMapper(spheres);
        const vtkNew<vtkOpenGLStickMapper> cylinders;
        cylinders->SetScaleArray("size");
        cylinders->SetOrientationArray("direction");
        sticks_->SetMapper(cylinders);
        lines_->SetMapper(vtkNew<vtkPolyDataMapper>());
        lines_->GetProperty()->LightingOff();
        renderer_->AddActor(lines_);
        for (vtkActor* actor : {balls_.Get(), sticks_.Get()}) {
            vtkProperty* surface = actor->GetProperty();
            surface->SetAmbient(0.38);
            surface->SetDiffuse(0.66);
            surface->SetSpecular(0.25);
            surface->SetSpecularPower(40);
            renderer_->AddActor(actor);
        }
        const vtkNew<vtkLight> light;
        light->SetLightTypeToCameraLight();
        light->SetPosition(-0.35, 0.5, 1);
        renderer_->AddLight(light);
        renderer_->GetCullers()->RemoveAllItems(); // They take points without cells to be out of sight.
        renderer_->GetActiveCamera()->ParallelProjectionOn();

        window_->SetOpenGLSymbolLoader(
            [](void* /*data*/, const char* name) { return QOpenGLContext::currentContext()->getProcAddress(name); },
            nullptr);
        window_->SetOwnContext(false);
        window_->SetIsCurrent(true);
        window_->SetMultiSamples(0);
        window_->SetFrameBlitModeToNoBlit();
        window_->AddRenderer(renderer_);
        window_->vtkOpenGLRenderWindow::OpenGLInit(); // The override calls OpenGL before it has loaded the functions.
    }
    ~VtkRenderer() override { window_->Finalize(); }

    void setScene(const Scene& scene) override {
        Vertices balls, sticks, lines;
        radii_ = balls.addArray("size", 1);
        trueRadii_.clear();
        for (const Scene::Ball& ball : scene.balls) {
            balls.add(ball.at, ball.colour);
            radii_->InsertNextValue(trueRadii_.emplace_back(ball.radius));
        }
        ballFactor_ = 1;
        balls.show(balls_);

        vtkFloatArray *sizes = sticks.addArray("size", 3), *directions = sticks.addArray("direction", 3);
        for (const Scene::Stick& stick : scene.sticks) {
            const QVector3D along = stick.to - stick.from, direction = along.normalized();
            if (direction.isNull())
                continue;
            sticks.add(stick.from + along / 2, stick.colour);
            sizes->InsertNextTuple3(along.length(), stick.radius, stick.radius);
            directions->InsertNextTuple3(direction.x(), direction.y(), direction.z());
        }
        sticks.show(sticks_);

        const vtkNew<vtkCellArray> cells;
        for (const Scene::Line& line : scene.lines)
            cells->InsertNextCell({lines.add(line.from, line.colour), lines.add(line.to, line.colour)});
        lines.data->SetLines(cells);
        lines.show(lines_);
    }

    QImage render(const Shot& shot) override {
        if (radii_ && std::exchange(ballFactor_, shot.ballFactor) != shot.ballFactor) {
            for (vtkIdType i = 0; i < std::ssize(trueRadii_); ++i)
                radii_->SetValue(i, trueRadii_[i] * ballFactor_);
            radii_->Modified();
        }
        aim(shot);
        lines_->GetProperty()->SetLineWidth(shot.lineWidth);
        renderer_->SetBackground(shot.paper.redF(), shot.paper.greenF(), shot.paper.blueF());
        renderer_->SetBackgroundAlpha(1);
        const int width = shot.pixels.width(), height = shot.pixels.height();
        window_->SetSize(width, height);
        window_->Render();
        // Reading the pixels would take an earlier, harmless error for its own.
        for (int flags = 8; flags > 0 && QOpenGLContext::currentContext()->functions()->glGetError() != GL_NO_ERROR;)
            --flags;

        QImage image(shot.pixels, QImage::Format_RGBX8888);
        if (image.isNull())
            return {};
        const vtkNew<vtkUnsignedCharArray> pixels;
        pixels->SetNumberOfComponents(4);
        pixels->SetArray(image.bits(), image.sizeInBytes(), 1);
        if (window_->GetRGBACharPixelData(0, 0, width - 1, height - 1, 1, pixels) != VTK_OK)
            return {};
        return std::move(image).mirrored().convertToFormat(QImage::Format_RGB32);
    }

private:
    void aim(const Shot& shot) {
        const QQuaternion back = shot.rotation.conjugated();
        const QVector3D eye = shot.focus + back * QVector3D(0, 0, 2 * shot.halfDepth), up = back * QVector3D(0, 1, 0);
        vtkCamera* camera = renderer_->GetActiveCamera();
        camera->SetFocalPoint(shot.focus.x(), shot.focus.y(), shot.focus.z());
        camera->SetPosition(eye.x(), eye.y(), eye.z());
        camera->SetViewUp(up.x(), up.y(), up.z());
        camera->SetParallelScale(shot.halfHeight);
        camera->SetClippingRange(shot.halfDepth, 3 * shot.halfDepth);
    }

    vtkNew<vtkGenericOpenGLRenderWindow> window_;
    vtkNew<vtkRenderer> renderer_;
    vtkNew<vtkActor> balls_, sticks_, lines_;
    vtkSmartPointer<vtkFloatArray> radii_;
    std::vector<float> trueRadii_;
    float ballFactor_ = 1;
};

} // namespace

SceneRenderer* barrierlabNewSceneRenderer() {
    vtkObject::GlobalWarningDisplayOff();
    vtkLogger::SetStderrVerbosity(vtkLogger::VERBOSITY_OFF);
    return new VtkRenderer;
}

} // namespace barrierlab
