#pragma once

// Internal to core/study.

#include "core/study/study_result.h"

namespace barrierlab {

struct RankedBar {
    QString label;
    double value = 0, error = missing;
    int style = 0;
};

/// Level bars from 0, the first at the top, each with a line of ± its error.
Figure rankedBars(std::span<const RankedBar> bars, const Typeset& quantity);

/// Draws, in print, the first few of the table's rows that have drawings beside the ends of their bars.
void pinDrawings(Figure& bars, const StudyTable& table, std::size_t most);

} // namespace barrierlab
