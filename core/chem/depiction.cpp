#include "core/chem/depiction.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/chem/equation.h"
#include "core/chem/graph_molecule.h"
#include "core/chem/numbered_side.h"
#include "core/chem/sides.h"

#include <GraphMol/MolOps.h>
#include <utility>

namespace barrierlab {
namespace {

/// Writes out the carbons of the smallest molecules, which are hard to recognise as bare lines, and puts the dot of
/// the hydroxyl radical by its oxygen.
void spellOut(RDKit::ROMol& molecule) {
    bool tiny = molecule.getNumHeavyAtoms() <= 2;
    for (const RDKit::Atom* atom : molecule.atoms()) // Between two bonds, CH2 would cover one of them.
        tiny &= atom->getAtomicNum() != 6 || atom->getDegree() == 1;
    for (RDKit::Atom* atom : molecule.atoms()) {
        const unsigned count = atom->getTotalNumHs();
        const std::string hydrogens = count > 1 ? "H<sub>" + std::to_string(count) + "</sub>" : std::string(count, 'H');
        if (atom->getFormalCharge() != 0 || atom->getIsotope() != 0)
            continue;
        if (atom->getAtomicNum() == 6 && tiny)
            setLabel(*atom, "C" + hydrogens, hydrogens + "C");
        else if (atom->getAtomicNum() == 8 && atom->getDegree() == 0 && count == 1)
            setLabel(*atom, "OH", "OH");
    }
}

/// The scheme of a reaction in which nothing changes at that level.
Equation unchangedEquation() {
    Piece rest{.points = {0}};
    setLabel(*rest.molecule.getAtomWithIdx(rest.molecule.addAtom()), "R", "R");
    rest.molecule.updatePropertyCache(false);
    return {.sides = {{{rest}, {rest}}}, .scheme = true};
}

Equation wholeEquation(const Reaction& reaction) {
    const Sides sides = parseSides(reaction.smiles);
    Equation equation;
    for (const Side side : bothSides) {
        numberAsInGraph(*sides[side], reaction, side);
        RDKit::MolOps::Kekulize(*sides[side]);
        for (const auto& molecule : RDKit::MolOps::getMolFrags(*sides[side], false)) {
            molecule->updatePropertyCache(false);
            spellOut(*molecule);
            equation.sides[side].push_back(layOut(*molecule));
        }
    }
    // The largest molecule holds most of the others' atoms, and so shows them how to lie.
    const auto size = [](const Piece& piece) { return std::pair(piece.points.size(), piece.molecule.getNumBonds()); };
    const auto largest = [&](Side side) { return std::ranges::max_element(equation.sides[side], {}, size); };
    const Side leading = size(*largest(Products)) > size(*largest(Reactants)) ? Products : Reactants;
    const auto guideFrom = [](const Piece& piece) {
        std::map<int, Point> guide;
        for (const RDKit::Atom* atom : piece.molecule.atoms())
            guide[atom->getAtomMapNum()] = piece.points[atom->getIdx()];
        return guide;
    };
    for (Piece& piece : equation.sides[1 - leading]) {
        const auto shared = [&](const Piece& other) {
            const auto guide = guideFrom(other);
            int count = 0;
            for (const RDKit::Atom* atom : piece.molecule.atoms())
                count += guide.contains(atom->getAtomMapNum());
            return count;
        };
        orientLike(piece, guideFrom(*std::ranges::max_element(equation.sides[leading], {}, shared)));
    }
    return equation;
}

/// The broken bonds, and the formed ones, each standing alone: a type says nothing of how they join up.
/// A side without any shows the other side's atoms unbonded.
Equation bondsEquation(const Reaction& reaction, TypeLevel level) {
    const auto label = [&](int index) {
        const Atom& atom = reaction.atoms[index];
        const int degree = atom.on[Reactants].degree;
        const std::string symbol = elementSymbol(atom.element).toStdString();
        const bool plain = level == TypeLevel::Elements || (atom.element == 1 && degree == 1);
        return plain ? symbol : symbol + "<sup>" + std::to_string(degree) + "</sup>";
    };
    const auto rank = [&](int atom) {
        const int element = reaction.atoms[atom].element;
        return std::tuple(element == 1, element != 6, label(atom));
    };
    std::array<std::vector<std::array<int, 2>>, 2> bonds;
    for (const Bond& bond : reaction.bonds)
        if (bond.broken() || bond.formed()) {
            auto& ends = bonds[bond.broken() ? Reactants : Products].emplace_back(std::array<int, 2>{bond.a, bond.b});
            std::ranges::sort(ends, {}, rank);
        }
    if (bonds[Reactants].empty() && bonds[Products].empty())
        return unchangedEquation();
    Equation equation{.scheme = true, .mayTurn = false};
    for (const Side side : bothSides) {
        auto shown = bonds[bonds[side].empty() ? 1 - side : side];
        std::ranges::sort(shown, {}, [&](const auto& ends) { return std::pair(rank(ends[0]), rank(ends[1])); });
        for (const auto& ends : shown) {
            Piece& piece = equation.sides[side].emplace_back(Piece{.points = {{0, 1.3}, {0, 0}}});
            for (const int end : ends) {
                RDKit::Atom* atom = piece.molecule.getAtomWithIdx(piece.molecule.addAtom());
                atom->setAtomMapNum(end + 1);
                setLabel(*atom, label(end), label(end));
            }
            if (!bonds[side].empty())
                piece.molecule.addBond(0U, 1U, RDKit::Bond::SINGLE);
            piece.molecule.updatePropertyCache(false);
        }
    }
    return equation;
}

/// The pattern's atoms in the same places before and after: those that they have with all bonds at once.
Equation patternEquation(const Reaction& reaction) {
    const std::vector<bool> included = patternAtoms(reaction);
    const auto count = std::ranges::count(included, true);
    if (count == 0)
        return unchangedEquation();
    const bool skeletal = count > 5; // With so many atoms, letters for carbon would hide the bonds.
    Equation equation{.scheme = true};
    RDKit::RWMol overlaid;
    for (const Side side : bothSides) {
        RDKit::RWMol& molecule = equation.sides[side].emplace_back().molecule;
        const std::vector<int> indices = buildMolecule(molecule, reaction, side, included);
        for (int index = 0; index < std::ssize(indices); ++index) {
            if (!included[index])
                continue;
            RDKit::Atom* atom = molecule.getAtomWithIdx(indices[index]);
            atom->setAtomMapNum(index + 1);
            atom->setNumExplicitHs(0);
            atom->setNumRadicalElectrons(0);
            atom->setFormalCharge(0);
            atom->setIsAromatic(false);
            if (!skeletal || atom->getDegree() == 0)
                setLabel(*atom, atom->getSymbol(), atom->getSymbol());
            if (side == Reactants)
                overlaid.addAtom();
        }
        molecule.updatePropertyCache(false);
        for (const RDKit::Bond* bond : molecule.bonds())
            if (!overlaid.getBondBetweenAtoms(bond->getBeginAtomIdx(), bond->getEndAtomIdx()))
                overlaid.addBond(bond->getBeginAtomIdx(), bond->getEndAtomIdx(), RDKit::Bond::SINGLE);
    }
    overlaid.updatePropertyCache(false);
    std::vector<Point> points = layOut(overlaid).points;
    if (count == 3 && overlaid.getNumBonds() == 2) { // A substitution or a transfer is drawn in a straight line.
        double end = -1;
        for (const RDKit::Atom* atom : overlaid.atoms())
            points[atom->getIdx()] = atom->getDegree() == 2 ? 0 : std::exchange(end, 1);
    }
    for (Point& point : points)
        point *= skeletal ? 1.05 : 1.25; // The bonds must still show between the letters.
    for (const Side side : bothSides)
        equation.sides[side].front().points = points;
    return equation;
}

template <class MakeEquation>
Depiction depict(const Reaction& reaction, const DepictionOptions& options, MakeEquation makeEquation) {
    try {
        return drawEquation(makeEquation(), reaction, options);
    } catch (const std::exception& problem) {
        throw Error(Text::tr("The reaction cannot be drawn: %1").arg(QString::fromUtf8(problem.what()).simplified()));
    }
}

} // namespace

QSizeF printedSize(const Depiction& drawing, double fontSize, QSizeF room) {
    const QSizeF size =
        drawing.svg.isEmpty() ? QSizeF(0, 0) : drawing.size * fontSize / (printLetter * naturalBondLength);
    return size.isEmpty() ? size : size.scaled(size.boundedTo(room), Qt::KeepAspectRatio);
}

QByteArray withFontFallbacks(QByteArray svg) {
    const QByteArray font = printFont.toUtf8(), list = "Arial, Helvetica, " + font + ", sans-serif";
    return svg.replace("font-family=\"" + font, "font-family=\"" + list)
        .replace("font-family:" + font, "font-family:" + list);
}

Depiction depictReaction(const Reaction& reaction, const DepictionOptions& options) {
    if (reaction.atoms.size() > maxDrawnAtoms)
        throw Error(Text::tr("The reaction has more than the %1 atoms that can be drawn.").arg(maxDrawnAtoms));
    return depict(reaction, options, [&] { return wholeEquation(reaction); });
}

Depiction depictReactant(const Reaction& reaction, int atom, const DepictionOptions& options) {
    return depict(reaction, options, [&] {
        RDKit::RWMol molecule;
        buildReactant(molecule, reaction, atom);
        RDKit::MolOps::Kekulize(molecule);
        spellOut(molecule);
        return Equation{.sides = {{{layOut(molecule)}, {}}}};
    });
}

Depiction depictScheme(const Reaction& member, TypeLevel level, const DepictionOptions& options) {
    Depiction scheme = depict(member, options, [&] {
        return level == TypeLevel::Pattern ? patternEquation(member) : bondsEquation(member, level);
    });
    scheme.countsNeighbours = level == TypeLevel::Bonds;
    return scheme;
}

} // namespace barrierlab
