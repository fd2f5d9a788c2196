#include "core/chem/fragment_blocks.h"
#include "core/chem/sides.h"

namespace barrierlab {
namespace {

/// A heavy substituent on a stereocentre of a ring.
struct Facing {
    int place = 0; ///< Along the ring.
    bool up = false;
    Hash kind = 0;
};

/// Its element, its number of bonded atoms, and its heavy neighbours' elements.
Hash kindOf(const RDKit::RWMol& molecule, const RDKit::Atom* atom) {
    Hash around = 0;
    for (const RDKit::Atom* next : molecule.atomNeighbors(atom))
        around += next->getAtomicNum() > 1 ? mix(0, next->getAtomicNum()) : 0;
    return mix(atom->getAtomicNum(), atom->getTotalDegree(), around);
}

std::vector<Facing> facings(const RDKit::RWMol& molecule, const std::vector<int>& ring) {
    std::vector<Facing> found;
    const int size = static_cast<int>(ring.size());
    for (int place = 0; place < size; ++place) {
        const RDKit::Atom* centre = molecule.getAtomWithIdx(ring[place]);
        const auto tag = centre->getChiralTag();
        if (tag != RDKit::Atom::CHI_TETRAHEDRAL_CW && tag != RDKit::Atom::CHI_TETRAHEDRAL_CCW)
            continue;
        RDKit::INT_LIST order; // The ring's two bonds, then the others.
        for (const int step : {size - 1, 1})
            order.push_back(molecule.getBondBetweenAtoms(ring[place], ring[(place + step) % size])->getIdx());
        std::vector<const RDKit::Atom*> substituents;
        for (const RDKit::Bond* bond : molecule.atomBonds(centre))
            if (std::ranges::count(order, bond->getIdx()) == 0) {
                order.push_back(bond->getIdx());
                substituents.push_back(bond->getOtherAtom(centre));
            }
        bool up = (centre->getPerturbationOrder(order) % 2 == 0) == (tag == RDKit::Atom::CHI_TETRAHEDRAL_CW);
        for (const RDKit::Atom* substituent : substituents) {
            if (substituent->getAtomicNum() > 1)
                found.push_back({place, up, kindOf(molecule, substituent)});
            up = !up;
        }
    }
    return found;
}

} // namespace

std::vector<Block> faceFragments(const Reaction& reaction, const Anchors&) {
    std::vector<Block> blocks(2);
    if (reaction.smiles.find('@') == std::string::npos)
        return blocks;
    const Sides sides = parseSides(reaction.smiles);
    for (const auto& atoms : reaction.rings[Products]) {
        const auto inRing = [&](const Bond& bond) {
            return std::ranges::count(atoms, bond.a) + std::ranges::count(atoms, bond.b) == 2;
        };
        if (std::ranges::none_of(reaction.bonds, [&](const Bond& bond) { return bond.formed() && inRing(bond); }))
            continue;
        std::vector<int> ring(atoms.size());
        std::ranges::transform(atoms, ring.begin(), [&](int atom) { return reaction.atoms[atom].on[Products].source; });
        const std::vector<Facing> all = facings(*sides[Products], ring);
        for (const Facing& first : all) {
            const std::vector<int> before = reaction.distancesOn(Reactants, atoms[first.place]);
            for (const Facing& second : all)
                if (const int gap = second.place - first.place; gap > 0) {
                    const Hash relation =
                        mix(std::min<int>(gap, ring.size() - gap), before[atoms[second.place]], first.up == second.up);
                    blocks[0].emplace_back(relation, atoms[first.place], atoms[second.place]);
                    for (const Hash kind : {first.kind, second.kind})
                        blocks[1].emplace_back(mix(relation, kind), atoms[first.place], atoms[second.place]);
                }
        }
    }
    return blocks;
}

} // namespace barrierlab
