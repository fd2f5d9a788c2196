#pragma once

#include "core/chem/reaction.h"

#include <set>

namespace barrierlab {

using Positions = std::vector<std::array<double, 3>>; ///< Of atoms, in Å.
using AtomPair = std::pair<int, int>;                 ///< The lower index first.
using BondSet = std::set<AtomPair>;

inline constexpr int heaviestElement = 118;

/// A molecule of a reaction.
struct Species {
    std::string smiles;     ///< Canonical. Its atoms are those written, in their order, and then its other hydrogens.
    int unpaired = 0;       ///< Electrons: its radicals, as far as the reaction's spin allows.
    std::vector<int> atoms; ///< Which of the reaction's each of its own is.
};

/// A balanced reaction with every hydrogen as an atom, and without its spectators. The atoms are in the order of the
/// map numbers that were written, and those with none follow.
struct WholeReaction {
    std::vector<int> elements;
    std::array<BondSet, 2> bonds;
    std::array<std::vector<Species>, 2> species;
    std::vector<int> atomOf;      ///< For each atom of the Reaction; -1 in a spectator.
    int charge = 0, unpaired = 0; ///< The spin is the lower of the two sides'.
};

/// For each atom, whether it is in a molecule that stays as it is while others react.
std::vector<bool> spectatorAtoms(const Reaction& reaction);

/// Throws Error with the reason if atoms or charge are not balanced.
WholeReaction wholeReaction(const Reaction& reaction);

/// The bonds that only one of the two has.
BondSet differingBonds(const BondSet& first, const BondSet& second);

double distanceBetween(const Positions& positions, AtomPair atoms);

/// The length of a single bond between two elements, in Å.
double bondLength(int first, int second);
double atomicMass(int element);
int elementNumber(const QString& symbol); ///< In any letter case, or as a number; 0 if it is no element.

} // namespace barrierlab
