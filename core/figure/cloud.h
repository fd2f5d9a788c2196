#pragma once

#include <QString>
#include <array>
#include <vector>

namespace barrierlab {

/// A plain description of points in three dimensions. Styles are as in a Figure.
struct Cloud {
    struct Point {
        std::array<double, 3> at{};
        int row = -1;
        int style = 0;
    };
    std::vector<Point> points;
    std::array<QString, 3> axes;
    std::vector<std::pair<int, QString>> legend; ///< Styles and what they stand for.
};

} // namespace barrierlab
