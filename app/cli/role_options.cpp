#include "app/cli/role_options.h"

#include "app/cli/output.h"
#include "core/base/missing.h"
#include "core/base/text.h"
#include "core/io/csv.h"
#include "core/io/eyring.h"
#include "core/io/guess_roles.h"
#include "core/io/numbers.h"
#include "core/project/derived_columns.h"

namespace barrierlab {
namespace {

/// The options' roles over a saved project's, in which a role that no column has stays so.
Roles overlaid(Roles saved, const Roles& given) {
    if (!given.reaction.isEmpty())
        saved.reactants = saved.products = QString();
    if (!given.reactants.isEmpty() || !given.products.isEmpty())
        saved.reaction.clear();
    if (!given.barrier.isEmpty() || !given.rates.column.isEmpty()) {
        saved.barrier.clear();
        saved.rates = {};
    }
    if (!given.reverse.isEmpty())
        saved.energy.clear();
    if (!given.solvents.isEmpty()) {
        saved.solvents = given.solvents == QStringList(noColumn) ? QStringList() : given.solvents;
        saved.amounts = given.amounts;
    }
    if (given.rates.kelvin > 0 || !given.rates.temperature.isEmpty())
        saved.rates = {saved.rates.column, saved.rates.scale, saved.rates.factor};
    const auto take = [](auto& kept, const auto& value) {
        if (value != std::remove_cvref_t<decltype(value)>())
            kept = value;
    };
    for (const auto role : {&Roles::reaction, &Roles::reactants, &Roles::products, &Roles::barrier, &Roles::energy,
                            &Roles::reverse, &Roles::family})
        take(saved.*role, given.*role);
    take(saved.descriptors, given.descriptors);
    take(saved.quantity, given.quantity);
    take(saved.rates.column, given.rates.column);
    take(saved.rates.scale, given.rates.scale);
    take(saved.rates.factor, given.rates.factor);
    take(saved.rates.temperature, given.rates.temperature);
    take(saved.rates.temperatureUnit, given.rates.temperatureUnit);
    take(saved.rates.kelvin, given.rates.kelvin);
    for (const auto& [column, unit] : given.units)
        saved.units[column] = unit;
    for (QString* role : {&saved.energy, &saved.reverse, &saved.id, &saved.family})
        if (role->isEmpty())
            *role = noColumn;
    if (saved.reaction.isEmpty() && saved.reactants.isEmpty() && saved.products.isEmpty())
        saved.reaction = noColumn;
    return saved;
}

/// "bert_*" stands for every column that begins so, unless it is a column's own name or there is none.
QStringList columnsMatching(const Table& table, const QString& name) {
    QStringList names;
    if (name.size() > 1 && name.endsWith(u'*') && !table.find(name))
        for (const Column& column : table.columns)
            if (column.name.startsWith(name.chopped(1), Qt::CaseInsensitive))
                names << column.name;
    return names.isEmpty() ? QStringList(name) : names;
}

QStringList namesIn(const QString& list) {
    QStringList names;
    for (const Record& record : splitRecords(list, u','))
        names += record.fields;
    return names;
}

EnergyUnit unitNamed(const QString& text, const char* option) {
    if (const auto unit = unitIn(text); unit && withoutUnit("x " + text) == u"x")
        return *unit;
    throw UsageError(Text::tr("%1 takes kcal/mol, kJ/mol, eV or hartree, not \"%2\".").arg(option, text));
}

void readUnit(Roles& roles, const QString& text, const Table& table) {
    const qsizetype sign = text.lastIndexOf(u'=');
    const QString column = sign < 0 ? QString() : requireColumn(table, text.first(sign).trimmed()).name,
                  unit = text.sliced(sign + 1).trimmed();
    if (const TemperatureUnit degrees = temperatureUnitIn(unit); degrees != TemperatureUnit::Unstated)
        roles.rates.temperatureUnit = degrees;
    else
        roles.units[column] = unitNamed(unit, "--unit");
}

/// A column's name, or one temperature. A bare number is read as a column of it alone would be.
void readTemperature(Rates& rates, const QString& text, const Table& table) {
    if (text.isEmpty())
        return;
    const Column alone = makeColumn({}, {text});
    const TemperatureUnit unit = temperatureUnitOf(alone);
    if (table.find(text) || !(text[0].isDigit() || text[0] == u'-' || text[0] == u'−')) {
        rates.temperature = text;
        return;
    }
    rates.kelvin = parseKelvin(text, unit);
    if (!known(rates.kelvin))
        throw UsageError(Text::tr("\"%1\" is not a clear temperature. Write it as 25C or 298.15K.").arg(text));
}

struct Given {
    Roles roles;
    QString axis; ///< An x axis that is known only with the barrier: it can be explored, but is no input.
};

Given givenBy(const RoleOptions& options, const Table& table) {
    Roles roles = options.roles;
    if (!quantityKeys.contains(options.quantity.toUpper()))
        throw UsageError(Text::tr("--quantity takes E, H or G."));
    if (!rateScaleKeys.contains(options.rateScale.toLower()))
        throw UsageError(Text::tr("--rate-scale takes k, log or ln."));
    if (!roles.barrier.isEmpty() && !roles.rates.column.isEmpty())
        throw UsageError(Text::tr("Give --barrier or --rate, not both."));
    if (!roles.reaction.isEmpty() && !roles.reactants.isEmpty())
        throw UsageError(Text::tr("Give --reaction, or --reactants and --products, not both."));
    if (!roles.products.isEmpty() && !roles.reaction.isEmpty())
        roles.reactants = std::exchange(roles.reaction, {});
    roles.quantity = static_cast<Quantity>(quantityKeys.indexOf(options.quantity.toUpper()));
    roles.rates.scale = static_cast<RateScale>(rateScaleKeys.indexOf(options.rateScale.toLower()));
    for (const QString& name : namesIn(options.descriptors))
        roles.descriptors += columnsMatching(table, name);
    roles.solvents = namesIn(options.solvents);
    roles.amounts = namesIn(options.amounts);
    for (const QString& unit : options.units)
        readUnit(roles, unit, table);
    readTemperature(roles.rates,
                    options.predicts || !options.measuredAt.isEmpty() ? options.measuredAt : options.temperature,
                    table);
    const auto named = [&](const QString& name) {
        return name.isEmpty() || name == noColumn ? QString() : requireColumn(table, name).name;
    };
    const QString axis = named(roles.energy);
    if (axis.isEmpty() || !(namesTransitionStateProperty(axis) || axis == named(roles.barrier)))
        return {roles};
    roles.energy.clear();
    return {roles, axis};
}

Project finished(Project project, const RoleOptions& options, const Given& given) {
    const Rates& rates = given.roles.rates;
    if (project.roles.rates.column.isEmpty() && rates != Rates())
        throw UsageError(
            Text::tr("A temperature, scale or factor is for rate constants. Name their column with --rate."));
    if (!given.axis.isEmpty())
        project.axis = given.axis;
    if (!options.displayUnit.isEmpty())
        project.displayUnit = unitNamed(options.displayUnit, "--display-unit");
    for (const QString& note : columnNotes(project.data->table, project.roles))
        tell(note);
    return project;
}

} // namespace

void RoleOptions::declare(Options& options) {
    options.text("--reaction", roles.reaction, Text::tr("The column of reaction SMILES, or none"));
    options.text("--reactants", roles.reactants, Text::tr("The column of reactants, if the products have their own"));
    options.text("--products", roles.products, Text::tr("The column of products"));
    options.text("--barrier", roles.barrier, Text::tr("The column of barriers"));
    options.text("--energy", roles.energy, Text::tr("The x axis: the reaction energy, any numeric column, or none"));
    options.text("--reverse", roles.reverse, Text::tr("The column of reverse barriers, to give the reaction energy"));
    options.text("--quantity", quantity,
                 Text::tr("What the barrier is, if its name does not say: E, H or G (a free energy)"));
    options.text("--rate", roles.rates.column, Text::tr("The column of rate constants, to give the barrier"));
    options.text("--rate-scale", rateScale, Text::tr("What it holds, if its name does not say: k, log or ln"));
    options.number("--rate-factor", roles.rates.factor, Text::tr("What k is multiplied by to be in mol/L and seconds"));
    options.text("--measured-at", measuredAt, Text::tr("Their temperature: a column, or a value such as 25C or 298K"));
    options.text("--temperature", temperature,
                 predicts ? Text::tr("For predicted rates: in K, or such as 25C (default 298.15)")
                          : Text::tr("The same as --measured-at"));
    options.text("--family", roles.family, Text::tr("The column that names types; without structures, the classes"));
    options.text("--descriptors", descriptors,
                 Text::tr("Columns known before the barrier is, as A,B; A* for all that begin with A"));
    options.text("--solvent", solvents, Text::tr("The column of solvents, or those of a mixture's parts as A,B"));
    options.text("--amounts", amounts, Text::tr("The columns of those parts' amounts, if their names do not say"));
    options.texts("--unit", units,
                  Text::tr("COLUMN=UNIT, or UNIT for all that state none: kcal/mol, kJ/mol, eV, hartree; K, C"));
    options.text("--display-unit", displayUnit, Text::tr("The unit of the results (default: the barrier column's)"));
}

Project RoleOptions::start(Source source, const QString& types) const {
    Given given = givenBy(*this, source.table);
    if (const Roles guessed = guessRoles(source.table, given.roles).roles;
        predicts && !guessed.rates.column.isEmpty() && guessed.rates.temperature.isEmpty() && measuredAt.isEmpty())
        readTemperature(given.roles.rates, temperature, source.table);
    Roles found = findRoles(source.table, given.roles);
    if (found.reaction.isEmpty() && found.reactants.isEmpty() && source.table.find(types))
        found.family = source.table.find(types)->name;
    return finished(startProject(std::move(source), found), *this, given);
}

Project RoleOptions::over(Project saved) const {
    const Table& table = saved.data->table;
    const Given given = givenBy(*this, table);
    if (given.roles != Roles())
        saved = withRoles(saved, findRoles(asRead(table), overlaid(withoutDerived(table, saved.roles), given.roles)));
    return finished(std::move(saved), *this, given);
}

double RoleOptions::kelvin() const {
    const double value = parseKelvin(temperature, TemperatureUnit::Kelvin);
    if (!temperature.isEmpty() && !known(value))
        throw UsageError(Text::tr("--temperature takes a value above absolute zero, such as 298.15, 298.15K or 25C."));
    return value;
}

Project RoleOptions::inWrittenUnit(Project project) const {
    if (displayUnit.isEmpty())
        project.displayUnit.reset();
    return project;
}

} // namespace barrierlab
