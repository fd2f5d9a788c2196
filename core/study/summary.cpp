// Jorner et al.'s Figure 3: what a dataset holds.

#include "core/base/parallel.h"
#include "core/base/pick.h"
#include "core/base/text.h"
#include "core/chem/bond_features.h"
#include "core/chem/canonical.h"
#include "core/chem/formula.h"
#include "core/chem/identity.h"
#include "core/figure/labels.h"
#include "core/figure/ranges.h"
#include "core/figure/sketches.h"
#include "core/study/inquiry.h"
#include "core/study/ranked_bars.h"

#include <complex>
#include <numbers>
#include <ranges>

namespace barrierlab {
namespace {

void addBarriers(StudyResult& finding, const Inquiry& inquiry) {
    const Observations& seen = inquiry.seen;
    std::vector<double> barriers = pick(seen.y, inquiry.kept);
    std::ranges::sort(barriers);
    const double span = std::max(barriers.back() - barriers[0], 1e-3);
    const std::vector<double> ticks =
        roundTicks({0, span}, span / std::clamp(1.5 * std::sqrt(barriers.size()), 5.0, 45.0)).values;
    const double width = ticks.at(1);
    std::map<double, int> counts;
    Moments spread;
    for (const double barrier : barriers) {
        ++counts[std::floor(barrier / width)];
        spread.add(barrier, 0);
    }
    Figure figure{
        .x = {yTitle(seen)}, .y = {Text::tr("Reactions")}, .bars = {{}}, .series = {{0, Text::tr("Reactions")}}};
    for (const auto& [bin, count] : counts)
        figure.bars[0].bars.push_back({bin * width, (bin + 1) * width, 1.0 * count});
    figure.caption = Text::tr("Distribution of the barriers (n = %1).").arg(barriers.size());
    finding.figures.push_back(figure);
    const double median = (barriers[barriers.size() / 2] + barriers[(barriers.size() - 1) / 2]) / 2;
    finding.tables.push_back(
        {"barriers",
         Text::tr("Barriers"),
         Text::tr("The barriers, in %1.").arg(seen.unitLabel()),
         {{"name", Text::tr("Column")},
          {"n", "n", 0},
          {"least", Text::tr("Least")},
          {"median", Text::tr("Median")},
          {"mean", Text::tr("Mean")},
          {"greatest", Text::tr("Greatest")},
          {"sd", Text::tr("SD")}},
         {{seen.yName,
           {spread.n, barriers[0], median, spread.meanX, barriers.back(), std::sqrt(spread.xx / (spread.n - 1))}}}});
    finding.verdict =
        Text::tr("The barriers run from %1 to %2 %3, with a mean of %4.")
            .arg(seen.shown(barriers[0]), seen.shown(barriers.back()), seen.unitLabel(), seen.shown(spread.meanX));
}

void addExchanges(StudyResult& finding, const Inquiry& inquiry) {
    const auto symbol = [](int element) { return element > 0 ? elementSymbol(element) : Text::tr("none"); };
    std::map<std::pair<int, int>, std::vector<int>> cells;
    std::set<int> entering, leaving;
    for (const int row : inquiry.kept) {
        const auto [in, out, atoms] = exchangeOf(*inquiry.scored.project().data->structures[row].reaction);
        cells[{in, out}].push_back(row);
        entering.insert(in);
        leaving.insert(out);
    }
    Figure figure{.x = {Text::tr("Leaving atom")},
                  .y = {Text::tr("Entering atom")},
                  .points = {{}},
                  .series = {{0, Text::tr("Reactions")}}};
    std::ranges::transform(leaving, std::back_inserter(figure.x.categories), symbol);
    std::ranges::transform(entering, std::back_inserter(figure.y.categories), symbol);
    StudyTable table{"exchanges",
                     Text::tr("Entering and leaving atoms"),
                     Text::tr("Reactions by the atoms that their centre gains and loses."),
                     {{"atoms", Text::tr("Entering / leaving")}, {"n", "n", 0}}};
    for (const auto& [atoms, rows] : cells)
        table.rows.push_back({symbol(atoms.first) + " / " + symbol(atoms.second), {1.0 * rows.size()}, rows});
    std::ranges::stable_sort(table.rows, std::greater(), &StudyTable::Row::values);
    for (const auto& [atoms, rows] : cells)
        for (std::size_t at = 0; at < rows.size(); ++at) { // A sunflower's spiral, whose area grows as the count does.
            const auto offset = std::polar(0.42 * std::sqrt(at / table.rows[0].values[0]),
                                           2 * std::numbers::pi * std::numbers::phi * at);
            figure.points[0].points.push_back(
                {std::distance(leaving.begin(), leaving.find(atoms.second)) + offset.real(),
                 std::distance(entering.begin(), entering.find(atoms.first)) + offset.imag(), rows[at]});
        }
    figure.caption = Text::tr("The atoms that each reaction's centre gains and loses; one point a reaction.");
    finding.figures.push_back(std::move(figure));
    finding.tables.insert(finding.tables.begin(), std::move(table));
}

void addReactants(StudyResult& finding, const Inquiry& inquiry) {
    constexpr std::size_t listed = 10;
    const auto reactionOf = [&](int row) { return inquiry.scored.project().data->structures[row].reaction; };
    std::vector<std::vector<MoleculeIdentity>> molecules(inquiry.kept.size());
    parallelFor(molecules.size(), [&](std::size_t at) {
        inquiry.progress.check();
        molecules[at] = moleculeIdentities(*reactionOf(inquiry.kept[at]));
    });
    struct Reactant {
        int atom = 0; ///< In the first of its rows.
        std::vector<int> rows;
    };
    std::map<Hash, Reactant> reactants;
    for (std::size_t at = 0; at < molecules.size(); ++at)
        for (const MoleculeIdentity& molecule : molecules[at] | std::views::filter(&MoleculeIdentity::reacts))
            if (auto& rows = reactants.try_emplace(molecule.hash, molecule.atom).first->second.rows;
                rows.empty() || rows.back() != inquiry.kept[at])
                rows.push_back(inquiry.kept[at]);
    if (reactants.empty())
        return;
    std::vector<Reactant> commonest;
    std::ranges::move(reactants | std::views::values, std::back_inserter(commonest));
    std::ranges::stable_sort(commonest, std::greater(), [](const Reactant& one) { return one.rows.size(); });

    StudyTable table{"reactants",
                     Text::tr("Commonest reactants"),
                     Text::tr("The commonest of the %1 reactants.").arg(commonest.size()),
                     {{"smiles", Text::tr("Reactant")}, {"n", "n", 0}}};
    std::vector<RankedBar> bars;
    for (const auto& [atom, rows] : commonest | std::views::take(listed)) {
        const auto reaction = reactionOf(rows[0]);
        table.rows.push_back({QString::fromStdString(reactantSmiles(*reaction, atom)),
                              {1.0 * rows.size()},
                              rows,
                              [reaction, atom](const DepictionOptions& options) {
                                  return orBlank([&] { return depictReactant(*reaction, atom, options); });
                              }});
        bars.push_back(
            {QStringLiteral("%1. %2").arg(QString::number(bars.size() + 1), reactantFormula(*reaction, atom)),
             1.0 * rows.size()});
    }
    Figure figure = rankedBars(bars, Text::tr("Reactions"));
    pinDrawings(figure, table, 3);
    figure.series = {{0, Text::tr("Reactions")}};
    figure.caption = table.caption;
    finding.figures.push_back(std::move(figure));
    finding.tables.insert(finding.tables.begin(), std::move(table));
}

} // namespace

StudyResult summaryStudy(const Inquiry& inquiry) {
    StudyResult finding;
    addBarriers(finding, inquiry);
    if (!inquiry.scored.project().roles.reaction.isEmpty()) {
        addExchanges(finding, inquiry);
        addReactants(finding, inquiry);
    }
    return finding;
}

} // namespace barrierlab
