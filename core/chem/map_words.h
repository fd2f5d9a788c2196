#pragma once

#include "core/chem/reaction.h"

namespace barrierlab {

QString mapOriginKey(MapOrigin origin); ///< Its name in files and JSON.

/// Why a map that the search made may be wrong, a sentence for each reason.
QStringList mapDoubts(const Reaction& reaction);

/// Where the map came from if not from the file, its doubts, and the molecules that may take part unseen.
QStringList describeMap(const Reaction& reaction);

} // namespace barrierlab
