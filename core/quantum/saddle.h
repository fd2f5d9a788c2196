#pragma once

#include "core/quantum/vibrations.h"
#include "core/quantum/walker.h"

namespace barrierlab {

/// A transition state with one imaginary frequency, and the two valleys that it joins.
struct Saddle {
    struct Valley {
        Surface::Point point; ///< Loosely relaxed.
        BondSet bonds;
    };
    Surface::Point point;
    Eigen::VectorXd wavenumbers; ///< The imaginary one first.
    std::array<Valley, 2> valleys;
};

/// From a geometry that was relaxed with its changing bonds held, on the way between these two sets of bonds. The
/// valleys may be others. Throws Error with the cause if it finds no transition state.
Saddle findSaddle(Surface& surface, Walker start, const std::array<BondSet, 2>& ends);

BondSet unionOf(const std::array<BondSet, 2>& ends);

} // namespace barrierlab
