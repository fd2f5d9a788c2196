#pragma once

#include <QLabel>

namespace barrierlab {

/// A label that wraps, and never reads its text as markup.
QLabel* plainLabel(const QString& name = {}, const QString& text = {});

/// One line of plain text that is cut short where it does not fit, and whole in its tooltip.
class OneLine : public QLabel {
public:
    explicit OneLine(const QString& name);
    void show(const QString& text);
    using QLabel::show;
    QSize minimumSizeHint() const override { return {0, fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
};

enum class Tone { Plain, Muted, Good, Doubtful, Bad };
QColor toneColour(Tone tone, const QPalette& palette);

/// Colours a widget's text, for the theme that the application has now.
void setTone(QWidget& widget, Tone tone);

/// The text as a tooltip that shows it as it is.
QString plainTip(const QString& text);

/// A message box that shows the text as it is.
void showProblem(QWidget* parent, const QString& message);

/// The same for what a step has done: its first lines, with all of them under Details if they are many.
void showReport(QWidget* window, const QString& title, const QStringList& report);

/// Asks for a file to write, with the suffix of the suggestion or the chosen filter unless the user types another.
/// Empty if they cancel.
QString askSavePath(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion);

} // namespace barrierlab
