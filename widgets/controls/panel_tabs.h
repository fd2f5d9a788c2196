#pragma once

#include "widgets/controls/panel.h"

class QTabWidget;

namespace barrierlab {

/// Panels that share one tab of the main window.
class PanelTabs : public Panel {
public:
    PanelTabs(Document& document, const QString& name);

    void add(Panel* panel, const QString& title);
    std::vector<PlotSpec> plots() const override;

private:
    void refresh() override {}

    QTabWidget* tabs_;
};

} // namespace barrierlab
