#include "widgets/controls/panel_tabs.h"

#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

namespace barrierlab {

PanelTabs::PanelTabs(Document& document, const QString& name) : Panel(document), tabs_(new QTabWidget) {
    tabs_->setObjectName(name);
    tabs_->setDocumentMode(true);
    tabs_->tabBar()->setExpanding(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->addWidget(tabs_);
}

void PanelTabs::add(Panel* panel, const QString& title) {
    tabs_->addTab(panel, title);
}

std::vector<PlotSpec> PanelTabs::plots() const {
    return static_cast<const Panel*>(tabs_->currentWidget())->plots();
}

} // namespace barrierlab
