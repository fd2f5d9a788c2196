#include "core/analysis/forecast.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/chem/canonical.h"
#include "core/io/read_table.h"
#include "core/project/row_identity.h"

#include <QRegularExpression>
#include <bitset>
#include <set>

namespace barrierlab {
namespace {

constexpr int nearestCount = 3;

/// What the training rows cover.
class Support {
public:
    explicit Support(const NewReactions& added)
        : classes_(added.classes), types_(classes_.unsplit()), identifying_(identifyingColumns(classes_.project())) {
        const Observations& seen = classes_.seen();
        for (const int row : added.training) {
            for (const Atom& atom : reaction(row).atoms)
                elements_.set(atom.element);
            identities_.insert(rowIdentity(classes_.project(), row, identifying_));
            for (const ReactionClass* group : {classes_.leafOf(row), static_cast<const ReactionClass*>(nullptr)}) {
                auto& [low, high] = ranges_.try_emplace(group, seen.x[row], seen.x[row]).first->second;
                low = std::min(low, seen.x[row]);
                high = std::max(high, seen.x[row]);
            }
        }
        elements_.set(1);
        meanOnlyWidth_ = 2 * 1.96 * std::sqrt(momentsOf(seen, added.training, KeptRows).yy / added.training.size());
    }

    bool holds(int row) const { return identities_.contains(rowIdentity(classes_.project(), row, identifying_)); }

    QStringList warnings(int row, const Prediction& predicted) const {
        const Observations& seen = classes_.seen();
        QStringList found, unseen;
        if (const int size = types_.leafOf(row)->fit().size(); size == 0)
            found << (classes_.project().grouping.column.isEmpty()
                          ? Text::tr("Unseen type: no training reaction changes these bonds.")
                          : Text::tr("Unseen class: no training row has it."));
        else if (size < fewestForOwnLine)
            found << Text::tr("Rare type: only %1 in the training data.").arg(size);
        for (const Atom& atom : reaction(row).atoms)
            if (!elements_[atom.element] && !unseen.contains(elementSymbol(atom.element)))
                unseen << elementSymbol(atom.element);
        if (!unseen.isEmpty())
            found << Text::tr("Unseen element: no training reaction has %1.").arg(unseen.join(QStringLiteral(", ")));
        const ReactionClass* own = classes_.leafOf(row);
        if (const auto [low, high] = ranges_.at(own->fit().line.leans() ? nullptr : own);
            seen.x[row] < low || seen.x[row] > high)
            found << Text::tr("Extrapolated: %1 lies outside the range that its line was fitted on, %2 to %3.")
                         .arg(seen.xName, seen.shown(low), seen.shown(high));
        if (predicted.value < seen.floorOf(row))
            found << Text::tr("The prediction is below max(0, ΔE).");
        if (!known(predicted.upper))
            found << Text::tr("The training rows are too few or too alike to give an interval.");
        else if (predicted.upper - predicted.lower > meanOnlyWidth_ / 2)
            found << Text::tr("Wide interval: over half as wide as with no model at all.");
        return found;
    }

private:
    const Reaction& reaction(int row) const { return *classes_.project().data->structures[row].reaction; }

