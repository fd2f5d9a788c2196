#include "core/quantum/vibrations.h"

#include "core/quantum/internals.h"

#include <Eigen/Eigenvalues>
#include <Eigen/Geometry>
#include <Eigen/QR>
#include <numbers>

namespace barrierlab {
namespace {

using Eigen::Matrix3Xd, Eigen::MatrixXd, Eigen::VectorXd, std::numbers::pi;

constexpr double electronMassesPerDalton = 1822.888486, wavenumbersPerHartree = 219474.63136;
constexpr double hartreesPerKelvin = 3.166811563e-6;

/// In electron masses.
VectorXd massesOf(std::span<const int> elements) {
    VectorXd masses(elements.size());
    std::ranges::transform(elements, masses.begin(), atomicMass);
    return electronMassesPerDalton * masses;
}

Matrix3Xd centred(const VectorXd& geometry, const VectorXd& masses) {
    const Matrix3Xd points = geometry.reshaped(3, masses.size());
    return points.colwise() - points * masses / masses.sum();
}

Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> inertiaOf(const Matrix3Xd& points, const VectorXd& masses) {
    const Eigen::Matrix3d second = points * masses.asDiagonal() * points.transpose();
    return Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d>(second.trace() * Eigen::Matrix3d::Identity() - second);
}

/// A molecule turns about an axis unless it lies along it, to within what an optimiser leaves.
bool turnsWith(double moment) {
    return moment > 0.02 * electronMassesPerDalton;
}

/// Orthonormal mass-weighted motions that neither shift nor turn the molecule.
MatrixXd vibrationalSpace(const VectorXd& geometry, const VectorXd& masses) {
    const Matrix3Xd points = centred(geometry, masses);
    const auto inertia = inertiaOf(points, masses);
    MatrixXd rigid(geometry.size(), 6);
    Eigen::Index count = 0;
    const auto add = [&](const Matrix3Xd& motion) {
        rigid.col(count++) = (motion * masses.cwiseSqrt().asDiagonal()).reshaped();
    };
    for (int axis = 0; axis < 3; ++axis) {
        const Eigen::Vector3d direction = inertia.eigenvectors().col(axis);
        add(direction.replicate(1, masses.size()));
        if (turnsWith(inertia.eigenvalues()[axis]))
            add(points.colwise().cross(direction));
    }
    return MatrixXd(Eigen::HouseholderQR<MatrixXd>(rigid.leftCols(count)).householderQ())
        .rightCols(geometry.size() - count);
}

} // namespace

Vibrations vibrationsAt(Surface& surface, const VectorXd& geometry, const BondSet& bonds) {
    constexpr double displacement = 0.002;
    const VectorXd masses = massesOf(surface.elements()),
                   roots = masses.cwiseSqrt().transpose().replicate(3, 1).reshaped();
    MatrixXd space = vibrationalSpace(geometry, masses);
    if (space.cols() == 0)
        return {};
    const Internals internals(surface.elements(), bonds, geometry);
    const MatrixXd wilson = internals.at(geometry).wilson * roots.cwiseInverse().asDiagonal() * space;
    space *= Eigen::SelfAdjointEigenSolver<MatrixXd>(wilson.transpose() * internals.stiffness().asDiagonal() * wilson)
                 .eigenvectors();

    const MatrixXd moves = roots.cwiseInverse().asDiagonal() * space;
    const VectorXd here = surface.at(geometry, Surface::exact).gradient;
    MatrixXd curvature(space.cols(), space.cols());
    for (Eigen::Index mode = 0; mode < space.cols(); ++mode) {
        const double length = displacement / moves.col(mode).norm();
        curvature.col(mode) = moves.transpose() *
                              (surface.at(geometry + length * moves.col(mode), Surface::exact).gradient - here) /
                              length;
    }
    // Of two estimates of a coupling, that from the stiffer mode's displacement is the less disturbed by anharmonicity.
    curvature = MatrixXd(curvature.selfadjointView<Eigen::Upper>());
    const Eigen::SelfAdjointEigenSolver<MatrixXd> normal(curvature);
    const MatrixXd weighted = roots.asDiagonal() * space;
    return {weighted * curvature * weighted.transpose(),
            wavenumbersPerHartree * normal.eigenvalues().array().sign() * normal.eigenvalues().array().abs().sqrt(),
            moves * normal.eigenvectors()};
}

double thermalCorrection(std::span<const int> elements, const VectorXd& geometry, const VectorXd& wavenumbers,
                         int unpaired, double kelvin) {
    const double thermal = hartreesPerKelvin * kelvin;
    const double volume = 1e27 / 6.02214076e23 / std::pow(angstromsPerBohr, 3); // Of one molecule, at 1 mol/L.
    const VectorXd masses = massesOf(elements);
    double logPartition = 1.5 * std::log(masses.sum() * thermal / (2 * pi)) + std::log(volume * (unpaired + 1));
    const Eigen::Vector3d moments = inertiaOf(centred(geometry, masses), masses).eigenvalues();
    if (turnsWith(moments[0]))
        logPartition += std::log(pi * std::pow(2 * thermal, 3) * moments.prod()) / 2;
    else if (turnsWith(moments[2]))
        logPartition += std::log(2 * thermal * moments[2]);
    double energy = 0;
    for (const double wavenumber : wavenumbers) {
        const auto quanta = [&](double least) {
            return std::max(std::abs(wavenumber), least) / wavenumbersPerHartree / thermal;
        };
        const double own = quanta(1), raised = quanta(100);
        energy += own / 2 + own / std::expm1(own) - raised / std::expm1(raised) + std::log1p(-std::exp(-raised));
    }
    return thermal * (energy - logPartition);
}

} // namespace barrierlab
