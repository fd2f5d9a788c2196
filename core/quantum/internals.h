#pragma once

#include "core/quantum/surface.h"

namespace barrierlab {

/// Redundant internal coordinates q: the bonds, in their order; their angles and torsions; and, with little weight,
/// the Cartesian coordinates, so that every motion has a coordinate.
class Internals {
public:
    Internals(std::span<const int> elements, const BondSet& bonds, const Eigen::VectorXd& geometry);

    struct Linearised {
        Eigen::VectorXd values;
        Eigen::MatrixXd wilson; ///< B = ∂q/∂x
    };
    Linearised at(const Eigen::VectorXd& geometry) const;

    /// `to` − `from`, with torsions taking the short way round.
    Eigen::VectorXd difference(const Eigen::VectorXd& to, const Eigen::VectorXd& from) const;

    /// The geometry, near this one, whose coordinates come closest to `goal`.
    Eigen::VectorXd reach(const Eigen::VectorXd& goal, Eigen::VectorXd geometry) const;

    /// A guess of each force constant, which falls as bonds lengthen (after Lindh et al.,
    /// doi:10.1016/0009-2614(95)00646-L).
    Eigen::VectorXd stiffness() const;

    /// False once an angle has become too straight for it and its torsions to be defined.
    bool suit(const Eigen::VectorXd& geometry) const;

private:
    struct Primitive {
        enum Kind {
            Stretch,
            Bend,
            Torsion,
            Straight
        }; ///< A straight angle has three: the sum of its arms' directions.
        Kind kind;
        std::array<int, 4> atoms; ///< For Straight, the last is the axis.
        double stiffness;
    };
    template <class Scalar>
    static Scalar valueOf(const Primitive& primitive, const auto& pointOf);
    Eigen::VectorXd values(const Eigen::VectorXd& geometry) const;

    std::vector<Primitive> primitives_;
    Eigen::MatrixXd linear_; ///< The coordinates that follow those: three turns of the whole, then the Cartesian ones.
};

} // namespace barrierlab
