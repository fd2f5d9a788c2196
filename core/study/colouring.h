#pragma once

// Internal to core/study.

#include "core/study/inquiry.h"

namespace barrierlab {

/// A style for each usable row, by its class or by a value.
struct Colouring {
    Typeset title;
    std::vector<int> styles;                     ///< By row.
    std::vector<std::pair<int, QString>> legend; ///< Every style that is used, in the order of reading.
};

/// `by` is "class", "barrier", "residual" or a column's name. Throws Error if it is none of them.
Colouring colourBy(const QString& by, const Classes& classes);

} // namespace barrierlab