    const Classes& classes_;
    Classes types_;
    QStringList identifying_;
    std::bitset<256> elements_;
    std::set<Hash> identities_;
    std::map<const ReactionClass*, std::pair<double, double>> ranges_; ///< Of x; null stands for all rows.
    double meanOnlyWidth_ = 0;
};

QString cellsIn(const Table& table, const QStringList& columns, int row) {
    QString cells;
    for (const QString& name : columns)
        cells += table.find(name)->cells[row] + u'\n';
    return cells;
}

/// Rows compete if they have the same reactants and conditions, and lead to different products.
std::vector<std::vector<int>> findContests(const Forecasts& all) {
    const Project& project = all.classes.project();
    QStringList conditions;
    for (const Column& column : all.table.columns)
        if (namesCondition(column.name))
            conditions << column.name;
    std::vector<std::array<std::string, 2>> sides(all.rows.size());
    parallelFor(sides.size(), [&](std::size_t at) {
        if (all.rows[at].problem.isEmpty())
            sides[at] = canonicalSides(*project.data->structures[all.rows[at].row].reaction);
    });
    std::map<std::pair<std::string, QString>, std::vector<int>> groups;
    for (int at = 0; at < std::ssize(sides); ++at)
        if (all.rows[at].problem.isEmpty() && known(all.leading(at).value))
            groups[{sides[at][Reactants], cellsIn(all.table, conditions, at)}].push_back(at);

    const auto outcomes = [&](const std::vector<int>& members) {
        std::set<std::string> products;
        for (const int at : members)
            products.insert(sides[at][Products]);
        return products.size();
    };
    std::vector<std::vector<int>> contests;
    for (const auto& [key, members] : groups) {
        std::map<QString, std::vector<int>> runs; // If one outcome comes twice, the descriptors describe conditions.
        for (const int at : members)
            runs[outcomes(members) < members.size()
                     ? cellsIn(project.data->table, project.roles.descriptors, all.rows[at].row)
                     : QString()]
                .push_back(at);
        for (auto& [cells, rivals] : runs)
            if (outcomes(rivals) > 1) {
                std::set<std::pair<std::string, double>> listed; // A row that comes twice is one outcome.
                std::erase_if(
                    rivals, [&](int at) { return !listed.emplace(sides[at][Products], all.leading(at).value).second; });
                std::ranges::stable_sort(rivals, {}, [&](int at) { return all.leading(at).value; });
                contests.push_back(std::move(rivals));
            }
    }
    std::ranges::sort(contests, {}, [](const std::vector<int>& rivals) { return std::ranges::min(rivals); });
    return contests;
}

/// Training rows that lie exactly on the model show nothing of its error, so they give no interval.
Prediction withoutEmptyInterval(const Prediction& predicted, const Moments& training) {
    const double size = std::abs(training.meanY) + std::sqrt(training.yy / training.n);
    return predicted.upper - predicted.lower > 1e-5 * size ? predicted : Prediction{predicted.value};
}

} // namespace

Forecasts forecast(const Classes& scored, Table table, std::vector<ModelKind> kinds, Hash seed,
                   const Progress& progress, const Learning& learning) {
    const NewReactions added = addNewReactions(scored, table, progress.part(0, 0.05));
    if (added.training.empty())
        throw Error(Text::tr("Every row is excluded, so there is nothing to train on."));
    Forecasts all{std::move(table), added.classes, std::move(kinds)};
    for (int at = 0; at < all.table.rowCount(); ++at)
        all.rows.push_back({.row = added.first + at, .problem = added.problems[at], .measured = added.measured[at]});
    if (added.queries.empty())
        return all;

    const Models models(added.classes, seed, learning);
    const auto rowOf = [&](std::size_t query) -> Forecast& { return all.rows[added.queries[query] - added.first]; };
    const Moments training = momentsOf(added.classes.seen(), added.training, KeptRows);
    const double steps = all.models.size();
    for (int step = 0; step < steps; ++step) {
        const auto predictions = models.model(all.models[step])(added.training, added.queries,
                                                                progress.part(step / steps, (step + 1) / steps));
        for (std::size_t query = 0; query < predictions.size(); ++query)
            rowOf(query).barrier[all.models[step]] = withoutEmptyInterval(predictions[query], training);
    }
    if (std::ranges::any_of(all.models, usesKernel)) {
        auto nearest = models.kernels().nearest(added.training, added.queries, nearestCount, progress.part(1, 1));
        for (std::size_t query = 0; query < nearest.size(); ++query)
            rowOf(query).nearest = std::move(nearest[query]);
    }
    const Support support(added);
    for (std::size_t query = 0; query < added.queries.size(); ++query) {
        rowOf(query).warnings = support.warnings(added.queries[query], rowOf(query).barrier[all.models[0]]);
        rowOf(query).trainedOn = support.holds(added.queries[query]);
    }
    if (!scored.project().roles.reaction.isEmpty())
        all.contests = findContests(all);
    all.notes = models.notes();
    if (!added.note.isEmpty())
        all.notes << added.note;
    return all;
}

bool lacksEnergies(const Forecasts& forecasts) {
    return std::ranges::any_of(forecasts.rows, [&](const Forecast& one) {
        return !one.problem.isEmpty() && forecasts.classes.project().data->structures[one.row].reaction;
    });
}

TopOne topOneAccuracy(const Forecasts& forecasts) {
    const auto measured = [&](int at) { return forecasts.rows[at].scored(); };
    TopOne count;
    for (const std::vector<int>& rivals : forecasts.contests)
        if (std::ranges::all_of(rivals, known, measured)) {
            ++count.contests;
            // Outcomes that the model cannot tell apart must all be the lowest: a tie is no prediction.
            count.right += std::ranges::all_of(rivals, [&](int at) {
                return forecasts.leading(at).value > forecasts.leading(rivals[0]).value ||
                       measured(at) == measured(std::ranges::min(rivals, {}, measured));
            });
        }
    return count;
}

Table parsePasted(const QString& text, const Project& project) {
    static const QRegularExpression gap(QStringLiteral(R"([ \t]+\|[ \t]+|[,;]?[ \t]+|;)")),
        comma(QStringLiteral(R"([ \t]*,[ \t]*)"));
    const QStringList lines = text.split(u'\n');
    const QStringList header = inputColumns(project);
    const QString first = text.trimmed().section(u'\n', 0, 0);
    const auto isHeading = [&](const QString& name) { return first.contains(withoutUnit(name), Qt::CaseInsensitive); };
    if (project.roles.reaction.isEmpty() ? std::ranges::all_of(header, isHeading) : !looksLikeReaction(first))
        return parseTable(text.toUtf8());
    std::vector<Record> records{{0, header}};
    for (int line = 0; line < lines.size(); ++line)
        if (const QString row = lines[line].trimmed(); !row.isEmpty()) {
            QStringList fields = row.contains(u'\t') ? row.split(u'\t') : row.split(row.contains(gap) ? gap : comma);
            fields.resize(std::max(fields.size(), header.size()));
            records.push_back({line + 1, fields});
        }
    return tabulate(std::move(records), true);
}

} // namespace barrierlab
