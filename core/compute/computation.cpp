#include "core/compute/computation.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/compute/descriptors.h"
#include "core/io/roles.h"

#include <QSet>

namespace barrierlab {

Computation::Computation(const Dataset& data, std::span<const int> rows, Request request, const Progress& progress)
    : request_(std::move(request)), items_(rows.size()) {
    const Level& level = request_.level;
    const Column* solvents = level.byColumn ? &requireColumn(data.table, level.solvent) : nullptr;
    const QJsonObject common = conditionsFor(solvents ? QString() : level.solvent, level.kelvin);
    parallelFor(rows.size(), [&](std::size_t at) {
        progress.check();
        const Structure& structure = data.structures[rows[at]];
        Item& item = items_[at] = {rows[at], structure.reaction, {}, common, structure.problem};
        if (!item.reaction)
            return;
        try {
            if (solvents && solvents->cells[item.row].isEmpty())
                throw Error(Text::tr("It has no solvent. Write \"gas\" for none."));
            if (solvents)
                item.conditions = conditionsFor(solvents->cells[item.row], level.kelvin);
            item.whole = wholeReaction(*item.reaction);
            if (item.whole.elements.size() > mostComputedAtoms)
                throw Error(Text::tr("It has more than the limit of %1 atoms.").arg(mostComputedAtoms));
        } catch (const std::exception& error) {
            item.refusal = QString::fromUtf8(error.what());
        }
    });
    QSet<Task> listed;
    const auto add = [&](const Task& task) {
        if (const qsizetype before = listed.size(); listed.insert(task), listed.size() > before)
            tasks_.push_back(task);
    };
    for (const Item& item : items_) {
        if (!item.refusal.isEmpty())
            continue;
        for (const Side side : bothSides)
            for (const Species& species : item.whole.species[side])
                add(moleculeTask(species, item.conditions));
        if (request_.barriers)
            add(pathTask(*item.reaction, item.conditions));
    }
}

Outcome Computation::outcomeOf(const Item& item, const ResultStore& store) const {
    if (!item.refusal.isEmpty())
        return {item.refusal};
    const auto energyOf = [](const QJsonObject& result) {
        return conversion(EnergyUnit::Hartree, EnergyUnit::KcalPerMol) *
               (result["energy"].toDouble(missing) + result["thermal"].toDouble());
    };
    Outcome outcome;
    std::array<double, 2> energies{};
    std::vector<QJsonObject> reactants;
    for (const Side side : bothSides)
        for (const Species& species : item.whole.species[side]) {
            const QJsonObject result = store.find(moleculeTask(species, item.conditions));
            energies[side] += energyOf(result);
            if (side == Reactants)
                reactants.push_back(result);
            if (result.contains("failure") && outcome.problem.isEmpty())
                outcome.problem = QString::fromStdString(species.smiles) + ": " + result["failure"].toString();
        }
    if (!known(energies[Reactants]))
        return outcome;
    outcome.energy = energies[Products] - energies[Reactants];
    QJsonObject path;
    if (request_.barriers && outcome.problem.isEmpty()) {
        path = store.find(pathTask(*item.reaction, item.conditions));
        outcome.problem = path["failure"].toString();
    }
    if (path.contains("energy")) {
        outcome.barrier = energyOf(path) - energies[Reactants];
        outcome.imaginary = path["imaginary"].toDouble();
        outcome.steps = path["steps"].toDouble();
        Geometry geometry{item.whole.elements, {}, request_.level.name(), true};
        for (qsizetype stage = 0; Positions& frame : geometry.frames)
            frame = positionsIn(path.value("frames")[stage++].toArray());
        outcome.geometry = std::make_shared<const Geometry>(std::move(geometry));
    }
    const Electronics electronics(item.whole, reactants, path);
    outcome.charges = electronics.reactantCharges();
    if (request_.descriptors)
        outcome.descriptors = electronics.descriptors(*item.reaction);
    return outcome;
}

std::map<int, Outcome> Computation::outcomes(const ResultStore& store) const {
    std::map<int, Outcome> all;
    for (const Item& item : items_)
        all[item.row] = outcomeOf(item, store);
    return all;
}

} // namespace barrierlab
