#include "widgets/scene/molecule_view.h"

#include "core/base/text.h"
#include "core/chem/depiction.h"
#include "core/figure/palette.h"

#include <QEvent>

namespace barrierlab {
namespace {

QVector3D pointOf(const std::array<double, 3>& position) {
    return QVector3D(position[0], position[1], position[2]);
}

QColor elementColour(int element) {
    static const std::map<int, QRgb> usual{{1, 0xdedede},  {5, 0xf0a8a8},  {6, 0x808488},  {7, 0x3b5fe0},
                                           {8, 0xe0302a},  {9, 0x8fd860},  {14, 0xe0c090}, {15, 0xf58a1f},
                                           {16, 0xf0d030}, {17, 0x35c040}, {35, 0xa03828}, {53, 0x8a3aa0}};
    return usual.contains(element) ? usual.at(element) : 0xd080c0;
}

/// With a `tint`, the reaction is one of several: thin, with its carbons and bonds in that colour, and no lengths.
void addReaction(Scene& scene, const Spatial& reaction, double time, const BondColours& colours,
                 std::optional<QColor> tint) {
    const Positions positions = reaction.at(time);
    const auto colourOf = [&](int atom) {
        return tint && reaction.elements[atom] == 6 ? *tint : elementColour(reaction.elements[atom]);
    };
    const float thickness = tint ? 0.055F : 0.09F;
    QVector3D centre;
    for (int atom = 0; atom < std::ssize(positions); ++atom) {
        const double radius = 0.1 + 0.11 * bondLength(reaction.elements[atom], reaction.elements[atom]);
        scene.balls.push_back(
            {pointOf(positions[atom]), static_cast<float>(tint ? radius / 2 : radius), colourOf(atom)});
        centre += pointOf(positions[atom]) / positions.size();
    }
    const BondSet changing = differingBonds(reaction.bonds[Reactants], reaction.bonds[Products]);
    for (const auto& [a, b] : reaction.bonds[Reactants])
        if (!changing.contains({a, b}))
            for (const auto& [own, other] : {std::pair(a, b), {b, a}})
                scene.sticks.push_back({pointOf(positions[own]),
                                        (pointOf(positions[own]) + pointOf(positions[other])) / 2, thickness,
                                        tint.value_or(colourOf(own))});
    for (const AtomPair& bond : changing) {
        const QVector3D from = pointOf(positions[bond.first]), along = pointOf(positions[bond.second]) - from,
                        middle = from + along / 2;
        const QColor colour =
            tint.value_or(QColor(reaction.bonds[Reactants].contains(bond) ? colours.broken : colours.formed));
        const int dashes = std::clamp(qRound(along.length() / 0.22), 1, 60);
        const bool whole = time != 1 && along.length() < 1.1 * bondLength(reaction.elements[bond.first],
                                                                          reaction.elements[bond.second]);
        if (whole)
            scene.sticks.push_back({from, from + along, thickness, colour});
        for (int dash = 0; dash < dashes && !whole; ++dash)
            scene.sticks.push_back({from + along * (dash + 0.22F) / dashes, from + along * (dash + 0.78F) / dashes,
                                    0.6F * thickness, colour});
        const QVector3D outwards =
            middle - centre - along * QVector3D::dotProduct(middle - centre, along) / along.lengthSquared();
        if (!tint)
            scene.labels.push_back({middle + 0.38F * outwards.normalized(), shown(distanceBetween(positions, bond))});
    }
}

} // namespace

MoleculeView::MoleculeView(QWidget* parent) : SceneView(parent) {
    connect(this, &SceneView::ballClicked, this, &MoleculeView::pick);
}

Scene MoleculeView::sceneAt(double time, bool dark) const {
    Scene scene;
    for (int style = 0; const Spatial& reaction : reactions_) {
        const auto tint = reactions_.size() > 1 ? std::optional<QColor>(styleColour(style++, dark)) : std::nullopt;
        addReaction(scene, reaction, time, bondColours(dark), tint);
        if (tint)
            scene.legend.push_back({*tint, reaction.name});
    }
    for (const int atom : picked_)
        scene.balls[atom].ringed = true;
    return scene;
}

Scene MoleculeView::printedScene() const {
    return sceneAt(time_, false);
}

/// It faces the plane that the changing bonds span best, which is where most can be seen.
QQuaternion MoleculeView::homeRotation() const {
    if (reactions_.empty())
        return {};
    const Spatial& first = reactions_[0];
    const Positions positions = first.at(1);
    QVector3D normal;
    const BondSet changing = differingBonds(first.bonds[Reactants], first.bonds[Products]);
    for (const auto& [a, b] : changing)
        for (const auto& [c, d] : changing.size() > 1 ? changing : first.bonds[Reactants])
            for (const int third : {c, d}) {
                const QVector3D origin = pointOf(positions[a]),
                                one = QVector3D::crossProduct(pointOf(positions[b]) - origin,
                                                              pointOf(positions[third]) - origin);
                normal += QVector3D::dotProduct(one, normal) < 0 ? -one : one;
            }
    return normal.isNull() ? QQuaternion() : QQuaternion::rotationTo(normal, {0, 0, 1});
}

void MoleculeView::setReactions(std::vector<Spatial> reactions) {
    reactions_ = std::move(reactions);
    picked_.clear();
    setScene(sceneAt(1, false)); // The camera is fitted to the middle of the path.
    showScene();
}

void MoleculeView::setTime(double time) {
    time_ = time;
    showScene();
}

void MoleculeView::pick(int ball) {
    constexpr std::size_t mostPicked = 4;
    if (ball < 0 || reactions_.size() != 1)
        picked_.clear();
    else if (picked_.size() == mostPicked)
        picked_ = {ball};
    else if (std::erase(picked_, ball) == 0)
        picked_.push_back(ball);
    showScene();
}

void MoleculeView::showScene() {
    setScene(sceneAt(time_, theme().dark()), true);
    Q_EMIT measured(picked_.empty() ? QString() : measurement(reactions_[0], reactions_[0].at(time_), picked_));
}

void MoleculeView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        showScene();
    SceneView::changeEvent(event);
}

} // namespace barrierlab
