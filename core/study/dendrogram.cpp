#include "core/study/dendrogram.h"

namespace barrierlab {
namespace {

/// Draws a cluster, and returns its top, if it has any labelled leaf.
std::optional<Point> draw(int cluster, const std::vector<Join>& joins, const std::map<int, QString>& labels, double cut,
                          Figure& figure) {
    const int leaves = static_cast<int>(joins.size()) + 1;
    if (cluster < leaves) {
        if (!labels.contains(cluster))
            return std::nullopt;
        figure.y.categories << labels.at(cluster);
        return Point{0, figure.y.categories.size() - 1.0};
    }
    const Join& join = joins[cluster - leaves];
    const auto first = draw(join.first, joins, labels, cut, figure);
    const auto second = draw(join.second, joins, labels, cut, figure);
    if (!first || !second)
        return first ? first : second;
    figure.curves.push_back({{first->x, join.distance, join.distance, second->x},
                             {first->y, first->y, second->y, second->y},
                             join.distance <= cut ? 1 : neutral});
    return Point{join.distance, (first->y + second->y) / 2};
}

} // namespace

Figure dendrogram(const std::vector<Join>& joins, const std::map<int, QString>& labels, double cut) {
    Figure figure{.x = {.range = Range{0, 1.03}}, .guides = {{Guide::Vertical, cut, Stroke::Dashed}}};
    const Point root = draw(2 * static_cast<int>(joins.size()), joins, labels, cut, figure).value_or(Point());
    figure.curves.push_back({{root.x, 1.03}, {root.y, root.y}, neutral});
    return figure;
}

} // namespace barrierlab
