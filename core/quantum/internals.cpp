#include "core/quantum/internals.h"

#include <Eigen/Cholesky>
#include <Eigen/Geometry>
#include <algorithm>
#include <numbers>
#include <unsupported/Eigen/AutoDiff>

namespace barrierlab {
namespace {

using Eigen::MatrixXd, Eigen::VectorXd;

constexpr int turns = 3;
constexpr double cartesianWeight = 0.02, cartesianStiffness = 0.05;
constexpr double straightCosine = -0.94, tooStraightCosine = -0.99; ///< 160° and 172°.

double cosineAt(const VectorXd& geometry, int a, int centre, int b) {
    const auto arm = [&](int end) {
        return (geometry.segment<3>(3L * end) - geometry.segment<3>(3L * centre)).normalized();
    };
    return arm(a).dot(arm(b));
}

} // namespace

Internals::Internals(std::span<const int> elements, const BondSet& bonds, const VectorXd& geometry) {
    const auto strength = [&](int a, int b) { return std::exp(1 - stretchOf({a, b}, elements, geometry)); };
    const auto bent = [&](int a, int centre, int b) {
        return std::abs(cosineAt(geometry, a, centre, b)) < -straightCosine;
    };
    std::vector<std::vector<int>> neighbours(elements.size());
    for (const auto& [a, b] : bonds) {
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
        const double stiffest = elements[a] == 1 || elements[b] == 1 ? 0.4 : 0.3;
        primitives_.push_back({Primitive::Stretch, {a, b}, std::max(0.01, stiffest * std::pow(strength(a, b), 5))});
    }
    for (int centre = 0; centre < std::ssize(elements); ++centre) {
        const std::vector<int>& around = neighbours[centre];
        for (const int a : around)
            for (const int b : around) {
                const double stiffness = (elements[a] == 1 || elements[b] == 1 ? 0.11 : 0.18) *
                                         std::pow(strength(a, centre) * strength(b, centre), 2);
                if (a < b && bent(a, centre, b))
                    primitives_.push_back({Primitive::Bend, {a, centre, b}, std::max(0.005, stiffness)});
                else if (a < b && cosineAt(geometry, a, centre, b) < 0)
                    for (int axis = 0; axis < 3; ++axis)
                        primitives_.push_back(
                            {Primitive::Straight, {a, centre, b, axis}, std::max(0.005, stiffness / 2)});
            }
        if (around.size() == 3 && bent(around[0], centre, around[1]) && bent(around[2], centre, around[1]))
            primitives_.push_back(
                {Primitive::Torsion, {around[0], centre, around[1], around[2]}, 0.01}); // Out of plane.
    }
    for (const auto& [b, c] : bonds)
        for (const int a : neighbours[b])
            for (const int d : neighbours[c])
                if (a != c && d != b && a != d && bent(a, b, c) && bent(b, c, d)) {
                    const double middle = strength(b, c),
                                 paths = (neighbours[b].size() - 1) * (neighbours[c].size() - 1);
                    primitives_.push_back(
                        {Primitive::Torsion,
                         {a, b, c, d},
                         0.016 / paths * strength(a, b) * strength(c, d) * std::pow(middle, middle > 1 ? 14 : 2)});
                }
    // A straight angle's coordinates turn with the molecule, so its turning is held by three stiff ones.
    const Eigen::Matrix3Xd points = geometry.reshaped(3, elements.size()),
                           arms = points.colwise() - points.rowwise().mean();
    linear_ = MatrixXd(turns + geometry.size(), geometry.size());
    for (int axis = 0; axis < turns; ++axis)
        linear_.row(axis) =
            Eigen::Matrix3Xd(arms.colwise().cross(Eigen::Vector3d::Unit(axis))).reshaped() / std::max(arms.norm(), 1.0);
    linear_.bottomRows(geometry.size()) = cartesianWeight * MatrixXd::Identity(geometry.size(), geometry.size());
}

template <class Scalar>
Scalar Internals::valueOf(const Primitive& primitive, const auto& pointOf) {
    using Vector = Eigen::Matrix<Scalar, 3, 1>;
    using std::acos, std::atan2;
    const Vector first = pointOf(0) - pointOf(1);
    if (primitive.kind == Primitive::Stretch)
        return first.norm();
    const Vector second = pointOf(2) - pointOf(1);
    if (primitive.kind == Primitive::Bend)
        return acos(Scalar(first.dot(second) / (first.norm() * second.norm())));
    if (primitive.kind == Primitive::Straight)
        return first[primitive.atoms[3]] / first.norm() + second[primitive.atoms[3]] / second.norm();
    const Vector third = pointOf(3) - pointOf(2), near = second.cross(first), far = second.cross(third);
    return atan2(Scalar(near.dot(third) * second.norm()), Scalar(near.dot(far)));
}

VectorXd Internals::values(const VectorXd& geometry) const {
    VectorXd values(primitives_.size() + linear_.rows());
    for (Eigen::Index at = 0; const Primitive& primitive : primitives_)
        values[at++] =
            valueOf<double>(primitive, [&](int place) { return geometry.segment<3>(3L * primitive.atoms[place]); });
    values.tail(linear_.rows()) = linear_ * geometry;
    return values;
}

Internals::Linearised Internals::at(const VectorXd& geometry) const {
    using Dual = Eigen::AutoDiffScalar<Eigen::Matrix<double, 12, 1>>;
    Linearised result{values(geometry), MatrixXd::Zero(primitives_.size() + linear_.rows(), geometry.size())};
    for (Eigen::Index at = 0; const Primitive& primitive : primitives_) {
        const Dual value = valueOf<Dual>(primitive, [&](int place) {
            const auto along = [&](int axis) {
                return Dual(geometry[3 * primitive.atoms[place] + axis], 12, 3 * place + axis);
            };
            return Eigen::Matrix<Dual, 3, 1>(along(0), along(1), along(2));
        });
        for (int place = 0; place < std::array{2, 3, 4, 3}[primitive.kind]; ++place)
            result.wilson.row(at).segment<3>(3L * primitive.atoms[place]) = value.derivatives().segment<3>(3L * place);
        ++at;
    }
    result.wilson.bottomRows(linear_.rows()) = linear_;
    return result;
}

VectorXd Internals::difference(const VectorXd& to, const VectorXd& from) const {
    VectorXd difference = to - from;
    for (std::size_t at = 0; at < primitives_.size(); ++at)
        if (primitives_[at].kind == Primitive::Torsion)
            difference[at] = std::remainder(difference[at], 2 * std::numbers::pi);
    return difference;
}

VectorXd Internals::reach(const VectorXd& goal, VectorXd geometry) const {
    const MatrixXd wilson = at(geometry).wilson;
    const Eigen::LLT<MatrixXd> metric(wilson.transpose() * wilson);
    double last = HUGE_VAL;
    for (int round = 0; round < 8; ++round) {
        VectorXd rest = difference(goal, values(geometry));
        if (round > 0) // The Cartesian coordinates only keep the first, straight move in hand.
            rest.tail(geometry.size()).setZero();
        const VectorXd move = metric.solve(wilson.transpose() * rest);
        if (!(move.norm() < last))
            break;
        last = move.norm();
        geometry += move;
    }
    return geometry;
}

VectorXd Internals::stiffness() const {
    VectorXd stiffness = VectorXd::Constant(primitives_.size() + linear_.rows(), cartesianStiffness);
    stiffness.segment<turns>(primitives_.size()).setOnes();
    std::ranges::transform(primitives_, stiffness.begin(), &Primitive::stiffness);
    return stiffness;
}

bool Internals::suit(const VectorXd& geometry) const {
    const auto defined = [&](int a, int centre, int b) {
        return std::abs(cosineAt(geometry, a, centre, b)) < -tooStraightCosine;
    };
    return std::ranges::all_of(primitives_, [&](const Primitive& primitive) {
        const auto [a, b, c, d] = primitive.atoms;
        return primitive.kind == Primitive::Bend ? defined(a, b, c)
               : primitive.kind == Primitive::Torsion
                   ? defined(a, b, c) && defined(b, c, d)
                   : primitive.kind != Primitive::Straight || cosineAt(geometry, a, b, c) < -0.8;
    });
}

} // namespace barrierlab
