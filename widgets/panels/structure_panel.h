#pragma once

#include "widgets/controls/panel.h"

#include <QVariantAnimation>

class QButtonGroup;
class QLabel;
class QToolButton;

namespace barrierlab {

class MoleculeView;
struct Spatial;

/// The selected reaction in three dimensions, or the transition states of several laid on each other.
class StructurePanel : public Panel {
    Q_OBJECT

public:
    /// `name` tells its background jobs from those of another such panel.
    StructurePanel(Document& document, const QString& name);
    ~StructurePanel() override;

private:
    void refresh() override;
    void showReactions(std::vector<Spatial> reactions, const QString& caption);
    void showTime(double time);
    void hideEvent(QHideEvent* event) override;

    MoleculeView* view_;
    QButtonGroup* stages_;
    QToolButton* play_;
    QLabel *caption_, *measure_;
    QVariantAnimation animation_;
    std::tuple<std::vector<int>, std::shared_ptr<const Dataset>, std::shared_ptr<const Geometries>> shown_;
};

} // namespace barrierlab
