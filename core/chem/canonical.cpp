#include "core/chem/canonical.h"

#include "core/chem/graph_molecule.h"
#include "core/chem/sides.h"

#include <GraphMol/MolOps.h>
#include <GraphMol/SmilesParse/SmilesWrite.h>

namespace barrierlab {

std::array<std::string, 2> canonicalSides(const Reaction& reaction) {
    std::array<std::string, 2> written;
    const Sides sides = parseSides(reaction.smiles);
    for (const Side side : bothSides) {
        for (RDKit::Atom* atom : sides[side]->atoms())
            atom->setAtomMapNum(0);
        // A hydrogen stays if it fixes a double bond's geometry, which may have rested on the map numbers alone.
        RDKit::MolOps::assignStereochemistry(*sides[side], true, true);
        RDKit::MolOps::RemoveHsParameters quietly;
        quietly.showWarnings = false;
        RDKit::MolOps::removeHs(*sides[side], quietly);
        RDKit::MolOps::assignStereochemistry(*sides[side], true, true);
        written[side] = RDKit::MolToSmiles(*sides[side]);
    }
    return written;
}

std::string reactantSmiles(const Reaction& reaction, int atom) {
    RDKit::RWMol molecule;
    buildReactant(molecule, reaction, atom);
    return RDKit::MolToSmiles(molecule);
}

} // namespace barrierlab
