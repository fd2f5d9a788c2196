#include "widgets/controls/labels.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPainter>

namespace barrierlab {

QLabel* plainLabel(const QString& name, const QString& text) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

OneLine::OneLine(const QString& name) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().height() + 2); // With a fixed size, new text causes no new layout.
}

void OneLine::show(const QString& text) {
    setText(text);
    setToolTip(plainTip(text));
}

void OneLine::paintEvent(QPaintEvent*) {
    QPainter(this).drawText(contentsRect(), alignment(),
                            fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

QColor toneColour(Tone tone, const QPalette& palette) {
    const bool dark = palette.color(QPalette::Window).lightness() < 128;
    switch (tone) {
    case Tone::Muted:
        return dark ? 0xa8adb4 : 0x5f6670;
    case Tone::Good:
        return dark ? 0x4fd1a5 : 0x00734f;
    case Tone::Doubtful:
        return dark ? 0xf0b840 : 0x8f5c00;
    case Tone::Bad:
        return dark ? 0xff8f66 : 0xb93c00;
    default:
        return palette.color(QPalette::WindowText);
    }
}

void setTone(QWidget& widget, Tone tone) {
    widget.setProperty("tone", static_cast<int>(tone));
    QPalette palette;
    if (tone != Tone::Plain)
        for (const auto role : {QPalette::WindowText, QPalette::Text})
            palette.setColor(role, toneColour(tone, QApplication::palette()));
    widget.setPalette(palette);
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

void showProblem(QWidget* parent, const QString& message) {
    auto* box =
        new QMessageBox(QMessageBox::Warning, QApplication::applicationDisplayName(), {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(message);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void showReport(QWidget* window, const QString& title, const QStringList& report) {
    constexpr int mostLines = 8;
    QMessageBox box(report.size() > 1 ? QMessageBox::Warning : QMessageBox::Information, title,
                    report.mid(0, mostLines).join("\n\n"), QMessageBox::Ok, window);
    box.setTextFormat(Qt::PlainText);
    if (report.size() > mostLines)
        box.setDetailedText(report.join(u'\n'));
    box.exec();
}

QString askSavePath(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion) {
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog.selectNameFilter(dialog.nameFilters().filter("*." + dialog.defaultSuffix()).value(0));
    QObject::connect(&dialog, &QFileDialog::filterSelected, [&](const QString& chosen) {
        dialog.setDefaultSuffix(chosen.section("*.", 1, 1).remove(u')').trimmed());
    });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace barrierlab
