#pragma once

#include "core/chem/reaction.h"

namespace barrierlab {

/// The formula of these atoms with the hydrogens that they have on that side: carbon, hydrogen, then the rest.
QString formulaOf(const Reaction& reaction, std::span<const int> atoms, Side side);

/// That of the reactant that holds this atom, with lowered digits and its charge: "CH₃O⁻".
QString reactantFormula(const Reaction& reaction, int atom);

/// The formula of what that side has more of than the other.
QString surplusFormula(const Reaction& reaction, Side side);

} // namespace barrierlab
