#include "core/chem/whole_reaction.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/chem/numbered_side.h"
#include "core/chem/whole_sides.h"

#include <GraphMol/MolOps.h>
#include <GraphMol/PeriodicTable.h>
#include <GraphMol/SmilesParse/SmilesParse.h>
#include <GraphMol/SmilesParse/SmilesWrite.h>
#include <GraphMol/Substruct/SubstructMatch.h>
#include <algorithm>
#include <numeric>

namespace barrierlab {
namespace {

constexpr int unnumbered = 1 << 28;

/// For each atom of the graph, its own written number and then those of its spectator hydrogens.
std::vector<std::vector<int>> writtenNumbers(const Reaction& reaction, const RDKit::RWMol& reactants) {
    std::vector<bool> inGraph(reactants.getNumAtoms());
    for (const Atom& atom : reaction.atoms)
        if (atom.on[Reactants].source >= 0)
            inGraph[atom.on[Reactants].source] = true;
    const auto numberOf = [](const RDKit::Atom* atom) {
        return atom->getAtomMapNum() > 0 ? atom->getAtomMapNum() : unnumbered;
    };
    std::vector<std::vector<int>> numbers;
    for (const Atom& atom : reaction.atoms) {
        const AtomState& state = atom.on[Reactants];
        std::vector<int>& own = numbers.emplace_back(1, unnumbered);
        if (state.source >= 0) {
            own[0] = numberOf(reactants.getAtomWithIdx(state.source));
            for (const RDKit::Atom* next : reactants.atomNeighbors(reactants.getAtomWithIdx(state.source)))
                if (!inGraph[next->getIdx()])
                    own.push_back(numberOf(next));
        }
        own.resize(1 + state.hydrogens, unnumbered + 1);
    }
    return numbers;
}

int radicalsOf(const RDKit::ROMol& molecule) {
    int radicals = 0;
    for (const RDKit::Atom* atom : molecule.atoms())
        radicals += atom->getNumRadicalElectrons();
    return radicals;
}

std::vector<Species> speciesOf(const RDKit::RWMol& side, int unpaired) {
    std::vector<std::vector<int>> members;
    const auto molecules = RDKit::MolOps::getMolFrags(side, true, nullptr, &members);
    std::vector<Species> species;
    for (std::size_t at = 0; at < molecules.size(); ++at) {
        for (RDKit::Atom* atom : molecules[at]->atoms()) {
            atom->setAtomMapNum(0);
            atom->setIsotope(0);
        }
        RDKit::RWMol bare(*molecules[at]);
        RDKit::MolOps::RemoveHsParameters quietly;
        quietly.showWarnings = false;
        RDKit::MolOps::removeHs(bare, quietly);
        RDKit::MolOps::assignStereochemistry(bare, true, true);
        const int own = radicalsOf(bare);
        Species& one = species.emplace_back(RDKit::MolToSmiles(bare), std::min(own, unpaired + radicalsOf(side) - own));
        RDKit::MatchVectType match;
        if (!RDKit::SubstructMatch(*molecules[at], *withAllHydrogens(one.smiles), match))
            throw Error(Text::tr("The structure of %1 cannot be worked out.").arg(QString::fromStdString(one.smiles)));
        one.atoms.resize(match.size());
        for (const auto& [its, ours] : match)
            one.atoms[its] = members[at][ours];
    }
    return species;
}

} // namespace

std::unique_ptr<RDKit::RWMol> withAllHydrogens(const std::string& smiles) {
    auto molecule = RDKit::v2::SmilesParse::MolFromSmiles(smiles);
    if (!molecule)
        throw Error(Text::tr("The structure of %1 cannot be worked out.").arg(QString::fromStdString(smiles)));
    RDKit::MolOps::addHs(*molecule);
    return molecule;
}

std::vector<bool> spectatorAtoms(const Reaction& reaction) {
    std::vector<bool> idle(reaction.atoms.size(), true);
    for (int atom = 0; atom < std::ssize(idle); ++atom) {
        const auto& [before, after] = reaction.atoms[atom].on;
        const auto changes = [&](Neighbour next) { return reaction.bonds[next.bond].changes(); };
        if (!idle[atom] || (before.charge == after.charge && std::ranges::none_of(reaction.neighbours(atom), changes)))
            continue;
        for (int other = 0; const int distance : reaction.distancesOn(Reactants, atom)) {
            idle[other] = idle[other] && distance < 0;
            ++other;
        }
    }
    return std::count(idle.begin(), idle.end(), false) > 0 ? idle : std::vector<bool>(idle.size());
}

Sides wholeSides(const Reaction& reaction) {
    if (!std::ranges::all_of(reaction.atoms, [](const Atom& atom) {
            const auto& [before, after] = atom.on;
            return before.present && after.present && before.hydrogens == after.hydrogens;
        }))
        throw Error(reaction.notes.join(u' '));
    Sides sides = parseSides(reaction.smiles);
    const std::vector<bool> idle = spectatorAtoms(reaction);
    const auto numbers = writtenNumbers(reaction, *sides[Reactants]);
    for (const Side side : bothSides) {
        RDKit::RWMol& molecule = *sides[side];
        numberAsInGraph(molecule, reaction, side);
        molecule.beginBatchEdit();
        for (RDKit::Atom* atom : molecule.atoms())
            if (idle[(atom->getAtomMapNum() > 0 ? atom : *molecule.atomNeighbors(atom).begin())->getAtomMapNum() - 1])
                molecule.removeAtom(atom);
        molecule.commitBatchEdit();
        molecule.updatePropertyCache(false);
        RDKit::MolOps::addHs(molecule);
        std::vector<std::array<int, 3>>
            places; // The written number, the atom of the graph, and which of its hydrogens.
        std::vector<int> hydrogens(numbers.size());
        for (const RDKit::Atom* atom : molecule.atoms()) {
            const bool spectator = atom->getAtomMapNum() == 0;
            const int node = (spectator ? *molecule.atomNeighbors(atom).begin() : atom)->getAtomMapNum() - 1;
            const int which = spectator ? ++hydrogens.at(node) : 0;
            places.push_back({numbers[node].at(which), node, which});
        }
        std::vector<unsigned> order(places.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](unsigned atom) { return places[atom]; });
        sides[side] = std::make_unique<RDKit::RWMol>(
            *std::unique_ptr<RDKit::ROMol>(RDKit::MolOps::renumberAtoms(molecule, order)));
    }
    return sides;
}

