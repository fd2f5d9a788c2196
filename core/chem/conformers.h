#pragma once

// Geometries from RDKit's distance geometry and force fields: MMFF94, or UFF where that lacks an atom type.

#include "core/chem/whole_reaction.h"

#include <map>
#include <memory>

namespace barrierlab {

struct Conformers {
    std::vector<int> elements;
    BondSet bonds;
    int charge = 0;
    std::vector<Positions> positions; ///< Distinct, the lowest first.
};

/// Of a `Species`; the more flexible it is, the more are tried, up to `most`. Throws Error if there is none.
Conformers conformersOf(const std::string& smiles, int most);

/// For each atom, the share of its sphere that a probe of 1.4 Å can reach.
std::vector<double> accessibleSurface(const std::string& smiles, const Positions& positions);

using BondLengths = std::map<AtomPair, double>; ///< In Å.

/// Geometries between the two sides of a reaction, with the atoms of its `WholeReaction`.
class Midway {
public:
    explicit Midway(const Reaction& reaction);
    ~Midway();

    /// How many geometries it takes to have seen the usual conformers.
    int flexibility() const;

    /// Embeds `count` within the distance bounds of both sides, and relaxes them on the sum of both force fields, with
    /// these bonds held. They are distinct, have the written stereochemistry, and the lowest come first.
    std::vector<Positions> guesses(const BondLengths& held, int count, int seed) const;

    /// Relaxed on one side's force field.
    Positions relaxed(Side side, const Positions& start) const;

    /// Whether the stereocentres and double bonds of that side are as they were written.
    bool hasStereochemistry(Side side, const Positions& positions) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Lengths that these bonds usually have while they break or form.
BondLengths midwayLengths(std::span<const int> elements, const BondSet& changing);

} // namespace barrierlab
