#pragma once

// Internal to core/chem: pieces, plus signs and an arrow, set out on a page and drawn.

#include "core/chem/depiction.h"
#include "core/chem/flat_layout.h"

namespace barrierlab {

struct Equation {
    std::array<std::vector<Piece>, 2> sides;
    bool scheme = false; ///< Its pieces are not molecules: one line, a short arrow and no plus signs.
    bool mayTurn = true; ///< All pieces may be turned by one angle, if they then fit better.

    /// With no products there is no arrow.
    double arrowLength() const { return sides[Products].empty() ? 0 : scheme ? 0.9 : 1.3; }
};

/// Gives the atom a label in RDKit's markup, and another for when its bonds lie to its right.
void setLabel(RDKit::Atom& atom, const std::string& label, const std::string& reversed);

/// Colours the bonds by what becomes of them in `reaction`.
Depiction drawEquation(const Equation& equation, const Reaction& reaction, const DepictionOptions& options);

} // namespace barrierlab
