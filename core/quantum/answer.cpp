#include "core/quantum/answer.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/chem/parse_reaction.h"
#include "core/quantum/minima.h"
#include "core/quantum/path_search.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <algorithm>
#include <ranges>

namespace barrierlab {
namespace {

QJsonArray listOf(const auto& numbers) {
    QJsonArray list;
    for (const double number : numbers)
        list << std::round(number * 1e5) / 1e5;
    return list;
}

QJsonArray positionsJson(const Eigen::VectorXd& geometry) {
    return listOf(inAngstroms(geometry) | std::views::join);
}

QJsonArray ordersJson(const Surface& surface, const BondSet& bonds) {
    const Eigen::MatrixXd orders = surface.bondOrders();
    QJsonArray list;
    for (const auto& [a, b] : bonds)
        list << listOf(std::array<double, 3>{1.0 * a, 1.0 * b, orders(a, b)});
    return list;
}

Continuum solventOf(const QJsonObject& task) {
    return {task["solvent"].toString().toStdString(), task["permittivity"].toDouble(1)};
}

/// The lowest conformer that keeps its bonds.
Surface::Point lowestConformer(Surface& surface, const Conformers& conformers) {
    if (conformers.elements.size() == 1)
        return surface.at(inBohr(conformers.positions[0]));
    for (Walker& walker : relaxBest(surface, conformers.positions, 6, conformers.bonds)) {
        walker.setAccuracy(Surface::fine);
        const bool converged = descendTo(walker, 2e-4, 150);
        Surface::Point point = surface.at(walker.point().geometry);
        const auto holds = [&](AtomPair bond) { return stretchOf(bond, conformers.elements, point.geometry) < 1.35; };
        if (converged && std::ranges::all_of(conformers.bonds, holds) &&
            std::ranges::includes(conformers.bonds, surface.bonds()))
            return point;
    }
    throw Error(Text::tr("It is no minimum in GFN2-xTB: its bonds change as it relaxes."));
}

/// Takes an electron away and adds one, at the same geometry. A molecule that cannot bear either has no such values.
void addReactivity(QJsonObject& result, const Surface& neutral, const Surface::Point& point, Electrons electrons,
                   const Continuum& solvent) {
    constexpr double electronvolts = 27.211386246, selfInteraction = 4.846; // The shift that xtb applies to both.
    const std::vector<double> own = neutral.charges();
    for (const auto& [change, fukui, energy] :
         {std::tuple(1, "fukui_minus", "ionisation"), {-1, "fukui_plus", "affinity"}})
        try {
            Surface ion(neutral.elements(), {electrons.charge + change, std::abs(electrons.unpaired - 1)}, solvent);
            result[energy] = change * (ion.at(point.geometry).energy - point.energy) * electronvolts - selfInteraction;
            std::vector<double> charges = ion.charges();
            std::ranges::transform(charges, own, charges.begin(),
                                   [&](double its, double ours) { return change * (its - ours); });
            result[fukui] = listOf(charges);
        } catch (const Error&) {
            result.remove(energy);
        }
}

QJsonObject molecule(const QJsonObject& task) {
    const std::string smiles = task["molecule"].toString().toStdString();
    const Conformers conformers = conformersOf(smiles, 60);
    const Electrons electrons{conformers.charge, task["unpaired"].toInt()};
    Surface surface(conformers.elements, electrons, solventOf(task));
    const Surface::Point point = lowestConformer(surface, conformers);
    QJsonObject result{{"energy", point.energy},
                       {"positions", positionsJson(point.geometry)},
                       {"charges", listOf(surface.charges())},
                       {"orders", ordersJson(surface, conformers.bonds)},
                       {"surface", listOf(accessibleSurface(smiles, inAngstroms(point.geometry)))}};
    addReactivity(result, surface, point, electrons, solventOf(task));
    if (const double kelvin = task["kelvin"].toDouble(); kelvin > 0)
        result["thermal"] = thermalCorrection(conformers.elements, point.geometry,
                                              vibrationsAt(surface, point.geometry, conformers.bonds).wavenumbers,
                                              electrons.unpaired, kelvin);
    result["gradients"] = surface.calculations();
    return result;
}

QJsonObject path(const QJsonObject& task) {
    const Reaction reaction = parseReaction(task["reaction"].toString().toStdString());
    const WholeReaction whole = wholeReaction(reaction);
    Surface surface(whole.elements, {whole.charge, whole.unpaired}, solventOf(task));
    const std::vector<Saddle> saddles = findPath(surface, reaction, whole);
    const auto thermal = [&, kelvin = task["kelvin"].toDouble()](const Saddle& saddle) {
        return kelvin > 0
                   ? thermalCorrection(whole.elements, saddle.point.geometry,
                                       saddle.wavenumbers.tail(saddle.wavenumbers.size() - 1), whole.unpaired, kelvin)
                   : 0;
    };
    const Saddle& highest = *std::ranges::max_element(
        saddles, {}, [&](const Saddle& saddle) { return saddle.point.energy + thermal(saddle); });
    return {{"energy", surface.at(highest.point.geometry).energy},
            {"thermal", thermal(highest)},
            {"imaginary", -highest.wavenumbers[0]},
            {"steps", static_cast<int>(saddles.size())},
            {"charges", listOf(surface.charges())},
            {"orders", ordersJson(surface, differingBonds(whole.bonds[Reactants], whole.bonds[Products]))},
            {"frames", QJsonArray{positionsJson(saddles.front().valleys[Reactants].point.geometry),
                                  positionsJson(highest.point.geometry),
                                  positionsJson(saddles.back().valleys[Products].point.geometry)}},
            {"gradients", surface.calculations()}};
}

} // namespace

QJsonObject answer(const QJsonObject& task) {
    QElapsedTimer clock;
    clock.start();
    QJsonObject result;
    try {
        result = task.contains("molecule") ? molecule(task) : path(task);
    } catch (const std::exception& error) {
        result = {{"failure", QString::fromUtf8(error.what()).simplified()}};
    }
    result["seconds"] = clock.elapsed() / 1000.0;
    return result;
}

} // namespace barrierlab
