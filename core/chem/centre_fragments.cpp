#include "core/chem/atom_colours.h"
#include "core/chem/fragment_blocks.h"

#include <algorithm>

namespace barrierlab {
namespace {

/// Counts of charges, radicals, molecules and bonds that break and form.
Block totals(const Reaction& reaction) {
    enum Count { Charges, Radicals, Molecules, Bonds, BondsByHydrogen };
    Block block;
    for (const Side side : bothSides) {
        for (int index = 0; index < std::ssize(reaction.atoms); ++index) {
            const AtomState& state = reaction.atoms[index].on[side];
            if (state.charge)
                block.emplace_back(mix(Charges, side, state.charge), index);
            if (state.radicals)
                block.emplace_back(mix(Radicals, side, state.radicals), index);
        }
        std::vector<bool> seen(reaction.atoms.size());
        for (std::size_t start = 0; start < seen.size(); ++start)
            if (!seen[start]) {
                block.emplace_back(mix(Molecules, side));
                const auto distances = reaction.distancesOn(side, start);
                for (std::size_t atom = start; atom < seen.size(); ++atom)
                    seen[atom] = seen[atom] || distances[atom] >= 0;
            }
    }
    for (const Bond& bond : reaction.bonds)
        if (bond.broken() || bond.formed()) {
            const bool toHydrogen = reaction.atoms[bond.a].element == 1 || reaction.atoms[bond.b].element == 1;
            block.emplace_back(mix(Bonds, bond.broken()), bond.a, bond.b);
            block.emplace_back(mix(BondsByHydrogen, bond.broken(), toHydrogen), bond.a, bond.b);
        }
    return block;
}

/// The size of the smallest ring on that side that holds each atom; 0 if none does.
std::vector<std::size_t> ringSizes(const Reaction& reaction, Side side) {
    std::vector<std::size_t> sizes(reaction.atoms.size());
    for (const auto& ring : reaction.rings[side])
        for (const int atom : ring)
            if (sizes[atom] == 0 || ring.size() < sizes[atom])
                sizes[atom] = ring.size();
    return sizes;
}

Block rings(const Reaction& reaction) {
    Block block;
    for (const Side side : bothSides)
        for (const auto& ring : reaction.rings[side]) {
            const auto reacting = std::ranges::count_if(ring, [&](int atom) { return reaction.atoms[atom].reacting; });
            const bool aromatic =
                std::ranges::all_of(ring, [&](int atom) { return reaction.atoms[atom].on[side].aromatic; });
            block.emplace_back(mix(1, side, ring.size(), reacting), ring[0], ring[ring.size() / 2]);
            block.emplace_back(mix(2, side, ring.size(), aromatic), ring[0], ring[ring.size() / 2]);
        }
    return block;
}

/// For each two atoms that gain or lose a neighbour, how far apart they are before and after.
Block pairs(const Reaction& reaction, const Anchors& anchors) {
    const auto colour = [&](const Anchor& anchor) {
        return mix(anchor.exchange, reaction.atoms[anchor.atom].element == 1);
    };
    Block block;
    for (const Anchor& a : anchors)
        for (const Anchor& b : anchors)
            if (a.atom < b.atom && a.exchange && b.exchange)
                block.emplace_back(
                    mix(unordered(colour(a), colour(b)), a.distances[Reactants][b.atom], a.distances[Products][b.atom]),
                    a.atom, b.atom);
    return block;
}

} // namespace

std::vector<Block> changeFragments(const Reaction& reaction, const Anchors& anchors) {
    Block roles, elementRoles, valences, neighbours, flanks, changes;
    for (const Anchor& anchor : anchors) {
        const Atom& atom = reaction.atoms[anchor.atom];
        roles.emplace_back(anchor.role, anchor.atom);
        elementRoles.emplace_back(mix(1, anchor.role, atom.element), anchor.atom);
        elementRoles.emplace_back(mix(2, anchor.exchange, atom.element), anchor.atom);
        valences.emplace_back(mix(anchor.exchange, atom.element, atom.on[Reactants].degree), anchor.atom);
        for (const Neighbour neighbour : reaction.neighbours(anchor.atom)) {
            const Bond& bond = reaction.bonds[neighbour.bond];
            const Atom& other = reaction.atoms[neighbour.atom];
            neighbours.emplace_back(mix(anchor.role, atom.element, changeColour(bond), other.element), anchor.atom,
                                    neighbour.atom);
            if (anchor.exchange && !bond.broken() && !bond.formed())
                flanks.emplace_back(mix(anchor.exchange, other.element,
                                        std::min(other.on[Reactants].degree, other.on[Products].degree)),
                                    anchor.atom, neighbour.atom);
            if (bond.changes() && anchor.atom < neighbour.atom)
                changes.emplace_back(mix(changeColour(bond), unordered(atom.element, other.element)), bond.a, bond.b);
        }
    }
    return {roles, elementRoles, valences, neighbours, flanks, changes, totals(reaction)};
}

std::vector<Block> ringFragments(const Reaction& reaction, const Anchors& anchors) {
    const std::array sizes{ringSizes(reaction, Reactants), ringSizes(reaction, Products)};
    Block ringRoles, separations, spans, paths;
    std::array<Block, 2> reactantRings;
    for (const Anchor& anchor : anchors) {
        const Atom& atom = reaction.atoms[anchor.atom];
        for (const Side side : bothSides)
            ringRoles.emplace_back(mix(anchor.role, side, sizes[side][anchor.atom]), anchor.atom);
        reactantRings[anchor.major].emplace_back(mix(1, atom.element, anchor.exchange), anchor.atom);
        reactantRings[anchor.major].emplace_back(mix(2, sizes[Reactants][anchor.atom], atom.on[Reactants].degree),
                                                 anchor.atom);
    }
    for (const Bond& bond : reaction.bonds) {
        if (!bond.changes())
            continue;
        const Anchor &a = anchors.at(bond.a), &b = anchors.at(bond.b);
        for (const Side side : bothSides)
            separations.emplace_back(
                mix(changeColour(bond), side,
                    bond.existsOn(side) ? reaction.smallestRing(bond, side) : a.distances[side][b.atom]),
                bond.a, bond.b);
        if (!bond.broken() && !bond.formed())
            continue;
        const auto around = reaction.distancesFrom(a.atom, [&](const Bond& other) { return &other != &bond; });
        // The ring of the transition state.
        separations.emplace_back(mix(bond.broken(), around[b.atom]), bond.a, bond.b);

        const Side open = bond.broken() ? Products : Reactants;
        const int span = a.distances[open][b.atom];
        spans.emplace_back(mix(open, span, unordered(reaction.atoms[a.atom].element, reaction.atoms[b.atom].element)),
                           bond.a, bond.b);
        for (std::size_t index = 0; index < reaction.atoms.size(); ++index) {
            const int fromA = a.distances[open][index], fromB = b.distances[open][index];
            if (fromA <= 0 || fromB <= 0 || fromA + fromB != span)
                continue;
            const Atom& atom = reaction.atoms[index];
            paths.emplace_back(
                mix(1, open, std::min(span, 5), atom.element, atom.element == 6 ? atom.on[open].degree : 0), index);
            if (sizes[open][index])
                paths.emplace_back(mix(2, open, sizes[open][index]), index);
        }
    }
    return {ringRoles,        separations,      spans,           paths,
            reactantRings[0], reactantRings[1], rings(reaction), pairs(reaction, anchors)};
}

} // namespace barrierlab
