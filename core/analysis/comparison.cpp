#include "core/analysis/comparison.h"

#include "core/analysis/stored_trials.h"
#include "core/base/pick.h"
#include "core/base/text.h"
#include "core/learn/winner.h"

#include <QElapsedTimer>
#include <ranges>

namespace barrierlab {
namespace {

constexpr int unseenFolds = 4;

Folds onlyFold(Folds folds, const QString& name) {
    const auto at = folds.names.indexOf(name);
    if (at < 0)
        throw Error(
            Text::tr("There is no fold \"%1\". The folds are %2.").arg(name, folds.names.join(QStringLiteral(", "))));
    folds.folds = {folds.folds[at]};
    folds.names = {name};
    return folds;
}

} // namespace

Comparison compareModels(const Classes& scored, const ComparisonOptions& options, const Progress& progress,
                         const std::function<void(const Comparison&, ModelKind)>& onFold) {
    Comparison result;
    Folds folds = makeFolds(scored, options.scheme);
    if (folds.repeated > 0)
        result.notes
            << (scored.project().roles.reaction.isEmpty()
                    ? Text::tr(
                          "%1 rows have a repeat, with the same inputs, in another fold, which can flatter the errors.")
                    : Text::tr("%1 rows have a repeat, reverse or isomer by stereochemistry or charge in another "
                               "fold, which can flatter the errors."))
                   .arg(folds.repeated);
    result.main = {options.scheme, std::make_shared<const Folds>(options.onlyFold.isEmpty()
                                                                     ? std::move(folds)
                                                                     : onlyFold(std::move(folds), options.onlyFold))};
    if (options.withUnseen && options.scheme.kind == FoldScheme::Random && options.onlyFold.isEmpty() &&
        canFold(scored.project(), FoldScheme::Reactant)) {
        result.unseen.scheme = {.kind = FoldScheme::Reactant, .count = unseenFolds, .seed = options.scheme.seed};
        try {
            result.unseen.folds = std::make_shared<const Folds>(makeFolds(scored, result.unseen.scheme));
        } catch (const Error& error) {
            result.notes << error.message();
        }
    }

    std::vector<ModelKind> kinds = options.models;
    if (!scored.project().optimism.empty() && std::erase(kinds, ModelKind::OwnSplits) > 0)
        result.notes << Text::tr(
            "Your splits are left out: Auto-split grew them on all rows, so these folds would flatter them.");
    const Models models(scored, options.scheme.seed, options.learning);
    const auto work = [](const Round& round, ModelKind kind) {
        return round.folds ? round.folds->folds.size() * (isSlow(kind) ? 1 : 0.02) : 0;
    };
    const auto classCount = [&](ModelKind kind) -> double {
        return kind == ModelKind::SplitLines  ? models.meanClassCount()
               : kind == ModelKind::OwnSplits ? scored.leaves().size()
               : kind == ModelKind::Lines     ? scored.unsplit().leaves().size()
                                              : missing;
    };
    double total = 0, done = 0;
    for (const ModelKind kind : kinds)
        total += work(result.main, kind) + work(result.unseen, kind);
    for (Round* round : {&result.main, &result.unseen}) {
        std::optional<StoredTrials> stored; // Its fingerprint reads the whole table, and serves every slow model.
        if (round->folds && std::ranges::any_of(kinds, isSlow))
            stored.emplace(scored, *round, options.learning);
        for (const ModelKind kind : round->folds ? kinds : std::vector<ModelKind>()) {
            const double from = std::exchange(done, done + work(*round, kind));
            if (auto earlier = isSlow(kind) ? stored->recall(kind, result.notes) : std::nullopt)
                round->trials[kind] = std::move(*earlier);
            if (round->trials.contains(kind) || (isSlow(kind) && !options.fitsSlow))
                continue;
            Trial& trial = round->trials[kind];
            QElapsedTimer clock;
            clock.start();
            crossValidate(models.model(kind), round->folds->folds, scored.seen().state.size(),
                          progress.part(from / total, done / total), [&](int, std::span<const Prediction> soFar) {
                              trial = {{soFar.begin(), soFar.end()},
                                       trial.foldsDone + 1,
                                       clock.nsecsElapsed() / 1e9,
                                       classCount(kind)};
                              if (onFold)
                                  onFold(result, kind);
                          });
            if (isSlow(kind))
                stored->keep(kind, trial, models.notes());
        }
    }
    result.notes += models.notes();
    result.notes.removeDuplicates();
    return result;
}

Metrics scoreTrial(const Round& round, ModelKind kind, const Observations& seen, RowSpan rows, Scope scope) {
    const auto trial = round.trials.find(kind);
    if (trial == round.trials.end() || trial->second.heldOut.empty())
        return {};
    std::vector<int> scored;
    std::ranges::copy_if(rows, std::back_inserter(scored), [&](int row) { return inScope(seen, row, scope); });
    return score(pick(seen.y, scored), pick(trial->second.heldOut, scored), pick(round.folds->clusters, scored));
}

Difference compareTrials(const Round& round, ModelKind first, ModelKind second, const Observations& seen) {
    const std::vector<int> rows = seen.keptOf(seen.usableRows());
    return pairedDifference(pick(seen.y, rows), pick(round.trials.at(first).heldOut, rows),
                            pick(round.trials.at(second).heldOut, rows), pick(round.folds->clusters, rows));
}

Prediction correctedBestError(const Round& round, const Observations& seen, const Progress& progress) {
    const std::vector<int> rows = seen.keptOf(seen.usableRows());
    std::vector<std::vector<Prediction>> heldOut;
    for (const auto& [kind, trial] : round.trials)
        if (round.finished(kind))
            heldOut.push_back(pick(trial.heldOut, rows));
    return correctedWinnerError(pick(seen.y, rows), heldOut, pick(round.folds->clusters, rows), round.scheme.seed,
                                progress);
}

std::optional<ModelKind> bestModel(const Round& round, const Observations& seen) {
    std::optional<ModelKind> best;
    double least = std::numeric_limits<double>::infinity();
    for (const ModelKind kind : std::views::keys(round.trials))
        if (const double error = scoreTrial(round, kind, seen, seen.usableRows()).mae;
            round.finished(kind) && error < least) {
            least = error;
            best = kind;
        }
    return best;
}

} // namespace barrierlab
