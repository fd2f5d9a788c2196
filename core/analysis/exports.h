#pragma once

// What a project hands on: its curated rows, its log and its lines.

#include "core/analysis/analysis.h"
#include "core/project/log.h"

namespace barrierlab {

enum class Export { Dataset, Log, Model };
inline const QStringList exportKeys{"dataset", "log", "model"}; ///< In the order of Export.

/// A change of the log, as it may be shown: one about a locked row gives nothing away.
struct LogLine {
    std::size_t step = 0, at = 0; ///< The entry, and the change in it.
    QString subject, words, reason;
};

std::vector<LogLine> logLines(const Project& project);
Sheet logSheet(const Project& project);

/// Writes JSON if the path ends in .json, and CSV otherwise. Throws Error.
void writeExport(const Analysis& shown, Export what, const QString& path);

} // namespace barrierlab
