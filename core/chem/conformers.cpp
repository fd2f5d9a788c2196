#include "core/chem/conformers.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/chem/force_field.h"
#include "core/chem/whole_sides.h"

#include <GraphMol/DistGeomHelpers/Embedder.h>
#include <GraphMol/MolOps.h>
#include <GraphMol/PeriodicTable.h>
#include <GraphMol/RDFreeSASA.h>
#include <algorithm>
#include <numbers>

namespace barrierlab {

Conformers conformersOf(const std::string& smiles, int most) {
    const auto molecule = withAllHydrogens(smiles);
    Conformers found{.charge = RDKit::MolOps::getFormalCharge(*molecule)};
    for (const RDKit::Atom* atom : molecule->atoms())
        found.elements.push_back(atom->getAtomicNum());
    for (const RDKit::Bond* bond : molecule->bonds())
        found.bonds.insert(
            std::minmax({static_cast<int>(bond->getBeginAtomIdx()), static_cast<int>(bond->getEndAtomIdx())}));
    // Plain distance geometry: torsions from crystals would pass over conformers with inner hydrogen bonds.
    RDKit::DGeomHelpers::EmbedParameters options;
    options.randomSeed = 1;
    options.maxIterations = 30;
    options.embedFragmentsSeparately = false;
    const int rotors = rotorsOf(*molecule);
    for (const bool desperate : {false, true})
        if (molecule->getNumConformers() == 0) {
            options.useRandomCoords = options.ignoreSmoothingFailures = desperate;
            RDKit::DGeomHelpers::EmbedMultipleConfs(*molecule, std::min(most, 2 + 3 * rotors + rotors * rotors),
                                                    options);
        }
    found.positions = Mechanics(*molecule).relaxAll(positionsOf(*molecule), 300);
    if (found.positions.empty())
        throw Error(Text::tr("No conformer of %1 can be built.").arg(QString::fromStdString(smiles)));
    return found;
}

std::vector<double> accessibleSurface(const std::string& smiles, const Positions& positions) {
    const auto molecule = withAllHydrogens(smiles);
    setPositions(*molecule, positions);
    std::vector<double> radii, shares;
    for (const RDKit::Atom* atom : molecule->atoms())
        radii.push_back(RDKit::PeriodicTable::getTable()->getRvdw(atom->getAtomicNum()));
    const FreeSASA::SASAOpts options;
    FreeSASA::calcSASA(*molecule, radii, -1, nullptr, options);
    for (const RDKit::Atom* atom : molecule->atoms())
        shares.push_back(atom->getProp<double>(RDKit::common_properties::Atom::SASA) /
                         (4 * std::numbers::pi * std::pow(radii[atom->getIdx()] + options.probeRadius, 2)));
    return shares;
}

} // namespace barrierlab
