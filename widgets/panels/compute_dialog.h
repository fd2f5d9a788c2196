#pragma once

#include "core/compute/computed_columns.h"

class QWidget;

namespace barrierlab {

struct ComputeOrder {
    Request request;
    std::vector<int> rows;
    Adoption adoption;
};

/// Asks what to compute, for the selection or for all. Empty if the user cancels.
std::optional<ComputeOrder> askWhatToCompute(QWidget* parent, const Project& project,
                                             const std::vector<int>& selection);

} // namespace barrierlab
