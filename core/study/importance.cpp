// Jorner et al.'s Figure 10: which features a model leans on, once those that say the same are taken as one.

#include "core/learn/importance.h"

#include "core/base/text.h"
#include "core/figure/labels.h"
#include "core/figure/sketches.h"
#include "core/io/headers.h"
#include "core/learn/design.h"
#include "core/study/dendrogram.h"
#include "core/study/inquiry.h"
#include "core/study/ranked_bars.h"

#include <ranges>

namespace barrierlab {
namespace {

constexpr int mostFragments = 120;
constexpr double cut = 0.3; ///< In 1 − |ρ|.
constexpr std::size_t plotted = 12, listed = 20, mostLeaves = 14;

/// A feature that stands for its cluster.
struct Leader {
    int column = 0;
    std::vector<int> members{}; ///< Itself first.
    Moments rise{};
    double inflation = missing; ///< Among the leaders.
};

/// A column's name; for a fragment also the reactions that hold it, and the smallest of them with the fragment ringed.
StudyTable::Row describe(const Inquiry& inquiry, const FeatureSet& features, const Design& design, std::size_t column) {
    if (column < design.numbers.size())
        return {features.numberNames()[design.numbers[column]]};
    const FragmentOrigin& origin = design.fragments[column - design.numbers.size()];
    StudyTable::Row row;
    for (std::size_t at = 0; at < design.rows.size(); ++at)
        if (design.training.x(at, column) > 0)
            row.reactions.push_back(design.rows[at]);
    const auto reactionOf = [&](int of) { return inquiry.scored.project().data->structures[of].reaction; };
    const int smallest =
        std::ranges::min(row.reactions, {}, [&](int of) { return std::pair(reactionOf(of)->atoms.size(), of); });
    const auto reaction = reactionOf(smallest);
    const FragmentBlocks blocks = features.fragmentsOf(smallest);
    std::vector<int> ringed;
    for (int copies = 0; const Fragment& fragment : blocks[origin.block])
        if (fragment.hash == origin.hash && copies++ <= origin.copy) {
            row.name = features.fragmentName(smallest, origin.block, fragment);
            std::ranges::copy(atomsOf(*reaction, fragment), std::back_inserter(ringed));
        }
    row.name = QStringLiteral("F%1 %2%3")
                   .arg(QString::number(column - design.numbers.size() + 1),
                        origin.copy > 0 ? QStringLiteral("%1× ").arg(origin.copy + 1) : QString(), row.name);
    if (!ringed.empty())
        row.drawing = [reaction, ringed](DepictionOptions options) {
            options.ringed = ringed;
            return orBlank([&] { return depictReaction(*reaction, options); });
        };
    return row;
}

/// A number stands for its cluster before a fragment does; among equals, the one that follows the barrier best.
std::vector<Leader> leadersOf(const Design& design, const std::vector<int>& clusters, const Progress& progress) {
    const auto claim = [&](int column) {
        Eigen::MatrixXd pair(design.training.y.size(), 2);
        pair << design.training.x.col(column), design.training.y;
        return std::pair(column < std::ssize(design.numbers), std::abs(spearman(pair, {progress.stop})(0, 1)));
    };
    std::map<int, std::multimap<std::pair<bool, double>, int, std::greater<>>> members;
    for (int column = 0; column < std::ssize(clusters); ++column)
        members[clusters[column]].emplace(claim(column), column);
    std::vector<Leader> leaders;
    for (const auto& [cluster, ranked] : members)
        std::ranges::copy(std::views::values(ranked),
                          std::back_inserter(leaders.emplace_back(ranked.begin()->second).members));
    return leaders;
}

/// The most important first.
std::vector<Leader> rank(const Inquiry& inquiry, const Design& design, const std::vector<int>& clusters,
                         ModelKind kind) {
    std::vector<Leader> leaders = leadersOf(design, clusters, inquiry.progress);
    std::vector<int> columns(leaders.size());
    std::ranges::transform(leaders, columns.begin(), &Leader::column);
    const Samples table{design.training.x(Eigen::placeholders::all, columns), design.training.y, design.training.groups,
                        design.training.seed};
    const auto rises = inquiry.remembered("importance to " + modelKey(kind), [&] {
        return permutationImportance(
            table,
            !inquiry.seen.xName.isEmpty() && !design.numbers.empty() && design.numbers[0] == 0 && columns[0] == 0,
            [kind](const KernelModels& learners, RowSpan training, RowSpan queries, const Progress& part) {
                return learn(kind, learners, training, queries, part).predictions;
            },
            inquiry.progress.part(0.1, 1));
    });
    if (rises.empty())
        throw Error(Text::tr("There are too few different reactions to hold any out."));
    const Eigen::VectorXd inflation = varianceInflation(table.x);
    for (std::size_t at = 0; at < leaders.size(); ++at) {
        leaders[at].inflation = inflation[at];
        for (const std::vector<double>& rise : rises)
            leaders[at].rise.add(design.target.deviation * rise.at(at), 0);
    }
    std::ranges::stable_sort(leaders, std::greater(), [](const Leader& one) { return one.rise.meanX; });
    return leaders;
}

void addImportance(StudyResult& finding, const Inquiry& inquiry, std::span<const Leader> leaders, ModelKind kind,
                   const auto& rowOf) {
    const Observations& seen = inquiry.seen;
    StudyTable table{
        "importance",
        Text::tr("Importance"),
        Text::tr("Rise of the held-out MAE in %1 when a feature is shuffled, with its standard deviation over ten "
                 "bootstrap samples; the size of the feature's cluster; and its variance inflation factor among those "
                 "that stand for clusters.")
            .arg(seen.unitLabel()),
        {{"feature", Text::tr("Feature")},
         {"rise", Text::tr("MAE rise")},
         {"rise_sd", "±"},
         {"cluster_size", Text::tr("In cluster"), 0},
         {"vif", Text::tr("VIF"), 1}}};
    std::vector<RankedBar> bars;
    for (const Leader& leader : leaders | std::views::take(listed)) {
        StudyTable::Row& row = table.rows.emplace_back(rowOf(leader.column));
        row.values = {leader.rise.meanX, std::sqrt(leader.rise.xx / (leader.rise.n - 1)), 1.0 * leader.members.size(),
                      leader.inflation};
        if (bars.size() < plotted)
            bars.push_back({row.name, row.values[0], row.values[1]});
    }
    Figure figure = rankedBars(bars, withUnit(Text::tr("Rise of the MAE"), seen.unit));
    pinDrawings(figure, table, 1);
    figure.series = {{0, modelName(kind)}};
    figure.caption =
        Text::tr("Permutation importance (%1; n = %2; features: %3), with standard deviations over ten bootstrap "
                 "samples.")
            .arg(modelName(kind), QString::number(inquiry.kept.size()), inquiry.features());
    finding.verdict = bars[0].value > 2 * bars[0].error
                          ? Text::tr("The model leans most on \"%1\": shuffling it raises the MAE by %2 %3.")
                                .arg(bars[0].label, seen.shown(bars[0].value), seen.unitLabel())
                          : Text::tr("No feature's importance stands clear of its spread between samples.");
    QStringList alike;
    for (const int member : leaders[0].members | std::views::drop(1) | std::views::take(3))
        alike << rowOf(member).name;
    if (!alike.isEmpty())
        finding.verdict += u' ' + Text::tr("The first also stands for %1.").arg(quoted(alike));
    if (!figure.pins.empty())
        finding.notes << Text::tr("F marks a fragment. Where it is drawn, on the smallest reaction that has it, its "
                                  "atoms are ringed in green.");
    finding.figures.push_back(std::move(figure));
    finding.tables.push_back(std::move(table));
}

void addClusters(StudyResult& finding, const Design& design, std::span<const Leader> leaders,
                 const std::vector<Join>& joins, const auto& rowOf) {
    StudyTable table{
        "clusters",
        Text::tr("Clusters"),
        Text::tr("The features of the dendrogram: the rank of each one's cluster, and its variance inflation factor "
                 "among all %1 features. Above 5 or 10, others nearly determine it.")
            .arg(joins.size() + 1),
        {{"feature", Text::tr("Feature")}, {"cluster", Text::tr("Cluster"), 0}, {"vif", Text::tr("VIF"), 1}}};
    const Eigen::VectorXd inflation = varianceInflation(design.training.x);
    std::map<int, QString> labels;
    for (std::size_t place = 0; place < leaders.size(); ++place)
        for (const int member : leaders[place].members | std::views::take(joins.size() < mostLeaves ? mostLeaves : 3))
            if (labels.size() < mostLeaves) {
                table.rows.push_back(rowOf(member));
                table.rows.back().values = {place + 1.0, inflation[member]};
                labels[member] = table.rows.back().name;
            }
    Figure figure = dendrogram(joins, labels, cut);
    figure.x.title = QStringLiteral("1 − |ρ|");
    figure.series = {{1, Text::tr("One cluster")}};
    figure.caption = Text::tr("Average-linkage clustering by Spearman's ρ, cut at |ρ| = 0.7: %1 features in %2 "
                              "clusters, of which the most important are shown.")
                         .arg(joins.size() + 1)
                         .arg(leaders.size());
    finding.figures.push_back(std::move(figure));
    finding.tables.push_back(std::move(table));
}

} // namespace

StudyResult importanceStudy(const Inquiry& inquiry) {
    const ModelKind kind = modelsIn(inquiry.setting("model")).at(0);
    const Progress early{inquiry.progress.stop};
    const Models models(inquiry.scored, inquiry.scheme.seed, inquiry.learning());
    const Design design = models.kernels(early).design(inquiry.kept, {}, mostFragments, early);
    if (!usesFeatures(kind) || design.training.x.cols() == 0 || design.target.deviation == 0)
        throw Error(
            Text::tr("Importance needs a model that learns from features, and features and barriers that vary."));
    const std::vector<Join> joins = averageLinkage(1 - spearman(design.training.x, early).array().abs());
    const std::vector<Leader> leaders = rank(inquiry, design, clustersWithin(joins, cut), kind);
    const auto rowOf = [&](int column) { return describe(inquiry, models.featureSet(), design, column); };
    StudyResult finding{.notes = models.notes()};
    addImportance(finding, inquiry, leaders, kind, rowOf);
    addClusters(finding, design, leaders, joins, rowOf);
    if (std::ssize(design.fragments) == mostFragments)
        finding.notes
            << Text::tr("Of the fragments, the %1 that divide the reactions most evenly are tried.").arg(mostFragments);
    return finding;
}

} // namespace barrierlab
