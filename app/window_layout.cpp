#include "app/window_layout.h"

#include <QSettings>
#include <QSplitter>

namespace barrierlab {

WindowLayout::WindowLayout(QWidget& window) : QObject(&window), window_(window), size_(window.size()) {
    const QSettings settings;
    window.restoreGeometry(settings.value("layout/window").toByteArray());
    for (QSplitter* splitter : window.findChildren<QSplitter*>())
        if (!splitter->objectName().isEmpty()) {
            defaults_[splitter] = splitter->saveState();
            splitter->restoreState(settings.value("layout/" + splitter->objectName()).toByteArray());
        }
}

void WindowLayout::remember() const {
    QSettings settings;
    settings.setValue("layout/window", window_.saveGeometry());
    for (const QSplitter* splitter : defaults_.keys())
        settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
}

void WindowLayout::reset() {
    QSettings().remove("layout");
    window_.showNormal();
    window_.resize(size_);
    for (const auto& [splitter, state] : defaults_.asKeyValueRange())
        splitter->restoreState(state);
}

} // namespace barrierlab
