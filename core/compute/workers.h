#pragma once

#include "core/base/progress.h"
#include "core/compute/result_store.h"

namespace barrierlab {

struct Workers {
    int count = 0;        ///< 0 for one on each core.
    double seconds = 600; ///< That one task may take.
    QString program{};    ///< Empty for the worker that is installed with this program, which needs a QCoreApplication.
};

/// Does the tasks that the store lacks, in child processes. A crash or a hang is stored as that task's failure.
/// Throws Error if no worker can be started.
void runTasks(const std::vector<Task>& tasks, ResultStore& store, const Workers& workers,
              const Progress& progress = {});

} // namespace barrierlab
