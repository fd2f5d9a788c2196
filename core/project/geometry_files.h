#pragma once

#include "core/project/project.h"

namespace barrierlab {

inline const QString exampleGeometries = QStringLiteral(":/example/geometries.xyz");

struct ImportedGeometries {
    std::shared_ptr<const Geometries> geometries; ///< The project's, with the new ones in place of their rows'.
    int rows = 0;                                 ///< That have a new one.
    QStringList problems;                         ///< What could not be used, and why.
};

/// Reads a multi-frame XYZ file, or a folder with one for each reaction; docs/structures.md says how they find their
/// rows. Throws Error if nothing fits.
ImportedGeometries importGeometries(const Project& project, const QString& path, const Progress& progress = {});

} // namespace barrierlab
