#pragma once

#include "core/figure/spatial.h"
#include "widgets/scene/scene_view.h"

namespace barrierlab {

/// Shows a reaction as balls and sticks, or several laid on each other. In one, clicks pick up to four atoms.
class MoleculeView : public SceneView {
    Q_OBJECT

public:
    explicit MoleculeView(QWidget* parent = nullptr);

    void setReactions(std::vector<Spatial> reactions);
    const std::vector<Spatial>& reactions() const { return reactions_; }
    void setTime(double time); ///< As for `Spatial::at`.

Q_SIGNALS:
    void measured(const QString& text); ///< Empty while no atom is picked.

protected:
    QQuaternion homeRotation() const override;
    Scene printedScene() const override;
    void changeEvent(QEvent* event) override;

private:
    Scene sceneAt(double time, bool dark) const;
    void pick(int ball);
    void showScene();

    std::vector<Spatial> reactions_;
    std::vector<int> picked_;
    double time_ = 1;
};

} // namespace barrierlab
