#include "core/chem/conformers.h"
#include "core/chem/force_field.h"
#include "core/chem/whole_sides.h"

#include <DistGeom/BoundsMatrix.h>
#include <DistGeom/TriangleSmooth.h>
#include <GraphMol/DistGeomHelpers/BoundsMatrixBuilder.h>
#include <GraphMol/DistGeomHelpers/Embedder.h>
#include <GraphMol/MolOps.h>
#include <algorithm>
#include <ranges>

namespace barrierlab {
namespace {

/// Bounds that either side's geometry keeps, loosened around the bonds that are held.
DistGeom::BoundsMatPtr boundsBetween(const Sides& sides, const BondLengths& held) {
    const unsigned count = sides[Reactants]->getNumAtoms();
    std::array<DistGeom::BoundsMatPtr, 2> own;
    for (const Side side : bothSides) {
        own[side].reset(new DistGeom::BoundsMatrix(count));
        RDKit::DGeomHelpers::initBoundsMat(own[side]);
        RDKit::DGeomHelpers::setTopolBounds(*sides[side], own[side], false, true);
    }
    std::vector<int> moves(count);
    for (const auto& [a, b] : std::views::keys(held))
        moves[a] = moves[b] = 1;
    for (unsigned a = 0; a < count; ++a)
        for (unsigned b = a + 1; b < count; ++b) {
            const bool bonded =
                sides[Reactants]->getBondBetweenAtoms(a, b) && sides[Products]->getBondBetweenAtoms(a, b);
            const double slack = bonded ? 0 : 0.12 * (moves[a] + moves[b]);
            double lower = (1 - slack) * std::min(own[0]->getLowerBound(a, b), own[1]->getLowerBound(a, b)),
                   upper =
                       (1 + slack) * std::min(20.0, std::max(own[0]->getUpperBound(a, b), own[1]->getUpperBound(a, b)));
            if (const auto bond = held.find({a, b}); bond != held.end())
                std::tie(lower, upper) = std::pair(bond->second - 0.05, bond->second + 0.05);
            own[0]->setLowerBound(a, b, lower);
            own[0]->setUpperBound(a, b, upper);
        }
    DistGeom::triangleSmoothBounds(own[0], 10);
    return own[0];
}

RDGeom::Point3D pointOf(const Positions& positions, unsigned atom) {
    return {positions[atom][0], positions[atom][1], positions[atom][2]};
}

bool hasHandedness(const RDKit::ROMol& molecule, const RDKit::Atom* centre, const Positions& positions) {
    const auto tag = centre->getChiralTag();
    if ((tag != RDKit::Atom::CHI_TETRAHEDRAL_CW && tag != RDKit::Atom::CHI_TETRAHEDRAL_CCW) || centre->getDegree() < 3)
        return true;
    std::vector<RDGeom::Point3D> corners;
    for (const RDKit::Bond* bond : molecule.atomBonds(centre))
        corners.push_back(pointOf(positions, bond->getOtherAtomIdx(centre->getIdx())));
    const RDGeom::Point3D apex = corners.size() > 3 ? corners[3] : pointOf(positions, centre->getIdx());
    const double volume = (corners[0] - apex).dotProduct((corners[1] - apex).crossProduct(corners[2] - apex));
    return (volume > 0) == (tag == RDKit::Atom::CHI_TETRAHEDRAL_CCW);
}

bool hasConfiguration(const RDKit::Bond* bond, const Positions& positions) {
    const auto stereo = bond->getStereo();
    if (stereo <= RDKit::Bond::STEREOANY || bond->getStereoAtoms().size() != 2)
        return true;
    const double twist = RDGeom::computeDihedralAngle(
        pointOf(positions, bond->getStereoAtoms()[0]), pointOf(positions, bond->getBeginAtomIdx()),
        pointOf(positions, bond->getEndAtomIdx()), pointOf(positions, bond->getStereoAtoms()[1]));
    return (std::cos(twist) > 0) == (stereo == RDKit::Bond::STEREOZ || stereo == RDKit::Bond::STEREOCIS);
}

} // namespace

struct Midway::Parts {
    Sides sides;
};

Midway::Midway(const Reaction& reaction) : parts_(std::make_unique<Parts>(wholeSides(reaction))) {
    for (const auto& side : parts_->sides)
        RDKit::MolOps::symmetrizeSSSR(*side);
}

Midway::~Midway() = default;

int Midway::flexibility() const {
    return 8 + 4 * std::min(rotorsOf(*parts_->sides[Reactants]), rotorsOf(*parts_->sides[Products]));
}

std::vector<Positions> Midway::guesses(const BondLengths& held, int count, int seed) const {
    const Sides& sides = parts_->sides;
    RDKit::DGeomHelpers::EmbedParameters options;
    options.boundsMat = boundsBetween(sides, held);
    options.embedFragmentsSeparately = options.enforceChirality = false;
    options.ignoreSmoothingFailures = true;
    options.maxIterations = 10;
    options.optimizerForceTol = 1e-2;
    std::vector<Positions> starts;
    for (int round = 0; round < 8 && std::ssize(starts) < count * 3 / 4; ++round) {
        RDKit::RWMol molecule(*sides[round % 2]);
        options.randomSeed = 1 + 8 * seed + round;
        options.useRandomCoords = round >= 4;
        RDKit::DGeomHelpers::EmbedMultipleConfs(molecule, (count + 1) / 2, options);
        std::ranges::copy_if(positionsOf(molecule), std::back_inserter(starts), [&](const Positions& one) {
            return hasStereochemistry(Reactants, one) && hasStereochemistry(Products, one);
        });
    }
    Mechanics before(*sides[Reactants]), after(*sides[Products]);
    before.add(after, held);
    return before.relaxAll(starts, 200);
}

Positions Midway::relaxed(Side side, const Positions& start) const {
    const std::vector<Positions> ends = Mechanics(*parts_->sides[side]).relaxAll({start}, 150);
    return ends.empty() ? start : ends[0];
}

bool Midway::hasStereochemistry(Side side, const Positions& positions) const {
    const RDKit::RWMol& molecule = *parts_->sides[side];
    bool right = true;
    for (const RDKit::Atom* atom : molecule.atoms())
        right = right && hasHandedness(molecule, atom, positions);
    for (const RDKit::Bond* bond : molecule.bonds())
        right = right && hasConfiguration(bond, positions);
    return right;
}

BondLengths midwayLengths(std::span<const int> elements, const BondSet& changing) {
    BondLengths lengths;
    for (const auto& [a, b] : changing)
        lengths[{a, b}] = bondLength(elements[a], elements[b]) * (elements[a] == 1 || elements[b] == 1 ? 1.28 : 1.33);
    return lengths;
}

} // namespace barrierlab
