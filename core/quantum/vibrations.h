#pragma once

#include "core/quantum/surface.h"

namespace barrierlab {

struct Vibrations {
    Eigen::MatrixXd hessian;     ///< Cartesian, without translation and rotation.
    Eigen::VectorXd wavenumbers; ///< In cm⁻¹, rising; an imaginary one is negative.
    Eigen::MatrixXd motions;     ///< The Cartesian direction of each.
};

/// By differences of gradients: one for each vibration, along the modes of a guessed Hessian on these bonds. So stiff
/// and soft motions are never mixed in one displacement, and a forward difference is enough.
Vibrations vibrationsAt(Surface& surface, const Eigen::VectorXd& geometry, const BondSet& bonds);

/// G − E of an ideal solute at 1 mol/L: a rigid rotor with a symmetry number of 1, and harmonic vibrations of which
/// those below 100 cm⁻¹ count as 100 in the entropy. `wavenumbers` must not hold a reaction coordinate.
double thermalCorrection(std::span<const int> elements, const Eigen::VectorXd& geometry,
                         const Eigen::VectorXd& wavenumbers, int unpaired, double kelvin);

} // namespace barrierlab
