#include "core/chem/force_field.h"

#include <ForceField/DistanceConstraints.h>
#include <GraphMol/ForceFieldHelpers/MMFF/AtomTyper.h>
#include <GraphMol/ForceFieldHelpers/MMFF/Builder.h>
#include <GraphMol/ForceFieldHelpers/UFF/Builder.h>
#include <algorithm>
#include <cmath>

namespace barrierlab {
namespace {

/// A whole force field as one term of another.
class Nested : public ForceFields::ForceFieldContrib {
public:
    Nested(ForceFields::ForceField* owner, ForceFields::ForceField* inner) : ForceFieldContrib(owner), inner_(inner) {}
    double getEnergy(double* positions) const override { return inner_->calcEnergy(positions); }
    void getGrad(double* positions, double* gradient) const override { inner_->calcGrad(positions, gradient); }
    Nested* copy() const override { return new Nested(*this); }

private:
    ForceFields::ForceField* inner_;
};

} // namespace

std::vector<Positions> positionsOf(const RDKit::ROMol& embedded) {
    std::vector<Positions> all;
    for (auto conformer = embedded.beginConformers(); conformer != embedded.endConformers(); ++conformer)
        for (Positions& positions = all.emplace_back(); const RDGeom::Point3D& point : (*conformer)->getPositions())
            positions.push_back({point.x, point.y, point.z});
    return all;
}

void setPositions(RDKit::ROMol& molecule, const Positions& positions) {
    if (molecule.getNumConformers() == 0)
        molecule.addConformer(new RDKit::Conformer(molecule.getNumAtoms()));
    for (unsigned atom = 0; const auto& [x, y, z] : positions)
        molecule.getConformer().setAtomPos(atom++, {x, y, z});
}

Mechanics::Mechanics(const RDKit::ROMol& molecule) : molecule_(molecule, true) {
    constexpr double anyDistance = 1e3;
    Positions apart;
    for (unsigned atom = 0; atom < molecule.getNumAtoms(); ++atom)
        apart.push_back({std::cos(atom), std::sin(atom), 0.1 * atom});
    setPositions(molecule_, apart);
    RDKit::MMFF::MMFFMolProperties types(molecule_);
    field_.reset(types.isValid() ? RDKit::MMFF::constructForceField(molecule_, &types, anyDistance, -1, false)
                                 : RDKit::UFF::constructForceField(molecule_, anyDistance, -1, false));
    field_->initialize();
}

void Mechanics::add(Mechanics& other, const BondLengths& held) {
    constexpr double stiffness = 3000; // kcal/mol/Å², far above that of the bonds themselves.
    auto restraints = std::make_unique<ForceFields::DistanceConstraintContribs>(field_.get());
    for (const auto& [atoms, length] : held)
        restraints->addContrib(atoms.first, atoms.second, length, length, stiffness);
    field_->contribs().emplace_back(restraints.release());
    field_->contribs().emplace_back(new Nested(field_.get(), other.field_.get()));
}

std::vector<Positions> Mechanics::relaxAll(const std::vector<Positions>& starts, int steps) {
    constexpr double sameEnergy = 0.02; // kcal/mol
    std::vector<std::pair<double, Positions>> relaxed;
    for (const Positions& start : starts) {
        setPositions(molecule_, start);
        field_->minimize(steps, 1e-3, 1e-5);
        if (const double energy = field_->calcEnergy(); std::isfinite(energy))
            relaxed.emplace_back(energy, positionsOf(molecule_)[0]);
    }
    std::ranges::sort(relaxed);
    std::vector<Positions> distinct;
    for (double last = -HUGE_VAL; auto& [energy, positions] : relaxed)
        if (energy - std::exchange(last, energy) > sameEnergy)
            distinct.push_back(std::move(positions));
    return distinct;
}

int rotorsOf(const RDKit::ROMol& molecule) {
    const auto turns = [](const RDKit::Atom* atom) { return atom->getDegree() > 1 && atom->getTotalNumHs(true) < 3; };
    int rotors = 0;
    for (const RDKit::Bond* bond : molecule.bonds())
        rotors += bond->getBondType() == RDKit::Bond::SINGLE &&
                  molecule.getRingInfo()->numBondRings(bond->getIdx()) == 0 && turns(bond->getBeginAtom()) &&
                  turns(bond->getEndAtom());
    for (const std::vector<int>& ring : molecule.getRingInfo()->atomRings())
        rotors += ring.size() > 3 && !molecule.getAtomWithIdx(ring[0])->getIsAromatic();
    return rotors;
}

} // namespace barrierlab
