#include "core/chem/atom_colours.h"
#include "core/chem/fragment_blocks.h"

#include <algorithm>
#include <cmath>

namespace barrierlab {
namespace {

/// An atom's element and neighbour count in the reactants, which resonance forms agree on.
Hash plainColour(const Atom& atom) {
    return mix(atom.element, atom.on[Reactants].degree);
}

std::vector<Hash> coloursOf(const Reaction& reaction, const auto& colour) {
    std::vector<Hash> colours(reaction.atoms.size());
    std::ranges::transform(reaction.atoms, colours.begin(), colour);
    return colours;
}

/// Each atom's distance from the nearest anchor over unchanged bonds; -1 in a molecule that does not react.
std::vector<int> depths(const Reaction& reaction, const Anchors& anchors) {
    std::vector<int> depths(reaction.atoms.size(), -1);
    for (const Anchor& anchor : anchors)
        for (std::size_t atom = 0; atom < depths.size(); ++atom)
            if (const int reach = anchor.reach[atom]; reach >= 0 && (depths[atom] < 0 || reach < depths[atom]))
                depths[atom] = reach;
    return depths;
}

/// The anchors' environments of radius 0 to 2 in the overlaid graph, and of radius 1 in the products.
std::vector<Block> environments(const Reaction& reaction, const Anchors& anchors, std::vector<Hash> colours) {
    std::vector<Block> blocks;
    const auto add = [&](int radius, const std::vector<Hash>& environments) {
        Block& block = blocks.emplace_back();
        for (const Anchor& anchor : anchors)
            block.emplace_back(environments[anchor.atom], anchor.atom, -1, radius);
    };
    add(0, colours);
    for (int radius = 1; radius <= 2; ++radius)
        add(radius, colours = refineColours(reaction, colours, 1, changeColour));
    add(1, refineColours(reaction, coloursOf(reaction, [](const Atom& atom) { return stateColour(atom, Products); }), 1,
                         [](const Bond& bond) { return static_cast<Hash>(bond.order[Products]); }));
    return blocks;
}

/// What hangs from one anchor and is no nearer to another.
struct Substituents {
    Block atoms;     ///< The first atom of each, hydrogens included.
    Block groups;    ///< The same with their own neighbours.
    Block second;    ///< The atoms two bonds away.
    double pull = 0; ///< Terminal N and O, as in carbonyl, nitrile and nitro groups, halved for each bond on the way.
};

std::vector<Substituents> substituentsOf(const Reaction& reaction, const Anchors& anchors) {
    const std::vector<int> depth = depths(reaction, anchors);
    const std::vector<Hash> plain = coloursOf(reaction, plainColour);
    const std::vector<Hash> groups = refineColours(
        reaction, plain, 1, [&](const Bond& bond) { return !anchors.holds(bond.a) && !anchors.holds(bond.b); });
    std::vector<Substituents> all(reaction.atoms.size());
    for (const Anchor& anchor : anchors) {
        Substituents& found = all[anchor.atom];
        found.atoms = found.groups = Block(reaction.atoms[anchor.atom].on[Reactants].hydrogens, {1, anchor.atom});
        for (std::size_t index = 0; index < depth.size(); ++index) {
            constexpr int farthest = 8;
            if (depth[index] < 1 || depth[index] > farthest || anchor.reach[index] != depth[index])
                continue;
            if (depth[index] == 1) {
                found.atoms.emplace_back(plain[index], index);
                found.groups.emplace_back(groups[index], index);
            } else if (depth[index] == 2) {
                found.second.emplace_back(plain[index], index);
            }
            const Atom& atom = reaction.atoms[index];
            if ((atom.element == 7 || atom.element == 8) && atom.on[Reactants].degree == 1)
                found.pull += std::ldexp(1, -depth[index]);
        }
    }
    return all;
}

} // namespace

std::vector<Block> surroundingFragments(const Reaction& reaction, const Anchors& anchors) {
    constexpr int shellCount = 4, heteroatomReach = 5;
    const std::vector<Hash> colours = coloursOf(reaction, [](const Atom& atom) { return stateColour(atom); });
    std::array<Block, shellCount> shells;
    std::array<Block, 2> heteroatoms, reactantNeighbours;
    for (const Anchor& anchor : anchors)
        for (std::size_t index = 0; index < colours.size(); ++index) {
            const Atom& atom = reaction.atoms[index];
            const int reach = anchor.reach[index], distance = anchor.distances[Reactants][index];
            if (reach >= 1 && reach <= shellCount)
                shells[reach - 1].emplace_back(mix(anchor.role, colours[index]), anchor.atom, index);
            if (reach == 1) {
                reactantNeighbours[anchor.major].emplace_back(stateColour(atom, Reactants), index);
                reactantNeighbours[anchor.major].emplace_back(atom.element, index);
            }
            if (anchor.exchange && !anchors.holds(index) && atom.element != 6 && distance > 0 &&
                distance <= heteroatomReach)
                heteroatoms[distance > 2].emplace_back(mix(anchor.exchange, distance, atom.element), anchor.atom,
                                                       index);
        }
    Block layers, atoms;
    const std::vector<int> depth = depths(reaction, anchors);
    for (std::size_t index = 0; index < depth.size(); ++index) {
        atoms.emplace_back(colours[index], index);
        if (depth[index] != 0)
            layers.emplace_back(mix(depth[index], plainColour(reaction.atoms[index])), index);
    }

    std::vector<Block> blocks = environments(reaction, anchors, colours);
    blocks.insert(blocks.end(), shells.begin(), shells.end());
    blocks.insert(blocks.end(),
                  {heteroatoms[0], heteroatoms[1], reactantNeighbours[0], reactantNeighbours[1], layers, atoms});
    return blocks;
}

std::vector<Block> contactFragments(const Reaction& reaction, const Anchors& anchors) {
    const std::vector<Substituents> substituents = substituentsOf(reaction, anchors);
    Block together, pulls, ends, atomPairs, groupPairs, secondPairs;
    for (const Anchor& anchor : anchors) {
        const Substituents& own = substituents[anchor.atom];
        const Hash place = mix(anchor.exchange, anchor.major);
        Hash all = 0;
        for (const Fragment& group : own.groups)
            all += mix(0, group.hash);
        together.emplace_back(mix(place, all), anchor.atom, -1, 1);
        if (anchor.exchange) // As many copies as it has quarters, so that near values are near.
            pulls.insert(pulls.end(), std::min(8L, std::lround(4 * own.pull)), {place, anchor.atom});
    }
    for (const Bond& bond : reaction.bonds) {
        if (!bond.broken() && !bond.formed())
            continue;
        const auto cross = [&](Block& block, const Block& atA, const Block& atB) {
            for (const Fragment& a : atA)
                for (const Fragment& b : atB)
                    block.emplace_back(mix(bond.formed(), mix(anchors.at(bond.a).major, a.hash) +
                                                              mix(anchors.at(bond.b).major, b.hash)),
                                       a.first, b.first);
        };
        const Substituents &a = substituents[bond.a], &b = substituents[bond.b];
        cross(atomPairs, a.atoms, b.atoms);
        cross(groupPairs, a.groups, b.groups);
        cross(secondPairs, a.second, b.second);
        // An end of the bond is marked, to tell it from a substituent of the same kind.
        const Block endA{{mix(0, plainColour(reaction.atoms[bond.a])), bond.a}},
            endB{{mix(0, plainColour(reaction.atoms[bond.b])), bond.b}};
        cross(ends, endA, endB);
        cross(ends, endA, b.groups);
        cross(ends, a.groups, endB);
    }
    return {together, pulls, ends, atomPairs, groupPairs, secondPairs};
}

} // namespace barrierlab
