#include "core/learn/superpose.h"

#include <Eigen/Geometry>

namespace barrierlab {

double superpose(std::vector<std::array<double, 3>>& points, std::span<const int> matched,
                 std::span<const std::array<double, 3>> targets) {
    if (matched.empty())
        return 0;
    Eigen::Map<Eigen::Matrix3Xd> all(points[0].data(), 3, std::ssize(points));
    const Eigen::Matrix3Xd goal = Eigen::Matrix3Xd::Map(targets[0].data(), 3, std::ssize(targets)),
                           from = all(Eigen::placeholders::all, matched);
    all = Eigen::Isometry3d(Eigen::umeyama(from, goal, false)) * all;
    return (all(Eigen::placeholders::all, matched) - goal).norm() / std::sqrt(matched.size());
}

} // namespace barrierlab
