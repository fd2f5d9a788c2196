#pragma once

#include <QColor>
#include <QString>
#include <QVector3D>
#include <vector>

namespace barrierlab {

/// A plain description of things in three dimensions. All coordinates are finite, and all colours opaque.
struct Scene {
    struct Ball {
        QVector3D at;
        float radius = 1;
        QColor colour;
        bool ringed = false; ///< Circled in ink, even when hidden behind others.
    };
    struct Stick {
        QVector3D from, to;
        float radius = 1;
        QColor colour;
    };
    struct Line {
        QVector3D from, to;
        QColor colour = Qt::gray;
    };
    struct Label {
        QVector3D at; ///< Of its centre. It is never hidden.
        QString text;
    };
    struct Key {
        QColor colour;
        QString text;
    };

    std::vector<Ball> balls;
    std::vector<Stick> sticks;
    std::vector<Line> lines;
    std::vector<Label> labels;
    std::vector<Key> legend;
    bool markers = false; ///< Zooming spreads the balls without enlarging them.

    bool empty() const { return balls.empty() && sticks.empty() && lines.empty() && labels.empty(); }
};

} // namespace barrierlab
