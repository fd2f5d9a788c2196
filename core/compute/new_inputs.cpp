#include "core/compute/new_inputs.h"

#include "core/base/text.h"
#include "core/io/guess_roles.h"
#include "core/io/headers.h"
#include "core/io/numbers.h"
#include "core/project/derived_columns.h"

#include <QCryptographicHash>
#include <QStandardPaths>

namespace barrierlab {
namespace {

bool hasForeignEnergies(const Project& project) {
    const QString& energy = project.roles.energy;
    return !levelOf(energy) && (namesReactionEnergy(energy) || !project.roles.reverse.isEmpty());
}

/// What gives each of the project's computed inputs.
std::vector<Request> requestsFor(const Project& project) {
    std::vector<Request> requests;
    for (const QString& name : QStringList(project.roles.energy) + project.roles.descriptors)
        if (const auto level = levelOf(name)) {
            auto found = std::ranges::find(requests, *level, &Request::level);
            Request& request = found == requests.end() ? requests.emplace_back(*level, true, false) : *found;
            request.barriers |= namesBarrier(name) || namesTransitionStateProperty(name);
        }
    return requests;
}

} // namespace

bool canComputeInputs(const Project& project) {
    return !project.roles.reaction.isEmpty() && (hasForeignEnergies(project) || !requestsFor(project).empty());
}

OnOneLevel withComputedInputs(Project project, Table table, ResultStore& store, const Progress& progress) {
    if (!canComputeInputs(project))
        throw Error(
            Text::tr("The models use no reaction energy and no computed column, so there is nothing to compute."));
    QString note;
    const double share = hasForeignEnergies(project) ? 1.0 * project.data->table.rowCount() /
                                                           (project.data->table.rowCount() + table.rowCount())
                                                     : 0;
    if (hasForeignEnergies(project)) {
        const QString given = project.roles.energy;
        const Computed own = computeHere(*project.data, allRows(project.data->table), {{}, false, false}, store,
                                         progress.part(0, share));
        project = withComputed(project, own, {.energyAsAxis = true});
        if (project.roles.energy == given)
            throw Error(own.summary());
        note = Text::tr("The models were trained on GFN2-xTB reaction energies in place of \"%1\", so that old and new "
                        "are of one level.")
                   .arg(given);
    }
    Table derived = table;
    Roles roles =
        guessRoles(table, {.reaction = table.find(project.roles.reaction) ? project.roles.reaction : QString()}, false)
            .roles;
    roles =
        deriveColumns(derived, {.reaction = roles.reaction, .reactants = roles.reactants, .products = roles.products});
    if (roles.reaction.isEmpty())
        throw Error(Text::tr("The new reactions need a column \"%1\", which the models were trained on.")
                        .arg(project.roles.reaction));
    const Dataset fresh({}, derived, structuresIn(derived, roles.reaction));
    for (const Request& request : requestsFor(project)) {
        const Computed computed = computeHere(fresh, allRows(table), request, store, progress.part(share, 1));
        Table all = table;
        computed.addTo(all);
        for (const QString& name :
             QStringList{project.roles.energy, request.level.columnName("status")} + project.roles.descriptors)
            if (levelOf(name) ==
                request.level) { // Only the inputs: a computed barrier must not pass for a measured one.
                std::erase_if(table.columns, [&](const Column& column) { return column.name == name; });
                table.columns.push_back(all.find(name) ? *all.find(name)
                                                       : makeColumn(name, std::vector<QString>(table.rowCount())));
            }
        note += u' ' + computed.summary();
    }
    return {std::move(project), std::move(table), note.trimmed()};
}

QString cacheFor(const Project& project) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/BarrierLab/calculations/" +
           QCryptographicHash::hash(project.data->name.toUtf8(), QCryptographicHash::Sha1).toHex().first(12);
}

} // namespace barrierlab
