#pragma once

#include <QHash>
#include <QObject>
#include <QSize>

class QSplitter;

namespace barrierlab {

/// Remembers a window's place and the sizes of its named splitters from one run to the next.
class WindowLayout : public QObject {
public:
    /// What the window has now is the default. What was remembered is then restored.
    explicit WindowLayout(QWidget& window);

    void remember() const;
    void reset();

private:
    QWidget& window_;
    QSize size_;
    QHash<QSplitter*, QByteArray> defaults_;
};

} // namespace barrierlab
