#include "core/analysis/new_reactions.h"

#include "core/base/text.h"
#include "core/io/guess_roles.h"
#include "core/io/unit_hints.h"
#include "core/project/derived_columns.h"
#include "core/project/level.h"
#include "core/project/open.h"

namespace barrierlab {
namespace {

const Column* namesake(const Table& table, const QString& name) {
    if (const Column* same = table.find(name))
        return same;
    const auto alike = std::ranges::find_if(table.columns, [&](const Column& column) {
        return withoutUnit(column.name).compare(withoutUnit(name), Qt::CaseInsensitive) == 0;
    });
    return name.isEmpty() || alike == table.columns.end() ? nullptr : &*alike;
}

/// The roles that derive for a new table what the project has derived: from columns of the same names, or else from
/// those that seem to have the same roles.
Roles rolesFor(const Table& table, const Project& project) {
    const Roles& trained = project.roles;
    const auto same = [&](const QStringList& names) {
        QStringList found;
        for (const QString& name : names)
            if (const Column* column = namesake(table, name))
                found << column->name;
        return found.size() == names.size() ? found : QStringList();
    };
    const auto one = [&](const QString& name) { return same({name}).value(0); };
    Roles given{.reaction = trained.reaction.isEmpty() ? noColumn : one(trained.reaction),
                .barrier = one(trained.barrier),
                .energy = one(trained.energy),
                .quantity = trained.quantity,
                .reverse = one(trained.reverse),
                .solvents = same(trained.solvents),
                .amounts = same(trained.amounts)};
    if (const QStringList sides = same({trained.reactants, trained.products});
        !sides.isEmpty() && given.reaction.isEmpty())
        std::tie(given.reactants, given.products) = std::pair(sides[0], sides[1]);
    Roles roles = guessRoles(table, given, false).roles;
    if (!namesReactionEnergy(trained.energy))
        roles.energy = given.energy;
    if (const Rates& rates = trained.rates; roles.barrier.isEmpty() && table.find(rates.column) &&
                                            (rates.temperature.isEmpty() || table.find(rates.temperature)))
        roles.rates = rates;
    if (!trained.solvents.isEmpty())
        roles = withSolventsFound(table, roles);
    if (roles.solvents.size() > roles.amounts.size() + 1 || roles.solvents.size() < roles.amounts.size())
        roles.solvents.clear();
    // A column that states no unit is in that of the project's column that it stands for.
    for (const auto role : {&Roles::barrier, &Roles::energy, &Roles::reverse}) {
        const QString& name = roles.*role;
        const auto unit = unitOf(trained, trained.*role);
        if (!unit || name.isEmpty() || unitIn(name))
            continue;
        const UnitHint hint = unitHint(table, name);
        if (hint.mixed || (!hint.question.isEmpty() && !(hint.foreign && name == trained.*role)))
            throw Error(Text::tr("%1 State kcal/mol, kJ/mol, eV or hartree in its header.").arg(hint.question));
        roles.units[name] = hint.unit.value_or(*unit);
    }
    return roles;
}

/// For each of the project's columns, the new table's that stands for it, or null.
std::map<QString, const Column*> matchColumns(const Project& project, const Table& table, const Roles& found) {
    std::map<QString, const Column*> matches;
    for (const Column& column : project.data->table.columns)
        matches[column.name] = namesake(table, column.name);
    const Roles& roles = project.roles;
    for (const auto role : {&Roles::reaction, &Roles::barrier, &Roles::energy})
        if (!(found.*role).isEmpty())
            matches[roles.*role] = table.find(found.*role);
    for (const QString& name : QStringList{roles.reaction, roles.energy, project.grouping.column} + roles.descriptors)
        if (!name.isEmpty() && !matches[name])
            throw Error(Text::tr("The new reactions need a column \"%1\", which the models were trained on.")
                            .arg(project.column(name)->derived && roles.descriptors.contains(name)
                                     ? (roles.solvents + roles.amounts).join(QStringLiteral("\", \""))
                                     : name));
    return matches;
}

void requireOneLevel(const Project& project, const Table& table, const Column* energies) {
    if (!energies)
        return;
    const QString trained = levelNameOf(project.data->table, project.roles.energy),
                  given = levelNameOf(table, energies->name), unknown = Text::tr("not stated");
    if (trained != given && !(project.data->name == exampleName && trained.isEmpty() && given == Level().name()))
        throw Error(
            Text::tr("The models were trained on energies of another level of theory (%1) than those in \"%2\" (%3).")
                .arg(trained.isEmpty() ? unknown : trained, energies->name, given.isEmpty() ? unknown : given));
}

Column joined(Column old, const Column* added, int count, const Project& project, const Roles& found) {
    const bool alike =
        added && unitIn(added->name) == unitIn(old.name) && !added->derived && !found.units.contains(added->name);
    const auto from = !added ? std::nullopt : alike ? unitOf(project.roles, old.name) : statedUnit(found, added->name);
    const double factor =
        from ? conversion(*from, unitOf(project.roles, old.name).value_or(barrierUnit(project.roles))) : 1;
    if (added)
        for (const auto& [row, reason] : added->reasons)
            old.reasons[static_cast<int>(old.cells.size()) + row] = reason;
    for (int row = 0; row < count; ++row) {
        old.cells.push_back(added ? added->cells[row] : QString());
        old.numbers.push_back(added ? added->numbers[row] * factor : missing);
    }
    return old;
}

} // namespace

QStringList inputColumns(const Project& project) {
    const Roles& roles = project.roles;
    QStringList names = QStringList{roles.reaction, roles.energy, project.grouping.column} +
                        withoutDerived(project.data->table, roles).descriptors + roles.solvents + roles.amounts;
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

NewReactions addNewReactions(const Classes& scored, const Table& given, const Progress& progress) {
    Project project = scored.project();
    Table table = given;
    const Roles found = deriveColumns(table, rolesFor(given, project));
    const Dataset& old = *scored.project().data;
    const int first = old.table.rowCount(), count = table.rowCount();
    auto matches = matchColumns(project, table, found);

    requireOneLevel(project, table, matches[project.roles.energy]);
    Table both{.lines = old.table.lines};
    both.lines.insert(both.lines.end(), table.lines.begin(), table.lines.end());
    for (const Column& column : old.table.columns)
        both.columns.push_back(joined(column, matches[column.name], count, project, found));
    std::vector<Structure> structures = old.structures;
    std::ranges::move(structuresIn(table, project.roles.reaction.isEmpty() ? QString() : found.reaction, progress),
                      std::back_inserter(structures));
    project.data = std::make_shared<const Dataset>(old.name, std::move(both), std::move(structures));

    const Classes whole(project);
    Observations seen = whole.seen();
    std::vector<QString> problems(count);
    std::vector<double> measured(count);
    std::vector<int> queries;
    for (int row = first; row < first + count; ++row) {
        measured[row - first] = std::exchange(seen.y[row], missing);
        const Structure& structure = project.data->structures[row];
        const bool usable = structure.reaction && known(seen.x[row]);
        seen.state[row] = usable ? RowState::Excluded : RowState::Unusable;
        if (usable)
            queries.push_back(row);
        else
            problems[row - first] =
                structure.reaction ? whyNoNumber(*project.column(project.xColumn()), row) : structure.problem;
    }
    std::vector<int> training = seen.keptOf(seen.usableRows());
    return {{whole, std::move(seen)}, first,
            std::move(problems),      std::move(measured),
            std::move(training),      std::move(queries),
            unknownSolvents(table)};
}

} // namespace barrierlab
