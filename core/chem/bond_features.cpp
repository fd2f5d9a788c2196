#include "core/chem/bond_features.h"

#include "core/base/missing.h"
#include "core/chem/atom_colours.h"
#include "core/chem/graph_molecule.h"

#include <GraphMol/MolOps.h>
#include <GraphMol/PartialCharges/GasteigerCharges.h>
#include <algorithm>
#include <map>

namespace barrierlab {

std::vector<double> gasteigerCharges(const Reaction& reaction) {
    std::vector<bool> present(reaction.atoms.size());
    for (std::size_t atom = 0; atom < present.size(); ++atom)
        present[atom] = reaction.atoms[atom].on[Reactants].present;
    RDKit::RWMol molecule;
    const std::vector<int> indices = buildMolecule(molecule, reaction, Reactants, present);
    molecule.updatePropertyCache(false);
    RDKit::MolOps::setConjugation(molecule);
    RDKit::MolOps::setHybridization(molecule);
    std::vector<double> own(molecule.getNumAtoms()), charges(indices.size());
    RDKit::computeGasteigerCharges(molecule, own);
    std::ranges::transform(indices, charges.begin(), [&](int at) { return at >= 0 && known(own[at]) ? own[at] : 0; });
    return charges;
}

std::vector<double> pooledBonds(const Reaction& reaction, std::span<const double> labels, int size) {
    const std::size_t width = 2L * size;
    std::vector<double> pooled(4 * width, missing);
    for (const Bond& bond : reaction.bonds) {
        if (!bond.formed() && !bond.broken())
            continue;
        std::array ends{labels.subspan(1L * bond.a * size, size), labels.subspan(1L * bond.b * size, size)};
        if (std::ranges::lexicographical_compare(ends[0], ends[1]))
            std::swap(ends[0], ends[1]);
        const std::span least = std::span(pooled).subspan(bond.formed() ? 0 : 2 * width), most = least.subspan(width);
        for (std::size_t at = 0; at < width; ++at) {
            least[at] = std::fmin(least[at], ends[at / size][at % size]);
            most[at] = std::fmax(most[at], ends[at / size][at % size]);
        }
    }
    std::ranges::replace_if(pooled, [](double value) { return !known(value); }, 0);
    return pooled;
}

std::vector<Fragment> pooledTypes(const Reaction& reaction) {
    // An atom of each type at the greater and the lesser end of the bonds formed, then of those broken.
    std::array<std::map<int, int>, 4> places;
    for (const Bond& bond : reaction.bonds)
        if (bond.formed() || bond.broken()) {
            const std::pair<int, int> a(atomType(reaction.atoms[bond.a]), bond.a),
                b(atomType(reaction.atoms[bond.b]), bond.b);
            places[bond.formed() ? 0 : 2].insert(std::max(a, b));
            places[bond.formed() ? 1 : 3].insert(std::min(a, b));
        }
    std::vector<Fragment> ones;
    for (std::size_t place = 0; place < places.size(); ++place)
        for (const auto& [type, atom] : places[place]) {
            ones.emplace_back(mix(place, type, true), atom);
            if (places[place].size() == 1) // The least is 1 only if every bond has this type there.
                ones.emplace_back(mix(place, type, false), atom);
        }
    return ones;
}

Exchange exchangeOf(const Reaction& reaction) {
    std::vector<Hash> colours(reaction.atoms.size()); // They settle ties in a way that ignores the atoms' order.
    std::ranges::transform(reaction.atoms, colours.begin(), atomType);
    colours = refineColours(reaction, std::move(colours), 4, changeColour);
    const auto rank = [&](int atom) {
        return atom < 0 ? std::pair<int, Hash>() : std::pair<int, Hash>(reaction.atoms[atom].element, colours[atom]);
    };
    std::tuple<int, bool, int, int, int, Hash> best{};
    Exchange exchange;
    for (int atom = 0; atom < std::ssize(reaction.atoms); ++atom) {
        std::array atoms{atom, -1, -1};
        for (const Neighbour next : reaction.neighbours(atom))
            if (const Bond& bond = reaction.bonds[next.bond]; bond.formed() || bond.broken()) {
                int& partner = atoms[bond.formed() ? 1 : 2];
                partner = rank(next.atom) > rank(partner) ? next.atom : partner;
            }
        const int centre = rank(atom).first, entering = rank(atoms[1]).first, leaving = rank(atoms[2]).first;
        const decltype(best) claim{(centre > 1) * ((entering > 1) + (leaving > 1)),
                                   centre == 6,
                                   (entering > 0) + (leaving > 0),
                                   entering,
                                   leaving,
                                   colours[atom]};
        if (entering + leaving > 0 && claim > best) {
            best = claim;
            exchange = {entering, leaving, atoms};
        }
    }
    return exchange;
}

} // namespace barrierlab
