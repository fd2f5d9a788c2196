#pragma once

// Internal to core/study.

#include "core/figure/figure.h"
#include "core/learn/collinearity.h"

namespace barrierlab {

/// The tree of a clustering, lying on its side, with only the leaves that have a label. Branches that join within
/// `cut` are coloured.
Figure dendrogram(const std::vector<Join>& joins, const std::map<int, QString>& labels, double cut);

} // namespace barrierlab
