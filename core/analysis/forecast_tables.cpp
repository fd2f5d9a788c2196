#include "core/analysis/forecast_tables.h"

#include "core/base/text.h"
#include "core/figure/labels.h"
#include "core/io/numbers.h"
#include "core/learn/metrics.h"

namespace barrierlab {
namespace {

/// What follows from a row's leading prediction.
struct Outlook {
    Prediction rate;
    Molecularity molecularity;
    double halfLife = missing;
    double contest = missing, rank = missing, rivals = missing, share = missing, chance = missing;
};

bool hasRates(const Forecasts& all) {
    // Without structures, the order of a reaction is not known.
    return all.classes.seen().quantity == Quantity::FreeEnergy && !all.classes.project().roles.reaction.isEmpty();
}

std::vector<Outlook> outlooks(const Forecasts& all, const Conditions& conditions) {
    const EnergyUnit unit = all.classes.seen().unit;
    std::vector<Outlook> found(all.rows.size());
    for (int at = 0; at < std::ssize(found); ++at) {
        if (!all.rows[at].problem.isEmpty() || !hasRates(all))
            continue;
        const auto rate = [&](double barrier) { return rateConstant(barrier, unit, conditions.kelvin); };
        const auto& [value, lower, upper] = all.leading(at);
        const Molecularity molecularity =
            molecularityOf(*all.classes.project().data->structures[all.rows[at].row].reaction);
        found[at] = {{rate(value), rate(upper), rate(lower)},
                     molecularity,
                     halfLife(rate(value), molecularity, conditions.molar)};
    }
    for (int contest = 0; contest < std::ssize(all.contests); ++contest) {
        const std::vector<int>& rivals = all.contests[contest];
        std::vector<Prediction> barriers;
        std::ranges::transform(rivals, std::back_inserter(barriers), [&](int at) { return all.leading(at); });
        const std::vector<double> shares = productShares(barriers, unit, conditions.kelvin),
                                  chances = chancesOfLowest(barriers);
        for (int place = 0; place < std::ssize(rivals); ++place) {
            Outlook& one = found[rivals[place]];
            one.contest = contest + 1;
            one.rank = place + 1;
            one.rivals = rivals.size();
            one.share = hasRates(all) ? shares[place] : missing;
            one.chance = chances[place];
        }
    }
    return found;
}

/// A row's cells, each under its heading.
struct Cells {
    void add(const QString& heading, const QString& text) {
        header << heading;
        cells << text;
    }
    void add(const QString& heading, double number) { add(heading, spellNumber(number)); }
    QStringList header, cells;
};

Cells sheetRow(const Forecasts& all, const Forecast& one, const Outlook& outlook, const Conditions& conditions) {
    const ReactionClass* leaf = one.problem.isEmpty() ? all.classes.leafOf(one.row) : nullptr;
    Cells row;
    for (const ModelKind kind : all.models) {
        const QString prefix = kind == all.models[0] ? QString() : modelKey(kind) + u'_';
        const Prediction barrier = leaf ? one.barrier.at(kind) : Prediction();
        row.add(prefix + "predicted", barrier.value);
        row.add(prefix + "lower", barrier.lower);
        row.add(prefix + "upper", barrier.upper);
    }
    row.add("predicted_unit", unitName(all.classes.seen().unit));
    row.add("warning", leaf ? one.warnings.join(u' ') : one.problem);
    row.add("in_training", QString(one.trainedOn ? "yes" : "no"));
    row.add("fitted_class", leaf ? all.classes.fullName(*leaf) : QString());
    row.add("line_slope", leaf ? leaf->fit().slope() : missing);
    row.add("line_intercept", leaf ? leaf->fit().line.line().intercept : missing);
    QStringList nearest;
    for (const NearRow& near : one.nearest)
        nearest << all.classes.project().rowName(near.row);
    if (std::ranges::any_of(all.models, usesKernel))
        row.add("nearest", nearest.join(QStringLiteral(" | ")));
    if (hasRates(all)) {
        row.add("k", outlook.rate.value);
        row.add("k_lower", outlook.rate.lower);
        row.add("k_upper", outlook.rate.upper);
        row.add("k_unit", leaf ? rateUnit(outlook.molecularity.order) : QString());
        row.add("molecularity", leaf ? outlook.molecularity.order : missing);
        row.add("k_temperature_K", conditions.kelvin);
        row.add("standard_state", QStringLiteral("1 M"));
        row.add("half_life_s", outlook.halfLife);
        row.add("half_life_at_M", outlook.molecularity.order > 1 ? conditions.molar : missing);
    }
    if (!all.contests.empty()) {
        row.add("competition", outlook.contest);
        row.add("rank", outlook.rank);
        row.add("probability_major", outlook.chance);
        if (hasRates(all))
            row.add("product_fraction", outlook.share);
    }
    return row;
}

Cells tableRow(const Forecasts& all, const Forecast& one, const Outlook& outlook) {
    const Observations& seen = all.classes.seen();
    const ReactionClass* leaf = one.problem.isEmpty() ? all.classes.leafOf(one.row) : nullptr;
    const auto rate = [](double value) { return known(value) ? QString::number(value, 'g', 2) : shown(value); };
    const auto percent = [](double fraction) { return shown(100 * fraction, 0) + u'%'; };
    Cells row;
    row.add(Text::tr("Reaction"), QString());
    row.add(Text::tr("Warnings"), !leaf                    ? one.problem
                                  : one.warnings.isEmpty() ? QString()
                                                           : "⚠ " + one.warnings.join(u' '));
    const auto addModel = [&](ModelKind kind) {
        const Prediction barrier = leaf ? one.barrier.at(kind) : Prediction();
        QString cell = leaf ? seen.shown(barrier.value) : QString();
        if (known(barrier.lower))
            cell += Text::tr("\n%1 to %2").arg(seen.shown(barrier.lower), seen.shown(barrier.upper));
        row.add(modelName(kind), cell);
    };
    addModel(all.models[0]);
    if (std::ranges::any_of(all.rows, known, &Forecast::measured))
        row.add(Text::tr("Measured"), seen.shown(one.measured));
    if (hasRates(all))
        row.add(Text::tr("Rate constant"),
                leaf ? Text::tr("%1 %2\n%3 to %4\nhalf-life %5")
                           .arg(rate(outlook.rate.value), rateUnit(outlook.molecularity.order),
                                rate(outlook.rate.lower), rate(outlook.rate.upper), shownDuration(outlook.halfLife))
                     : QString());
    if (!all.contests.empty())
        row.add(Text::tr("Competition"),
                !known(outlook.rank)
                    ? QString()
                    : Text::tr("set %1: rank %2 of %3\n%4 likely the major")
                              .arg(outlook.contest)
                              .arg(outlook.rank)
                              .arg(outlook.rivals)
                              .arg(percent(outlook.chance)) +
                          (hasRates(all) ? Text::tr("\n%1 of the product").arg(percent(outlook.share)) : QString()));
    std::for_each(all.models.begin() + 1, all.models.end(), addModel);
    row.add(Text::tr("Class and line"),
            leaf ? all.classes.fullName(*leaf) + u'\n' + equation(leaf->fit()).plain() : QString());
    return row;
}

} // namespace

Sheet forecastSheet(const Forecasts& all, const Conditions& conditions) {
    const std::vector<Outlook> outlook = outlooks(all, conditions);
    const Sheet given = sheetOf(all.table);
    std::multimap<int, QStringList> byLine;
    for (std::size_t at = 0; at < all.rows.size(); ++at)
        byLine.emplace(all.table.lines[at],
                       given.rows[at] + sheetRow(all, all.rows[at], outlook[at], conditions).cells);
    for (const Problem& malformed : all.table.malformed)
        byLine.emplace(malformed.line,
                       QStringList(given.header.size(), {}) +
                           sheetRow(all, {.problem = malformed.message + u' ' + malformed.text}, {}, conditions).cells);

    const QStringList added = sheetRow(all, {.problem = QStringLiteral("none")}, {}, conditions).header;
    Sheet sheet;
    for (const QString& name : given.header)
        sheet.header << (added.contains(name) ? name + " (given)" : name);
    sheet.header += added;
    for (auto& [line, cells] : byLine)
        sheet.rows.push_back(std::move(cells));
    return sheet;
}

Sheet forecastTable(const Forecasts& all, const Conditions& conditions) {
    const std::vector<Outlook> outlook = outlooks(all, conditions);
    Sheet sheet;
    for (std::size_t at = 0; at < all.rows.size(); ++at) {
        Cells row = tableRow(all, all.rows[at], outlook[at]);
        sheet.header = std::move(row.header);
        sheet.rows.push_back(std::move(row.cells));
    }
    return sheet;
}

QString describeForecast(const Forecasts& all, int index) {
    const Forecast& one = all.rows[index];
    if (!one.problem.isEmpty())
        return one.problem;
    const ReactionClass& leaf = *all.classes.leafOf(one.row);
    return QStringLiteral("%1: %2. %3")
        .arg(all.classes.fullName(leaf), equation(leaf.fit()).plain(), one.warnings.join(u' '));
}

QString summariseForecasts(const Forecasts& all) {
    std::vector<double> measured;
    std::vector<Prediction> predicted;
    int warned = 0;
    for (int at = 0; at < std::ssize(all.rows); ++at)
        if (all.rows[at].problem.isEmpty()) {
            measured.push_back(all.rows[at].scored());
            predicted.push_back(all.leading(at));
            warned += !all.rows[at].warnings.isEmpty();
        }
    const Observations& seen = all.classes.seen();
    QStringList sentences{Text::tr("%1 of %2 predicted, in %3 with 95% intervals; %4 with a warning.")
                              .arg(predicted.size())
                              .arg(all.rows.size() + all.table.malformed.size())
                              .arg(seen.unitLabel())
                              .arg(warned)};
    if (const Metrics errors = score(measured, predicted); errors.n > 0)
        sentences << Text::tr("%1 against %2 measured: MAE %3.")
                         .arg(modelName(all.models[0]))
                         .arg(errors.n)
                         .arg(seen.shown(errors.mae, errors.maeError));
    if (const auto old = std::ranges::count(all.rows, true, &Forecast::trainedOn); old > 0)
        sentences << Text::tr("Already in the training data, and so not scored: %1.").arg(old);
    if (const TopOne top = topOneAccuracy(all); top.contests > 0)
        sentences << Text::tr("Top-1 accuracy: %1 of %2 (%3%).")
                         .arg(top.right)
                         .arg(top.contests)
                         .arg(shown(100.0 * top.right / top.contests, 0));
    return sentences.join(u' ');
}

} // namespace barrierlab
