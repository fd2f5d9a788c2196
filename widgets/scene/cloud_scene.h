#pragma once

#include "core/figure/cloud.h"
#include "widgets/plot/theme.h"
#include "widgets/scene/scene.h"

namespace barrierlab {

/// One ball for each point, in order, in a box with labelled edges. The axes share one scale, so that distances are
/// true. The points must be finite, and the selected rows sorted.
Scene cloudScene(const Cloud& cloud, const std::vector<int>& selection, const Theme& theme);

} // namespace barrierlab
