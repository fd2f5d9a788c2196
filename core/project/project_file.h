#pragma once

#include "core/io/zip.h"
#include "core/project/project.h"

namespace barrierlab {

/// docs/project-format.md describes each version.
inline constexpr int projectFormatVersion = 2;
inline const QString projectSuffix = QStringLiteral("barrierlab");

/// A project's parts are those of its data and geometries, which seldom change, and those of its decisions.
Archive packData(const Project& project);
Archive packDecisions(const Project& project);
Archive packProject(const Project& project);

/// Throws Error if the parts are no project, are damaged, or come from a later version.
Project unpackProject(const Archive& parts, const Progress& progress = {});

/// The project with the path of each file that it was read from rewritten.
Project withPaths(Project project, const std::function<QString(const QString&)>& rewrite);

/// Replaces the file atomically. Throws Error.
void saveProject(Project project, const QString& path);

} // namespace barrierlab
