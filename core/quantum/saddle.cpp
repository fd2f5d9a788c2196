#include "core/quantum/saddle.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>

namespace barrierlab {
namespace {

constexpr double tolerance = 1.5e-4;
constexpr double leastImaginary = 50,
                 noise = 25; ///< In cm⁻¹: the reaction's frequency must exceed one, and no other the other.

/// Whether every changing bond is well on one side or the other.
bool isDecided(const Surface& surface, const Walker& walker, const BondSet& changing) {
    return std::ranges::all_of(changing, [&](AtomPair bond) {
        const double stretch = stretchOf(bond, surface.elements(), walker.point().geometry);
        return stretch < 1.14 || stretch > 1.5;
    });
}

/// Returns false if the search has left the reaction, or does not settle.
bool climbTo(const Surface& surface, Walker& walker, const BondSet& changing, int steps) {
    for (int step = 0; walker.force() > tolerance; ++step) {
        const auto isAstray = [&](AtomPair bond) {
            return stretchOf(bond, surface.elements(), walker.point().geometry) > 2.8;
        };
        if (step == steps || std::ranges::any_of(changing, isAstray))
            return false;
        walker.climb();
    }
    return true;
}

Saddle::Valley valleyBelow(Surface& surface, Walker walker, const Eigen::VectorXd& direction,
                           const std::array<BondSet, 2>& ends) {
    const BondSet changing = differingBonds(ends[0], ends[1]);
    const double top = walker.energy();
    walker.setAccuracy(Surface::rough);
    walker.push(direction, 0.2);
    walker.forget();
    for (int step = 0; step < 120; ++step) {
        walker.descend();
        if (walker.force() < 6e-3 && walker.energy() < top && isDecided(surface, walker, changing))
            if (BondSet bonds = surface.bonds(); bonds == ends[0] || bonds == ends[1])
                return {walker.point(), std::move(bonds)};
        if (walker.force() < 3e-4 && step > 8)
            break;
    }
    return {surface.at(walker.point().geometry), surface.bonds()};
}

} // namespace

BondSet unionOf(const std::array<BondSet, 2>& ends) {
    BondSet all = ends[0];
    all.insert(ends[1].begin(), ends[1].end());
    return all;
}

Saddle findSaddle(Surface& surface, Walker start, const std::array<BondSet, 2>& ends) {
    const BondSet changing = differingBonds(ends[0], ends[1]), all = unionOf(ends);
    std::map<AtomPair, double> reaction;
    for (const AtomPair& bond : changing)
        reaction[bond] = ends[0].contains(bond) ? 1 : -1;
    start.release(reaction);
    QString cause = Text::tr("No saddle point was found. There may be none in GFN2-xTB.");
    for (int round = 0; round < 3; ++round) {
        const bool settled = climbTo(surface, start, changing, 45);
        if (!settled && (round > 0 || start.force() > 5e-3 || isDecided(surface, start, changing)))
            break;
        const Vibrations vibrations = vibrationsAt(surface, start.point().geometry, all);
        const Eigen::VectorXd& wavenumbers = vibrations.wavenumbers;
        start.setHessian(vibrations.hessian);
        if (!settled)
            continue;
        if (wavenumbers.size() == 0 || wavenumbers[0] > -leastImaginary)
            throw Error(Text::tr("The point that was found has no imaginary frequency."));
        if (wavenumbers.size() == 1 || wavenumbers[1] > -noise)
            return {start.point(),
                    wavenumbers,
                    {valleyBelow(surface, start, vibrations.motions.col(0), ends),
                     valleyBelow(surface, start, -vibrations.motions.col(0), ends)}};
        cause = Text::tr("The point that was found has a second imaginary frequency.");
        start.push(vibrations.motions.col(1), 0.5);
    }
    throw Error(cause);
}

} // namespace barrierlab
