#include "core/compute/computed_columns.h"

#include "core/base/text.h"
#include "core/compute/descriptors.h"
#include "core/io/numbers.h"
#include "core/project/origins.h"
#include "core/project/reload.h"

#include <numeric>
#include <ranges>

namespace barrierlab {
namespace {

struct Field {
    QString key;  ///< Its name in the output of `barrierlab compute`.
    QString name; ///< In a project.
    std::function<QString(const Outcome&)> cell;
};

QString cellOf(double value, int decimals) {
    return known(value) ? QString::number(value, 'f', decimals) : QString();
}

std::vector<Field> fieldsOf(const Computed& computed, EnergyUnit unit) {
    const Request& request = computed.request;
    const auto energy = [unit](double Outcome::* member) {
        const double factor = conversion(EnergyUnit::KcalPerMol, unit);
        return [=](const Outcome& one) { return cellOf(factor * one.*member, factor < 1 ? 6 : 2); };
    };
    const QString success = request.barriers ? "verified" : "ok";
    std::vector<Field> fields{
        {"barrier", computed.barrierColumn(), energy(&Outcome::barrier)},
        {"reaction_energy", computed.energyColumn(), energy(&Outcome::energy)},
        {"status", request.level.columnName("status"),
         [success](const Outcome& one) { return one.problem.isEmpty() ? success : "failed: " + one.problem; }},
        {"imaginary_frequency", request.level.columnName("imaginary frequency", "cm-1"),
         [](const Outcome& one) { return cellOf(one.imaginary, 0); }},
        {"steps", request.level.columnName("TS: steps"), [](const Outcome& one) { return cellOf(one.steps, 0); }}};
    for (std::size_t at = 0; const QString& descriptor : descriptorNames()) {
        const QString name = request.level.columnName(descriptor);
        fields.push_back({name, name, [at](const Outcome& one) {
                              return one.descriptors.empty() ? QString() : cellOf(one.descriptors[at], 4);
                          }});
        ++at;
    }
    std::erase_if(fields, [&](const Field& field) {
        return field.key != u"barrier" && field.key != u"reaction_energy" &&
               std::ranges::all_of(std::views::values(computed.outcomes), &QString::isEmpty, field.cell);
    });
    return fields;
}

} // namespace

QString Computed::energyColumn() const {
    return request.level.columnName(request.level.kelvin > 0 ? "reaction free energy" : "reaction energy", "kcal/mol");
}

QString Computed::barrierColumn() const {
    return request.level.columnName(request.level.kelvin > 0 ? "free energy barrier" : "barrier", "kcal/mol");
}

void Computed::addTo(Table& table) const {
    for (const Field& field : fieldsOf(*this, EnergyUnit::KcalPerMol)) {
        const auto old = std::ranges::find(table.columns, field.name, &Column::name);
        std::vector<QString> cells = old == table.columns.end() ? std::vector<QString>(table.rowCount()) : old->cells;
        for (const auto& [row, outcome] : outcomes)
            if (QString cell = field.cell(outcome); !cell.isEmpty() && !(cell == u"ok" && !cells[row].isEmpty()))
                cells[row] = std::move(cell);
        if (!std::ranges::all_of(cells, &QString::isEmpty))
            (old == table.columns.end() ? table.columns.emplace_back() : *old) =
                makeColumn(field.name, std::move(cells));
    }
}

Sheet Computed::sheet(const Table& table, EnergyUnit unit) const {
    std::vector<int> rows;
    std::ranges::copy(std::views::keys(outcomes), std::back_inserter(rows));
    std::vector<Field> fields = fieldsOf(*this, unit);
    fields.insert(fields.begin() + std::min<std::size_t>(3, fields.size()),
                  {{"level", {}, [this](const Outcome&) { return request.level.name(); }},
                   {"unit", {}, [unit](const Outcome&) { return unitName(unit); }}});
    Sheet sheet = sheetOf(table, rows);
    for (const Field& field : fields) {
        QString name = field.key;
        while (sheet.header.contains(name, Qt::CaseInsensitive))
            name = "computed_" + name;
        sheet.header << name;
        for (std::size_t at = 0; at < rows.size(); ++at)
            sheet.rows[at] << field.cell(outcomes.at(rows[at]));
    }
    return sheet;
}

QString Computed::summary() const {
    std::map<QString, int> causes;
    int energies = 0, barriers = 0;
    for (const Outcome& outcome : std::views::values(outcomes)) {
        energies += known(outcome.energy);
        barriers += known(outcome.barrier);
        if (!outcome.problem.isEmpty())
            ++causes[outcome.problem];
    }
    QStringList said{Text::tr("Reactions computed with %1: %2. With a reaction energy: %3.")
                         .arg(request.level.name(), QString::number(outcomes.size()), QString::number(energies))};
    if (request.barriers)
        said << Text::tr("With a verified transition state: %1.").arg(barriers);
    if (const auto commonest = std::ranges::max_element(causes, {}, &std::pair<const QString, int>::second);
        commonest != causes.end())
        said << Text::tr("The commonest failure (%1): %2").arg(QString::number(commonest->second), commonest->first);
    return said.join(u' ');
}

Project withComputed(const Project& project, const Computed& computed, Adoption adoption, const Progress& progress) {
    Source source = sourceOf(project);
    computed.addTo(source.table);
    Project next = withSource(project, std::move(source), progress);
    Geometries geometries = *next.geometries;
    for (const auto& [row, outcome] : computed.outcomes) {
        if (outcome.geometry && (!geometries.ofRow.contains(row) || geometries.ofRow[row]->computed))
            geometries.ofRow[row] = outcome.geometry;
        if (!outcome.charges.empty())
            geometries.charges[project.data->structures[row].reaction->smiles] = outcome.charges;
    }
    next.geometries = std::make_shared<const Geometries>(std::move(geometries));

    Roles roles = next.roles;
    if (adoption.energyAsAxis && next.column(computed.energyColumn())) {
        roles.energy = computed.energyColumn();
        roles.reverse.clear();
    }
    for (const QString& descriptor : adoption.descriptorsAsInputs ? descriptorNames() : QStringList())
        if (const QString name = computed.request.level.columnName(descriptor);
            next.column(name) && !descriptor.startsWith(u"TS"))
            roles.descriptors << name;
    roles.descriptors.removeDuplicates();
    return roles == next.roles ? next : withRoles(std::move(next), roles, progress);
}

Computed computeHere(const Dataset& data, std::span<const int> rows, const Request& request, ResultStore& store,
                     const Progress& progress) {
    const Computation computation(data, rows, request, progress);
    runTasks(computation.tasks(), store, {}, progress);
    return {request, computation.outcomes(store)};
}

std::vector<int> allRows(const Table& table) {
    std::vector<int> rows(table.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

} // namespace barrierlab
