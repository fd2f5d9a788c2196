#pragma once

// Structures for print. What has no structure, or cannot be drawn, gives an empty drawing.

#include "core/analysis/classes.h"
#include "core/chem/depiction.h"

namespace barrierlab {

Depiction orBlank(const std::function<Depiction()>& draw);

Depiction schemeSketch(const Project& project, const ReactionClass& one);

/// The reactants stand over the products if one line would not fit `bonds`, a size in bond lengths.
Depiction reactionSketch(const Project& project, int row, QSizeF bonds);

} // namespace barrierlab
