#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace barrierlab {

/// The pages of docs/, which are compiled into the program, with their contents and a search.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    /// Such as "splits.md#credit".
    void showPage(const QUrl& page);

private:
    void listPages(const QString& sought);
    void restyle();

    QListWidget* contents_;
    QTextBrowser* text_;
};

} // namespace barrierlab
