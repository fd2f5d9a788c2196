#pragma once

#include "core/project/geometry.h"

namespace barrierlab {

struct XyzFrame {
    int line = 0;
    QString comment;
    std::vector<int> elements;
    Positions positions;
};

/// All frames of an XYZ file, in Å. Throws Error with the line and the cause.
std::vector<XyzFrame> parseXyz(const QString& text);

/// The frames that there are, each with the comment "id=… role=…".
QByteArray toXyz(const QString& id, const Geometry& geometry);

} // namespace barrierlab
