#include "core/chem/identity.h"

#include "core/chem/atom_colours.h"

#include <algorithm>

namespace barrierlab {

std::vector<MoleculeIdentity> moleculeIdentities(const Reaction& reaction, Side side) {
    // Hydrogens count only in their carriers' degrees, since which of them are atoms depends on the reaction.
    // Degrees also stand in for bond orders and charges, so that resonance forms are one molecule.
    const int count = reaction.atoms.size();
    const auto heavy = [&](int atom) { return reaction.atoms[atom].element != 1; };
    std::vector<Hash> colours(count);
    for (int atom = 0; atom < count; ++atom)
        colours[atom] = mix(reaction.atoms[atom].element, reaction.atoms[atom].on[side].degree);
    for (const auto& ring : reaction.rings[side])
        for (const int atom : ring)
            colours[atom] += mix(0, ring.size());
    const auto isSkeleton = [&](const Bond& bond) { return bond.existsOn(side) && heavy(bond.a) && heavy(bond.b); };
    constexpr int rounds = 12;
    colours = refineColours(reaction, std::move(colours), rounds, isSkeleton);

    std::vector<MoleculeIdentity> molecules;
    std::vector<bool> seen(count);
    for (int start = 0; start < count; ++start) {
        if (seen[start] || !reaction.atoms[start].on[side].present)
            continue;
        const std::vector<int> distances = reaction.distancesOn(side, start);
        Hash skeleton = 0, hydrogens = 0;
        int heavyAtoms = 0, charge = 0;
        bool reacts = false;
        for (int atom = 0; atom < count; ++atom)
            if (distances[atom] >= 0) {
                seen[atom] = true;
                reacts |= reaction.atoms[atom].reacting;
                (heavy(atom) ? skeleton : hydrogens) += colours[atom];
                heavyAtoms += heavy(atom);
                charge += reaction.atoms[atom].on[side].charge;
            }
        molecules.push_back({mix(heavyAtoms > 0 ? skeleton : hydrogens, charge), heavyAtoms, reacts, start});
    }
    std::ranges::sort(molecules, {},
                      [](const auto& molecule) { return std::pair(-molecule.heavyAtoms, molecule.hash); });
    return molecules;
}

Hash reactionIdentity(const Reaction& reaction) {
    Hash identity = 0;
    for (const Side side : bothSides) {
        Hash molecules = 0;
        for (const MoleculeIdentity& molecule : moleculeIdentities(reaction, side))
            molecules += molecule.hash;
        identity += mix(0, molecules);
    }
    return identity;
}

} // namespace barrierlab
