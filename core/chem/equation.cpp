#include "core/chem/equation.h"

#include <GraphMol/MolDraw2D/MolDraw2DSVG.h>
#include <GraphMol/MolDraw2D/MolDraw2DUtils.h>
#include <QRectF>
#include <QRegularExpression>
#include <numbers>

namespace barrierlab {
namespace {

constexpr double rdkitBondLength = 1.5;
constexpr double gap = 0.3, plusWidth = 0.35, ringRadius = 0.42; ///< In bonds, like every length of a Page.

constexpr std::array writtenAfterHydrogen{8, 9, 16, 17, 34, 35, 52, 53}; ///< As in H2O and HCl.

/// Where everything goes.
struct Page {
    std::vector<Point> atoms; ///< Piece after piece.
    std::vector<Point> plusSigns;
    Point arrowTail;
    QSizeF size;
};

/// The room that a piece takes, with its labels. Their hydrogens and charges hang away from the bonds.
QRectF extent(const Piece& piece, Point turn, double letter) {
    QRectF bounds;
    for (const RDKit::Atom* atom : piece.molecule.atoms()) {
        const Point at = turn * piece.points[atom->getIdx()];
        std::string label;
        atom->getPropIfPresent(RDKit::common_properties::_displayLabel, label);
        double left = 0.1, right = 0.1, up = 0.1, down = 0.1;
        if (!label.empty() || atom->getAtomicNum() != 6 || atom->getDegree() == 0 || atom->getFormalCharge() != 0 ||
            atom->getIsotope() != 0) {
            left = right = up = down = 0.45 * letter;
            Point bonds;
            for (const RDKit::Atom* neighbour : piece.molecule.atomNeighbors(atom))
                bonds += turn * piece.points[neighbour->getIdx()] - at;
            const int hydrogens = atom->getTotalNumHs();
            const double tail =
                letter * (0.7 * (hydrogens > 0) + 0.45 * (hydrogens > 1) + 0.4 * (atom->getSymbol().size() - 1) +
                          0.3 * (atom->getNumRadicalElectrons() > 0));
            right += 0.45 * letter * (atom->getFormalCharge() != 0);
            const bool hydrogenFirst =
                atom->getDegree() == 0 && std::ranges::count(writtenAfterHydrogen, atom->getAtomicNum()) > 0;
            if (atom->getDegree() > 1 && hydrogens > 0 && std::abs(bonds.imag()) > 2.7 * std::abs(bonds.real()))
                (bonds.imag() > 0 ? down : up) += 0.85 * letter;
            else
                (hydrogenFirst || bonds.real() > 0.35 * std::abs(bonds.imag()) ? left : right) += tail;
            if (label.size() > 1 && hydrogens == 0)
                right += 0.3 * letter;
        } else if (atom->getNumRadicalElectrons() > 0) {
            left = right = up = down = 0.3;
        }
        bounds |= QRectF(at.real() - left, at.imag() - down, left + right, down + up);
    }
    return bounds;
}

/// One line of reactants, arrow and products; or, if stacked, two lines, the second beginning with the arrow.
Page setOut(const Equation& equation, Point turn, bool stacked, double letter) {
    Page page;
    std::array<double, 2> widths{}, heights{};
    std::array<std::vector<Point>, 2> atoms, plusSigns;
    for (const Side side : bothSides) {
        double x = side == Products ? equation.arrowLength() + gap : 0;
        for (const Piece& piece : equation.sides[side]) {
            if (!atoms[side].empty() && !equation.scheme) {
                plusSigns[side].emplace_back(x + plusWidth / 2);
                x += plusWidth + gap;
            }
            const auto& points = piece.points;
            Point own = turn;
            if (!equation.scheme && points.size() == 2) { // Two atoms read best side by side.
                const Point axis = points[1] - points[0];
                own = std::polar(1.0, -std::arg((turn * axis).real() < -0.01 ? -axis : axis));
            }
            const QRectF bounds = extent(piece, own, letter);
            for (const Point point : points)
                atoms[side].push_back(own * point + Point(x - bounds.left(), -bounds.center().y()));
            x += bounds.width() + gap;
            heights[side] = std::max(heights[side], bounds.height());
        }
        widths[side] = std::max(x - gap, 0.0);
    }
    std::array<Point, 2> origins{0, widths[Reactants] + gap};
    page.size = {widths[Reactants] + gap + widths[Products], std::max({heights[Reactants], heights[Products], 0.5})};
    if (stacked) {
        origins = {Point(-widths[Reactants] / 2, heights[Reactants] / 2 + 2 * gap),
                   Point(-widths[Products] / 2, -heights[Products] / 2)};
        page.size = {std::ranges::max(widths), heights[Reactants] + 2 * gap + heights[Products]};
    }
    for (const Side side : bothSides) {
        for (const Point atom : atoms[side])
            page.atoms.push_back(origins[side] + atom);
        for (const Point plus : plusSigns[side])
            page.plusSigns.push_back(origins[side] + plus);
    }
    page.arrowTail = origins[Products];
    return page;
}

/// Pixels a bond when the page fills the room.
double bondLengthIn(QSizeF room, const Page& page) {
    return std::min(room.width() / page.size.width(), room.height() / page.size.height());
}

/// One line as laid out, unless turning or stacking it makes it clearly larger. A scheme is turned to be compact.
Page bestPage(const Equation& equation, QSizeF room, double letter) {
    Page best;
    double bestScore = 0;
    for (const bool stacked : {false, true})
        for (int step = 0; step < (equation.mayTurn ? 6 : 1); ++step) {
            Page page = setOut(equation, std::polar(1.0, step * std::numbers::pi / 6), stacked, letter);
            const double length = bondLengthIn(room, page);
            const double score =
                equation.scheme ? (stacked ? 0 : length / std::pow(page.size.width() * page.size.height(), 0.2))
                                : std::min(length, naturalBondLength) * (stacked ? 0.8 : 1) * (step > 0 ? 0.92 : 1);
            if (score > 1.001 * bestScore) {
                bestScore = score;
                best = std::move(page);
            }
        }
    return best;
}

RDKit::DrawColour drawColour(const QString& hex) {
    const unsigned rgb = hex.sliced(1).toUInt(nullptr, 16);
    const auto part = [rgb](int shift) { return ((rgb >> shift & 255) + 0.25) / 255; }; // RDKit rounds down.
    return {part(16), part(8), part(0)};
}

/// The colour of each bond of `scene` that changes.
std::map<int, RDKit::DrawColour> changeColours(const RDKit::ROMol& scene, const Reaction& reaction,
                                               const BondColours& colours) {
    std::map<int, RDKit::DrawColour> result;
    for (const RDKit::Bond* drawn : scene.bonds()) {
        const int a = drawn->getBeginAtom()->getAtomMapNum() - 1, b = drawn->getEndAtom()->getAtomMapNum() - 1;
        if (a < 0)
            continue;
        for (const Neighbour neighbour : reaction.neighbours(a))
            if (const Bond& bond = reaction.bonds[neighbour.bond]; neighbour.atom == b && bond.changes())
                result[drawn->getIdx()] = drawColour(bond.broken()   ? colours.broken
                                                     : bond.formed() ? colours.formed
                                                                     : colours.orderChanged);
    }
    return result;
}

RDGeom::Point2D onPaper(Point point) {
    return {rdkitBondLength * point.real(), rdkitBondLength * point.imag()};
}

void drawSigns(RDKit::MolDraw2D& drawer, const Page& page, double arrowLength, double lineWidth) {
    drawer.setLineWidth(lineWidth);
    drawer.setColour(drawer.drawOptions().symbolColour);
    for (const Point plus : page.plusSigns)
        for (const Point arm : {Point(plusWidth / 2, 0), Point(0, plusWidth / 2)})
            drawer.drawLine(onPaper(plus - arm), onPaper(plus + arm));
    if (arrowLength == 0)
        return;
    const Point tip = page.arrowTail + arrowLength, barb(-0.32, 0.12);
    drawer.drawLine(onPaper(page.arrowTail), onPaper(tip + barb.real()));
    drawer.setFillPolys(true);
    drawer.drawTriangle(onPaper(tip), onPaper(tip + barb), onPaper(tip + std::conj(barb)));
}

} // namespace

void setLabel(RDKit::Atom& atom, const std::string& label, const std::string& reversed) {
    atom.setProp(RDKit::common_properties::_displayLabel, label);
    atom.setProp(RDKit::common_properties::_displayLabelW, reversed);
}

BondColours bondColours(bool dark) {
    return dark ? BondColours{"#ff8a3d", "#56b4e9", "#b9a3d6"} : BondColours{"#d55e00", "#0072b2", "#85679b"};
}

Depiction drawEquation(const Equation& equation, const Reaction& reaction, const DepictionOptions& options) {
    const QSizeF room = options.room.isEmpty() ? QSizeF(1e6, 2e5) : options.room;
    constexpr double usualLetter = 0.52, largestLetter = 0.72, legiblePixels = 10.5;
    const double shownLength = std::min(bondLengthIn(room, bestPage(equation, room, usualLetter)), naturalBondLength);
    const double letter =
        options.print ? printLetter : std::clamp(legiblePixels / shownLength, usualLetter, largestLetter);
    const double lineWidth = naturalBondLength * (options.print ? 0.05 : std::clamp(1.05 / shownLength, 0.048, 0.09));
    const Page page = bestPage(equation, room, letter);

    RDKit::RWMol scene;
    for (const auto& pieces : equation.sides)
        for (const Piece& piece : pieces)
            scene.insertMol(piece.molecule);
    const std::vector<Point>& points = page.atoms;
    auto conformer = std::make_unique<RDKit::Conformer>(points.size());
    conformer->set3D(false);
    for (std::size_t atom = 0; atom < points.size(); ++atom)
        conformer->setAtomPos(atom, {onPaper(points[atom]).x, onPaper(points[atom]).y, 0});
    scene.addConformer(conformer.release());
    scene.updatePropertyCache(false);
    RDKit::MolOps::symmetrizeSSSR(scene);
    RDKit::MolDraw2DUtils::prepareMolForDrawing(scene, false, false);

    const BondColours colours = bondColours(options.dark);
    const auto coloured = changeColours(scene, reaction, colours);
    std::vector<int> changing;
    changing.reserve(coloured.size());
    for (const auto& [bond, colour] : coloured)
        changing.push_back(bond);

    const QString ink = options.print ? "#000000" : options.dark ? "#e4e6e9" : "#24272b";
    RDKit::MolDraw2DSVG drawer(-1, -1, -1, -1, options.print);
    RDKit::MolDrawOptions& style = drawer.drawOptions();
    std::vector<Point> ringed;
    for (RDKit::Atom* atom : scene.atoms()) {
        if (std::ranges::count(options.ringed, atom->getAtomMapNum() - 1) > 0)
            ringed.push_back(points[atom->getIdx()]);
        atom->setAtomMapNum(0);
    }
    style.atomColourPalette = {{-1, drawColour(ink)}};
    style.symbolColour = drawColour(options.print ? ink : options.dark ? "#a4a9b0" : "#666c74");
    style.clearBackground = style.prepareMolsBeforeDrawing = style.includeMetadata = false;
    style.continuousHighlight = style.circleAtoms = false;
    style.flagCloseContactsDist = -1;
    style.scalingFactor = naturalBondLength / rdkitBondLength;
    style.fixedFontSize = std::lround(letter * naturalBondLength);
    style.bondLineWidth = lineWidth;
    style.multipleBondOffset = options.print ? 0.18 : 0.3 * letter + 0.02;
    style.additionalAtomLabelPadding = 0.04;
    style.padding = 0;
    drawer.drawMolecule(scene, nullptr, &changing, nullptr, &coloured);
    drawSigns(drawer, page, equation.arrowLength(), lineWidth);
    drawer.setFillPolys(false);
    drawer.setLineWidth(1.5 * lineWidth);
    drawer.setColour(drawColour("#009e73"));
    for (const Point centre : ringed)
        drawer.drawEllipse(onPaper(centre - Point(ringRadius, ringRadius)),
                           onPaper(centre + Point(ringRadius, ringRadius)));
    drawer.finishDrawing();

    // RDKit gives all coloured bonds one width, and pads in proportion to each side: both are set here instead.
    QString svg = QString::fromStdString(drawer.getDrawingText());
    for (const auto& [colour, weight] :
         {std::pair{colours.broken, 2.0}, {colours.formed, 2.0}, {colours.orderChanged, 1.0}})
        svg.replace(QRegularExpression(QStringLiteral("stroke:%1;stroke-width:[\\d.]+").arg(colour.toUpper())),
                    QStringLiteral("stroke:%1;stroke-width:%2").arg(colour).arg(weight * lineWidth));
    // Its radical dots are black on any ground, and too small to survive shrinking.
    static const QRegularExpression dot(QStringLiteral("stroke:#000000;stroke-width:[\\d.]+"));
    svg.replace(dot, QStringLiteral("stroke:#000000;stroke-width:%1").arg(lineWidth)).replace("#000000", ink);
    static const QRegularExpression lettering(QStringLiteral("font-family:sans-serif;([^']*)fill:#\\w+"));
    svg.replace(lettering, QStringLiteral("font-family:%1;\\1fill:%2").arg(printFont, ink));
    const RDGeom::Point2D tail = drawer.getDrawCoords(onPaper(page.arrowTail));
    const QRect frame =
        (QRectF(0, 0, drawer.width(), drawer.height()) | QRectF(tail.x, tail.y - 4, 1, 8))
            .toAlignedRect()
            .marginsAdded(QMargins() + (ringed.empty() ? 3 : 3 + qRound(ringRadius * naturalBondLength)));
    static const QRegularExpression header(QStringLiteral("width='\\d+px' height='\\d+px' viewBox='[^']*'"));
    svg.replace(header, QStringLiteral("width='%1px' height='%2px' viewBox='%3 %4 %1 %2'")
                            .arg(frame.width())
                            .arg(frame.height())
                            .arg(frame.x())
                            .arg(frame.y()));
    return {svg.toUtf8(), frame.size()};
}

} // namespace barrierlab
