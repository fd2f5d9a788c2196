#pragma once

#include "core/chem/conformers.h"
#include "core/quantum/internals.h"

namespace barrierlab {

/// A geometry that moves over a surface by quasi-Newton steps in internal coordinates, within a trust radius.
/// Whatever calculates may throw the surface's Error.
class Walker {
public:
    /// The `held` bonds, which are among `bonds`, are restrained until `release`. The surface must outlive it.
    Walker(Surface& surface, const Eigen::VectorXd& geometry, BondSet bonds, BondLengths held = {},
           double accuracy = Surface::rough);

    const Surface::Point& point() const { return point_; }
    double energy() const; ///< With the restraints'.
    double force() const;  ///< The largest Cartesian component of the gradient of that.

    /// What the energy would be at the nearest minimum, if the Hessian were right.
    double prospect() const;

    void setAccuracy(double accuracy) { accuracy_ = accuracy; }

    /// One step towards a minimum, with a BFGS update. A step that raises the energy is taken back.
    void descend();

    /// Drops the restraints, and measures the curvature along each of their bonds. `reaction` gives the bonds that
    /// lengthen (1) and shorten (−1) along the way over the saddle.
    void release(const std::map<AtomPair, double>& reaction);

    /// One step uphill along the mode that is most like the last one followed and downhill along all others, with
    /// Bofill's update.
    void climb();

    void setHessian(const Eigen::MatrixXd& cartesian);

    /// Moves this far, in internal coordinates, in a Cartesian direction.
    void push(const Eigen::VectorXd& direction, double length);

    /// Goes back to the guessed Hessian, and to short steps.
    void forget();

private:
    struct Modes {
        Eigen::VectorXd curvatures, slopes;
        Eigen::MatrixXd directions; ///< Orthonormal columns in internal coordinates.
    };
    /// The internal coordinates at a point.
    struct Frame {
        Eigen::VectorXd values, gradient; ///< The gradient is with the restraints'.
        Eigen::MatrixXd wilson, basis;    ///< The columns of the basis are orthonormal, and span those of B.
        Eigen::MatrixXd root;             ///< L, where BᵀB = L Lᵀ.
    };

    Eigen::Index indexOf(AtomPair bond) const { return std::distance(bonds_.begin(), bonds_.find(bond)); }
    Frame frameAt(const Surface::Point& point) const;
    Modes modes() const;
    int followed(const Modes& modes) const;
    void restrainHessian(double sign);
    void probe(const Eigen::MatrixXd& directions);
    void step(bool climbs);
    void renewCoordinates();

    Surface* surface_;
    BondSet bonds_;
    BondLengths held_;
    double accuracy_;
    Internals internals_;
    Surface::Point point_;
    Frame frame_;
    Eigen::MatrixXd hessian_;
    Eigen::VectorXd mode_; ///< The last that was followed.
    double trust_ = 0.4;
};

} // namespace barrierlab
