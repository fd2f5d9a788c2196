#pragma once

// Internal to core/chem.

#include "core/chem/conformers.h"

#include <ForceField/ForceField.h>
#include <GraphMol/RWMol.h>

namespace barrierlab {

/// The force field of a molecule with all its hydrogens.
class Mechanics {
public:
    explicit Mechanics(const RDKit::ROMol& molecule);

    /// Adds another's energy, of the same atoms, and restraints. `other` must outlive this.
    void add(Mechanics& other, const BondLengths& held);

    /// Each one relaxed, without repeats, the lowest first.
    std::vector<Positions> relaxAll(const std::vector<Positions>& starts, int steps);

private:
    RDKit::RWMol molecule_;
    std::unique_ptr<ForceFields::ForceField> field_;
};

std::vector<Positions> positionsOf(const RDKit::ROMol& embedded);
void setPositions(RDKit::ROMol& molecule, const Positions& positions); ///< As its only conformer.

/// Single bonds that turn a heavy atom or a lone hydrogen, and rings that can pucker.
int rotorsOf(const RDKit::ROMol& molecule);

} // namespace barrierlab