WholeReaction wholeReaction(const Reaction& reaction) {
    const Sides sides = wholeSides(reaction);
    WholeReaction whole{.atomOf = std::vector<int>(reaction.atoms.size(), -1),
                        .charge = RDKit::MolOps::getFormalCharge(*sides[Reactants]),
                        .unpaired = std::min(radicalsOf(*sides[Reactants]), radicalsOf(*sides[Products]))};
    if (const int after = RDKit::MolOps::getFormalCharge(*sides[Products]); after != whole.charge)
        throw Error(Text::tr("Unbalanced: the reactants have a charge of %1, and the products of %2.")
                        .arg(whole.charge)
                        .arg(after));
    for (const RDKit::Atom* atom : sides[Reactants]->atoms()) {
        whole.elements.push_back(atom->getAtomicNum());
        if (atom->getAtomMapNum() > 0)
            whole.atomOf[atom->getAtomMapNum() - 1] = atom->getIdx();
    }
    for (const Side side : bothSides) {
        for (const RDKit::Bond* bond : sides[side]->bonds())
            whole.bonds[side].insert(
                std::minmax<int>({static_cast<int>(bond->getBeginAtomIdx()), static_cast<int>(bond->getEndAtomIdx())}));
        whole.species[side] = speciesOf(*sides[side], whole.unpaired);
    }
    return whole;
}

BondSet differingBonds(const BondSet& first, const BondSet& second) {
    BondSet differing;
    std::ranges::set_symmetric_difference(first, second, std::inserter(differing, differing.end()));
    return differing;
}

double distanceBetween(const Positions& positions, AtomPair atoms) {
    const auto &a = positions[atoms.first], &b = positions[atoms.second];
    return std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

double bondLength(int first, int second) {
    const RDKit::PeriodicTable* table = RDKit::PeriodicTable::getTable();
    return table->getRcovalent(first) + table->getRcovalent(second) + (first + second == 2 ? 0.12 : 0);
}

double atomicMass(int element) {
    return RDKit::PeriodicTable::getTable()->getAtomicWeight(element);
}

int elementNumber(const QString& symbol) {
    for (int element = 1; element <= heaviestElement; ++element)
        if (symbol.compare(elementSymbol(element), Qt::CaseInsensitive) == 0)
            return element;
    return symbol.toUInt() <= heaviestElement ? symbol.toInt() : 0;
}

} // namespace barrierlab
