#include "core/chem/graph_molecule.h"

#include <GraphMol/MolOps.h>

namespace barrierlab {
namespace {

std::vector<int> buildWhere(RDKit::RWMol& molecule, const Reaction& reaction, Side side, const auto& wanted) {
    std::vector<bool> included(reaction.atoms.size());
    for (int atom = 0; atom < std::ssize(included); ++atom) {
        const auto carries = [&](Neighbour next) {
            return reaction.bonds[next.bond].existsOn(side) && reaction.atoms[next.atom].element != 1;
        };
        included[atom] =
            reaction.atoms[atom].on[side].present && wanted(atom) &&
            (reaction.atoms[atom].element != 1 || std::ranges::none_of(reaction.neighbours(atom), carries));
    }
    std::vector<int> indices = buildMolecule(molecule, reaction, side, included);
    for (RDKit::Bond* bond : molecule.bonds())
        bond->setIsAromatic(bond->getBondType() == RDKit::Bond::AROMATIC);
    molecule.updatePropertyCache(false);
    RDKit::MolOps::fastFindRings(molecule);
    return indices;
}

} // namespace

std::vector<int> buildMolecule(RDKit::RWMol& molecule, const Reaction& reaction, Side side,
                               const std::vector<bool>& included) {
    std::vector<int> indices(reaction.atoms.size(), -1);
    for (std::size_t index = 0; index < indices.size(); ++index) {
        if (!included[index])
            continue;
        const AtomState& state = reaction.atoms[index].on[side];
        auto* atom = new RDKit::Atom(reaction.atoms[index].element);
        indices[index] = molecule.addAtom(atom, false, true);
        atom->setFormalCharge(state.charge);
        atom->setNumRadicalElectrons(state.radicals);
        atom->setIsAromatic(state.aromatic);
        atom->setNoImplicit(true);
        atom->setNumExplicitHs(state.hydrogens + std::ranges::count_if(reaction.neighbours(index), [&](Neighbour next) {
                                   return !included[next.atom] && reaction.atoms[next.atom].element == 1 &&
                                          reaction.bonds[next.bond].existsOn(side);
                               }));
    }
    using Type = RDKit::Bond::BondType;
    constexpr std::array types{Type::ZERO, Type::SINGLE, Type::DOUBLE, Type::TRIPLE, Type::AROMATIC};
    for (const Bond& bond : reaction.bonds)
        if (bond.existsOn(side) && included[bond.a] && included[bond.b])
            molecule.addBond(indices[bond.a], indices[bond.b], types[static_cast<int>(bond.order[side])]);
    return indices;
}

std::vector<int> buildSide(RDKit::RWMol& molecule, const Reaction& reaction, Side side) {
    return buildWhere(molecule, reaction, side, [](int) { return true; });
}

void buildReactant(RDKit::RWMol& molecule, const Reaction& reaction, int atom) {
    const std::vector<int> distances = reaction.distancesOn(Reactants, atom);
    buildWhere(molecule, reaction, Reactants, [&](int other) { return distances[other] >= 0; });
}

} // namespace barrierlab
