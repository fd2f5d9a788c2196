#pragma once

// In core/quantum, lengths are in bohr and energies in hartree, and a geometry is x₁ y₁ z₁ x₂ … in one vector.

#include "core/chem/whole_reaction.h"

#include <Eigen/Core>
#include <memory>

namespace barrierlab {

inline constexpr double angstromsPerBohr = 0.529177210544, kcalPerHartree = 627.5094740631;

Eigen::VectorXd inBohr(const Positions& positions);
Positions inAngstroms(const Eigen::VectorXd& geometry);

struct Electrons {
    int charge = 0, unpaired = 0;
};

/// An implicit solvent (ALPB).
struct Continuum {
    std::string name;        ///< As tblite knows it; if it is empty, only the permittivity counts.
    double permittivity = 1; ///< 1 for none.
};

/// The GFN2-xTB energy of some atoms. Each calculation starts from the last one's electrons.
class Surface {
public:
    struct Point {
        Eigen::VectorXd geometry, gradient;
        double energy = 0;
    };
    /// tblite's factor on its thresholds of convergence.
    static constexpr double rough = 30, fine = 1, exact = 0.02;

    /// Throws Error for an element that the method lacks.
    Surface(std::vector<int> elements, Electrons electrons, Continuum solvent);
    ~Surface();

    const std::vector<int>& elements() const { return elements_; }
    int calculations() const { return calculations_; }

    /// Throws Error if the electrons do not converge.
    Point at(const Eigen::VectorXd& geometry, double accuracy = fine);

    // These are of the last calculation.
    std::vector<double> charges() const; ///< Mulliken's.
    Eigen::MatrixXd bondOrders() const;  ///< Wiberg and Mayer's.
    BondSet bonds() const;               ///< Pairs that are near, and have a bond order of about a half or more.

private:
    struct Handles;
    void start(const Eigen::VectorXd& geometry);

    std::vector<int> elements_;
    Electrons electrons_;
    Continuum solvent_;
    std::unique_ptr<Handles> tblite_;
    Eigen::VectorXd last_;
    int calculations_ = 0;
};

/// The distance between two atoms, in units of the length of their single bond.
double stretchOf(AtomPair atoms, std::span<const int> elements, const Eigen::VectorXd& geometry);

} // namespace barrierlab
