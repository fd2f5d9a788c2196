#include "core/figure/spatial.h"

#include "core/base/pick.h"
#include "core/base/text.h"
#include "core/chem/canonical.h"
#include "core/chem/conformers.h"
#include "core/learn/superpose.h"

#include <numbers>
#include <numeric>
#include <ranges>

namespace barrierlab {
namespace {

BondSet bondsByDistance(std::span<const int> elements, const Positions& positions) {
    BondSet bonds;
    for (int a = 0; a < std::ssize(positions); ++a)
        for (int b = a + 1; b < std::ssize(positions); ++b)
            if (distanceBetween(positions, {a, b}) < 1.2 * bondLength(elements[a], elements[b]))
                bonds.emplace(a, b);
    return bonds;
}

std::optional<WholeReaction> wholeIfBalanced(const Reaction& reaction) {
    try {
        return reaction.atoms.empty() ? std::nullopt : std::optional(wholeReaction(reaction));
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Whether the atoms are in the order of the map, so that its bonds can be drawn.
bool followsMap(const Spatial& spatial, const WholeReaction& whole) {
    return spatial.elements == whole.elements && std::ranges::all_of(spatial.frames, [&](const Positions& frame) {
               return frame.empty() || std::ranges::all_of(whole.bonds[Reactants], [&](AtomPair bond) {
                          return !whole.bonds[Products].contains(bond) ||
                                 distanceBetween(frame, bond) <
                                     1.4 * bondLength(whole.elements[bond.first], whole.elements[bond.second]);
                      });
           });
}

Spatial fromConformers(const Reaction& reaction, const std::optional<WholeReaction>& whole) {
    constexpr std::size_t mostAtoms = 120;
    if (reaction.atoms.empty() || reaction.atoms.size() > mostAtoms)
        throw Error(Text::tr("This row has no geometry. Data > Import geometries reads XYZ files."));
    const QString source = Text::tr("RDKit conformers from a force field: not computed, and with no transition state.");
    if (whole) {
        const Midway midway(reaction);
        const auto guesses = midway.guesses(
            midwayLengths(whole->elements, differingBonds(whole->bonds[Reactants], whole->bonds[Products])), 2, 0);
        if (!guesses.empty())
            return {whole->elements,
                    whole->bonds,
                    {midway.relaxed(Reactants, guesses[0]), {}, midway.relaxed(Products, guesses[0])},
                    {},
                    source};
    }
    const Conformers reactants = conformersOf(canonicalSides(reaction)[Reactants], 1);
    return {reactants.elements, {reactants.bonds, reactants.bonds}, {reactants.positions[0]}, {}, source};
}

std::vector<int> reactingAtoms(const Spatial& spatial) {
    std::set<int> atoms;
    for (const auto& [a, b] : differingBonds(spatial.bonds[Reactants], spatial.bonds[Products]))
        atoms.insert({a, b});
    return {atoms.begin(), atoms.end()};
}

/// Calls `use` with each list of atoms of `other` that match the reacting atoms of `first`, until it returns false.
void forEachMatch(const Spatial& first, const Spatial& other, const std::function<bool(const std::vector<int>&)>& use) {
    const std::vector<int> wanted = reactingAtoms(first), offered = reactingAtoms(other);
    const auto change = [](const Spatial& in, int a, int b) {
        return in.bonds[Products].count(std::minmax(a, b)) - in.bonds[Reactants].count(std::minmax(a, b));
    };
    std::vector<int> matched;
    bool goesOn = wanted.size() == offered.size();
    const std::function<void()> extend = [&] {
        if (matched.size() == wanted.size()) {
            goesOn = use(matched);
            return;
        }
        const int next = wanted[matched.size()];
        for (const int atom : offered) {
            bool fits = goesOn && other.elements[atom] == first.elements[next];
            for (std::size_t at = 0; fits && at < matched.size(); ++at)
                fits = matched[at] != atom && change(other, matched[at], atom) == change(first, wanted[at], next);
            if (fits) {
                matched.push_back(atom);
                extend();
                matched.pop_back();
            }
        }
    };
    if (goesOn)
        extend();
}

} // namespace

double Spatial::nearestTime(double time) const {
    const auto has = [&](int stage) { return !frames[stage].empty(); };
    return std::clamp<double>(time, has(0) ? 0 : has(1) ? 1 : 2, has(2) ? 2 : has(1) ? 1 : 0);
}

Positions Spatial::at(double time) const {
    time = nearestTime(time);
    int before = std::floor(time), after = std::ceil(time);
    before -= frames[before].empty();
    after += frames[after].empty();
    Positions positions = frames[before];
    for (std::size_t atom = 0; atom < positions.size() && before < after; ++atom)
        for (int axis = 0; axis < 3; ++axis)
            positions[atom][axis] =
                std::lerp(positions[atom][axis], frames[after][atom][axis], (time - before) / (after - before));
    return positions;
}

Spatial spatialOf(const Project& project, int row) {
    const Reaction& reaction = *project.data->structures[row].reaction;
    const std::optional<WholeReaction> whole = wholeIfBalanced(reaction);
    Spatial spatial;
    if (const auto found = project.geometries->ofRow.find(row); found == project.geometries->ofRow.end()) {
        spatial = fromConformers(reaction, whole);
    } else {
        const Geometry& geometry = *found->second;
        spatial = {geometry.elements,
                   {},
                   geometry.frames,
                   {},
                   (geometry.computed ? Text::tr("Computed with %1.") : Text::tr("From %1.")).arg(geometry.source)};
        spatial.bonds = whole && followsMap(spatial, *whole)
                            ? whole->bonds
                            : std::array{bondsByDistance(spatial.elements, spatial.at(0)),
                                         bondsByDistance(spatial.elements, spatial.at(2))};
    }
    spatial.name = project.rowName(row);
    std::vector<int> all(spatial.elements.size());
    std::iota(all.begin(), all.end(), 0);
    const Positions middle = spatial.frames[SaddleStage].empty() ? spatial.at(0) : spatial.frames[SaddleStage];
    for (Positions& frame : spatial.frames)
        if (!frame.empty())
            superpose(frame, all, middle);
    return spatial;
}

std::vector<Spatial> overlaid(std::vector<Spatial> reactions) {
    std::erase_if(reactions, [](const Spatial& one) {
        return one.frames[SaddleStage].empty() || one.bonds[Reactants] == one.bonds[Products];
    });
    std::vector<Spatial> laid;
    for (const Spatial& other : reactions) {
        const Positions targets = pick(reactions[0].frames[SaddleStage], reactingAtoms(reactions[0]));
        std::pair best(HUGE_VAL, Positions());
        int tries = 0;
        forEachMatch(reactions[0], other, [&](const std::vector<int>& matched) {
            Positions moved = other.frames[SaddleStage];
            const double misfit = superpose(moved, matched, targets);
            best = std::min(best, {misfit, moved});
            return ++tries < 1000;
        });
        if (tries > 0)
            laid.push_back({other.elements, other.bonds, {{{}, best.second, {}}}, other.name, other.source});
    }
    return laid;
}

QString measurement(const Spatial& reaction, const Positions& positions, std::span<const int> atoms) {
    QStringList names;
    for (const int atom : atoms)
        names << elementSymbol(reaction.elements[atom]) + QString::number(atom + 1);
    if (atoms.size() < 2)
        return names.value(0);
    if (atoms.size() == 2)
        return QStringLiteral("%1: %2 Å")
            .arg(names.join(u'–'), shown(distanceBetween(positions, {atoms[0], atoms[1]}), 3));
    using Vector = std::array<double, 3>;
    const auto arm = [&](int from, int to) {
        const Vector &a = positions[atoms[from]], &b = positions[atoms[to]];
        return Vector{b[0] - a[0], b[1] - a[1], b[2] - a[2]};
    };
    const auto dot = [](const Vector& a, const Vector& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    const auto cross = [](const Vector& a, const Vector& b) {
        return Vector{a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
    };
    const Vector normal = cross(arm(0, 1), arm(1, 2));
    const double radians = atoms.size() == 3 ? std::atan2(std::sqrt(dot(normal, normal)), dot(arm(1, 0), arm(1, 2)))
                                             : std::atan2(std::sqrt(dot(arm(1, 2), arm(1, 2))) * dot(normal, arm(2, 3)),
                                                          dot(normal, cross(arm(1, 2), arm(2, 3))));
    return QStringLiteral("%1: %2°").arg(names.join(u'–'), shown(radians * 180 / std::numbers::pi, 1));
}

} // namespace barrierlab
