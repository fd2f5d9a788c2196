#pragma once

#include "app/cli/command.h"
#include "core/analysis/models.h"
#include "core/study/study.h"

namespace barrierlab {

/// Declares an option for each setting of the studies. `take` gets its key and what was typed, in the order given.
void declareSettings(Options& options, const std::function<void(const QString& key, const QString& value)>& take);

/// What was typed, as the study keeps it. Throws UsageError if the study has no such setting, or it no such choice.
QString settingFor(const Study& study, const QString& key, const QString& value);

/// --features, --clip and --computed, for commands that run models.
void declareLearning(Options& options, Learning& learning);

} // namespace barrierlab
