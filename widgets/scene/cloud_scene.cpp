#include "widgets/scene/cloud_scene.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace barrierlab {
namespace {

constexpr int mostRings = 30;

void addBox(Scene& scene, QVector3D corner, const std::array<QString, 3>& names, const Theme& theme) {
    for (int axis = 0; axis < 3; ++axis)
        for (int edge = 0; edge < 4; ++edge) {
            if (edge == std::array{2, 3, 1}[axis]) // These would cross the points in the home view.
                continue;
            QVector3D from = -corner;
            from[(axis + 1) % 3] *= edge & 1 ? -1 : 1;
            from[(axis + 2) % 3] *= edge & 2 ? -1 : 1;
            QVector3D to = from;
            to[axis] = corner[axis];
            // The edges that are on the outline in the home view, so that their names are clear of the points.
            const bool named = edge == (axis == 1 ? 2 : 0);
            scene.lines.push_back({from, to, theme.tint(named ? 0.65F : 0.18F)});
            const QVector3D middle = (from + to) / 2;
            if (named && !names[axis].isEmpty())
                scene.labels.push_back({middle + 0.3F * middle.normalized(), names[axis]});
        }
}

} // namespace

Scene cloudScene(const Cloud& cloud, const std::vector<int>& selection, const Theme& theme) {
    Scene scene{.markers = true};
    if (cloud.points.empty())
        return scene;
    std::array<double, 3> middle{}, half{};
    for (int i = 0; i < 3; ++i) {
        const auto [low, high] = std::ranges::minmax(cloud.points, {}, [i](const auto& point) { return point.at[i]; });
        middle[i] = low.at[i] / 2 + high.at[i] / 2;
        half[i] = high.at[i] / 2 - low.at[i] / 2;
    }
    const double unit = std::ranges::max(half) > 0 ? std::ranges::max(half) : 1;
    const float radius = std::clamp(0.24 / std::cbrt(cloud.points.size()), 0.006, 0.036);
    const auto selected = [&](const Cloud::Point& point) { return std::ranges::binary_search(selection, point.row); };
    const auto selectedCount = std::ranges::count_if(cloud.points, selected);

    // Rings mark a few. Many stand out only if the rest shrink and fade.
    const bool fade = selectedCount > mostRings;
    scene.balls.reserve(cloud.points.size());
    for (const Cloud::Point& point : cloud.points) {
        Scene::Ball ball{{}, radius, theme.colour(point.style)};
        for (int i = 0; i < 3; ++i)
            ball.at[i] = (point.at[i] - middle[i]) / unit;
        if (selected(point)) {
            ball.radius *= fade ? 1.2F : 1.6F;
            ball.ringed = !fade;
        } else if (fade) {
            ball.radius *= 0.7F;
            ball.colour = Theme{theme.paper, ball.colour, theme.font}.tint(0.35F);
        }
        scene.balls.push_back(ball);
    }
    QVector3D corner;
    for (int i = 0; i < 3; ++i)
        corner[i] = std::max(half[i] / unit, 0.25) + 0.04;
    addBox(scene, corner, cloud.axes, theme);
    for (const auto& [style, text] : cloud.legend)
        scene.legend.push_back({theme.colour(style), text});
    return scene;
}

} // namespace barrierlab
