#pragma once

#include "core/chem/whole_reaction.h"

#include <QJsonArray>
#include <map>
#include <memory>

namespace barrierlab {

enum Stage { ReactantStage, SaddleStage, ProductStage };
inline const QStringList stageKeys{"reactant", "ts", "product"};

/// A reaction's atoms in space.
struct Geometry {
    std::vector<int> elements;
    std::array<Positions, 3> frames; ///< By Stage; any may be empty.
    QString source;                  ///< The file's name, or the level of theory.
    bool computed = false;           ///< A later computation may replace it.
};

/// What a project knows of its reactions besides their graphs. It never changes, and projects share it.
struct Geometries {
    std::map<int, std::shared_ptr<const Geometry>> ofRow;
    /// GFN2-xTB's for the atoms of a Reaction in its reactants, by its `smiles`.
    std::map<std::string, std::vector<double>> charges;
};

const std::shared_ptr<const Geometries>& noGeometries();

/// The atoms in a list of x, y and z after another.
Positions positionsIn(const QJsonArray& numbers);
std::vector<double> numbersIn(const QJsonValue& list);

QByteArray geometriesJson(const Geometries& geometries);
Geometries geometriesIn(const QByteArray& json, int rowCount); ///< Throws Error if they are damaged.

} // namespace barrierlab
