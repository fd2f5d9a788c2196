#include "app/theme.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>

namespace barrierlab {
namespace {

const QString themeKey = QStringLiteral("theme");

QPalette paletteFor(bool dark) {
    QPalette palette(QColor(dark ? 0x3a3d42 : 0xf0f1f3), QColor(dark ? 0x2b2d31 : 0xf0f1f3));
    palette.setColor(QPalette::Base, dark ? 0x1e1f22 : 0xffffff);
    palette.setColor(QPalette::AlternateBase, dark ? 0x26282c : 0xf6f7f9);
    palette.setColor(QPalette::Highlight, dark ? 0x3d86c6 : 0x2b7bc2);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, dark ? 0x7db8f0 : 0x1a62a8);
    palette.setColor(QPalette::PlaceholderText, 0x858b94);
    palette.setColor(QPalette::ToolTipBase, palette.color(QPalette::Base));
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, dark ? 0xe6e7e9 : 0x1b1d21);
        palette.setColor(QPalette::Disabled, role, dark ? 0x7b7f86 : 0xa3a7ad);
    }
    return palette;
}

} // namespace

Appearance chosenTheme() {
    return static_cast<Appearance>(std::clamp(QSettings().value(themeKey).toInt(), 0, 2));
}

void applyTheme(Appearance theme) {
    if (theme != chosenTheme())
        QSettings().setValue(themeKey, static_cast<int>(theme));
    QApplication::setPalette(theme == Appearance::System ? QPalette() : paletteFor(theme == Appearance::Dark));
}

} // namespace barrierlab
