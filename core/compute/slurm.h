#pragma once

#include "core/compute/workers.h"

namespace barrierlab {

struct Cluster {
    int parts = 0;       ///< The size of the job array.
    QStringList options; ///< For sbatch.
    QString program;     ///< BarrierLab, as the nodes see it.
};

/// Writes a Slurm job array for the tasks that the store lacks, submits it, and waits until the store has them. An
/// array that an earlier call submitted is waited for first. Throws Error if Slurm refuses it, or if it ends with
/// tasks left.
void runOnCluster(const std::vector<Task>& tasks, ResultStore& store, const Cluster& cluster, double seconds,
                  const std::function<void(const QString&)>& tell, const Progress& progress = {});

/// What one job of that array does. `part` counts from 0.
void runPart(ResultStore& store, std::size_t part, std::size_t parts, const Workers& workers);

} // namespace barrierlab
