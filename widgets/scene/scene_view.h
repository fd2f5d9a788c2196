#pragma once

#include "widgets/plot/theme.h"
#include "widgets/scene/camera.h"

#include <QTimer>
#include <QWidget>
#include <memory>
#include <optional>

namespace barrierlab {

class SceneCanvas;

/// Shows a Scene, or a sentence that says why it cannot.
///
/// Mouse: a left drag turns, a middle or right drag pans, the wheel zooms, a double click resets. Keys: the arrows turn
/// (with Ctrl they pan), + and - zoom, Home resets, Escape cancels a drag.
/// Actions added to the widget appear in its context menu.
class SceneView : public QWidget {
    Q_OBJECT

public:
    explicit SceneView(QWidget* parent = nullptr);
    ~SceneView() override;

    void setScene(Scene scene, bool keepCamera = false);
    const Scene& scene() const { return scene_; }

    QPointF positionOf(const QVector3D& point) const;
    /// The index of the ball under a pointer at this position, or -1.
    int ballAt(QPointF position) const;

    /// Why nothing can be drawn; empty if it can. The first call loads the renderer.
    QString problem();
    /// The same view on white, with text and lines in proportion. Throws Error on failure.
    QImage image(QSize pixels);
    /// Writes a PNG or TIFF file at 600 dpi, as the suffix says. Throws Error on failure.
    void exportImage(const QString& path);

    QSize sizeHint() const override { return {480, 400}; }
    QSize minimumSizeHint() const override { return {160, 110}; }

public Q_SLOTS:
    void resetView();

Q_SIGNALS:
    /// A left click; -1 if beside every ball.
    void ballClicked(int ball, Qt::KeyboardModifiers modifiers);
    /// The ball under the pointer changed; -1 for none.
    void ballHovered(int ball, const QPoint& globalPosition);
    /// The user drew a box or a lasso round these.
    void ballsEnclosed(const std::vector<int>& balls, Qt::KeyboardModifiers modifiers);

protected:
    enum class Gesture { Turn, Pan, Box, Lasso };

    /// What a left drag does.
    virtual Gesture gesture(Qt::KeyboardModifiers /*modifiers*/) const { return Gesture::Turn; }
    /// How the scene is turned after a reset.
    virtual QQuaternion homeRotation() const { return {}; }
    /// The scene in colours for white paper.
    virtual Scene printedScene() const { return scene_; }

    Theme theme() const { return Theme::onScreen(palette(), font()); }
    bool dragging() const { return drag_.has_value(); }
    void hover(int ball, QPointF position = {});

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Drag {
        Gesture gesture;
        Qt::MouseButton button;
        QPolygonF path; ///< Where the pointer has been.

        bool moved() const { return path.size() > 1; }
        bool encloses() const { return moved() && (gesture == Gesture::Box || gesture == Gesture::Lasso); }
        QPolygonF outline() const { return gesture == Gesture::Box ? QRectF(path.front(), path.back()) : path; }
    };

    void redraw();
    void render(bool antialiased);
    void showMenu(const QPoint& globalPosition);
    void askExport();

    Scene scene_;
    SceneCamera camera_;
    std::unique_ptr<SceneCanvas> canvas_;
    QString problem_;
    QImage picture_;    ///< Null when out of date.
    bool slow_ = false; ///< Antialiasing would make motion jerky, so it waits for `rest_`.
    QTimer rest_;
    std::optional<Drag> drag_;
    int hovered_ = -1;
};

} // namespace barrierlab
