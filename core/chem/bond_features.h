#pragma once

#include "core/chem/fragments.h"

// Kammeraad et al.'s description of a reaction (doi:10.1021/acs.jcim.9b00721) by the ends of the bonds that it forms
// and breaks.
namespace barrierlab {

/// An element with its number of bonded atoms in the reactants.
inline int atomType(const Atom& atom) {
    return 256 * atom.element + atom.on[Reactants].degree;
}

/// Gasteiger and Marsili's charge on each atom of the reactants; 0 where they have no parameters.
std::vector<double> gasteigerCharges(const Reaction& reaction);

/// `labels` holds `size` numbers for each atom. A bond is its two atoms' labels, the greater first. The result has
/// 8 `size` numbers: the least and then the greatest of each over the bonds formed, and the same over those broken.
/// They are 0 where there is no such bond.
std::vector<double> pooledBonds(const Reaction& reaction, std::span<const double> labels, int size);

/// The same for one-hot atom types: a fragment for each place that holds a 1.
std::vector<Fragment> pooledTypes(const Reaction& reaction);

/// The elements that a reaction's centre gains and loses as neighbours; 0 for none. The centre is the reacting atom
/// that exchanges the most heavy neighbours, and carbon if there is a choice.
struct Exchange {
    int entering = 0, leaving = 0;
    std::array<int, 3> atoms{-1, -1, -1}; ///< The centre, and those two.
};
Exchange exchangeOf(const Reaction& reaction);

} // namespace barrierlab
