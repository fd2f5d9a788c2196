#pragma once

#include "core/figure/cloud.h"
#include "widgets/scene/scene_view.h"

namespace barrierlab {

/// Shows a Cloud, and lets the user select its points.
///
/// A click selects; Shift adds and Ctrl toggles. A drag with Shift adds what is in a box. Ctrl+A selects all, and
/// Escape nothing.
class CloudView : public SceneView {
    Q_OBJECT

public:
    explicit CloudView(QWidget* parent = nullptr);

    /// Leaves out points that are not finite.
    void setCloud(Cloud cloud, bool keepCamera = false);
    /// Highlights these rows. Emits nothing.
    void setSelection(std::vector<int> rows);
    const std::vector<int>& selection() const { return selection_; }
    /// Whether a plain left drag draws a lasso, instead of turning the cloud.
    void setLasso(bool lasso);

    std::optional<QPointF> positionOfRow(int row) const;

Q_SIGNALS:
    /// The user changed the selection: all of it, sorted.
    void selectionChanged(const std::vector<int>& rows);
    /// The row under the pointer changed; -1 for none.
    void hovered(int row, const QPoint& globalPosition);

protected:
    Gesture gesture(Qt::KeyboardModifiers modifiers) const override;
    QQuaternion homeRotation() const override;
    Scene printedScene() const override;

    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void selectBalls(const std::vector<int>& balls, Qt::KeyboardModifiers modifiers);
    void select(const std::vector<int>& rows);

    Cloud cloud_;
    std::vector<int> selection_;
    std::vector<int> selectionBeforePress_; ///< Restored when a click turns out to be half of a double click.
    bool lasso_ = false;
};

} // namespace barrierlab
