#pragma once

#include "widgets/document/document.h"

class QMenu;

namespace barrierlab {

/// Adds the actions that compute columns and that import and export geometries.
void addComputingActions(QMenu& menu, Document& document, QWidget* window);

} // namespace barrierlab
