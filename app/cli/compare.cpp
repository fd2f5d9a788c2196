#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/cli/setting_options.h"
#include "core/analysis/comparison_tables.h"
#include "core/base/text.h"

#include <ranges>

namespace barrierlab {
namespace {

QJsonArray foldsJson(const Round& round, const Observations& seen) {
    QJsonArray folds;
    for (std::size_t at = 0; at < round.folds->folds.size(); ++at) {
        QJsonObject fold{{"name", round.folds->names[at]}};
        for (const ModelKind kind : std::views::keys(round.trials)) {
            const Metrics errors = scoreTrial(round, kind, seen, round.folds->folds[at].heldOut);
            fold["n"] = errors.n;
            fold[modelKey(kind) + "_mae"] = errors.mae;
        }
        folds << fold;
    }
    return folds;
}

struct Compare {
    Input input;
    QString models, folds, onlyFold;
    Learning learning;
    bool json = false;

    void declare(Options& options) {
        input.declare(options);
        declareModels(options, models);
        declareLearning(options, learning);
        declareFolds(options, folds);
        options.text("--only-fold", onlyFold, Text::tr("Score only the fold of this name"));
        options.flag("--json", json, Text::tr("Print JSON"));
    }

    void run() const {
        ComparisonOptions options{.models = comparedModels(models), .learning = learning, .onlyFold = onlyFold};
        const Analysis analysis = input.load();
        const Observations& seen = analysis.scored().seen();
        if (models.isEmpty())
            options.models = usualModels(analysis.scored().project());
        options.scheme = input.scheme(folds, analysis.project());
        const Comparison result =
            compareModels(analysis.scored(), options, {}, [&](const Comparison& soFar, ModelKind kind) {
                const Round& round = soFar.unseen.trials.empty() ? soFar.main : soFar.unseen;
                if (const Trial& trial = round.trials.at(kind); trial.seconds > 1)
                    tell(Text::tr("%1, %2: fold %3 of %4 done, MAE so far %5")
                             .arg(modelName(kind), describeScheme(round.scheme), QString::number(trial.foldsDone),
                                  QString::number(round.folds->folds.size()),
                                  seen.shown(scoreTrial(round, kind, seen, seen.usableRows()).mae)));
            });
        input.save(analysis.project());
        std::ranges::for_each(result.notes, [](const QString& note) { tell(note); });
        const Prediction corrected = correctedBestError(result.main, seen);
        if (json)
            return print(QJsonObject{{"unit", unitName(seen.unit)},
                                     {"models", sheetJson(overallSheet(result, seen))},
                                     {"corrected_best_mae", corrected.value},
                                     {"classes", sheetJson(perClassSheet(result, analysis.scored()))},
                                     {"folds", foldsJson(result.main, seen)},
                                     {"notes", QJsonArray::fromStringList(result.notes)},
                                     {"problems", problemsJson(seen.problems)}});
        print(Text::tr("Held-out errors in %1, with standard errors; %2.")
                  .arg(seen.unitLabel(), describeScheme(options.scheme)));
        print(overallTable(result, seen), 0);
        if (result.main.trials.size() > 2)
            print(Text::tr("Allowing for its having been chosen on these folds, the best model's MAE is %1.")
                      .arg(seen.shown(corrected.value)));
    }
};

} // namespace

Command compareCommand() {
    return makeCommand<Compare>("compare", Text::tr("Lines, GPR, SVM and other models on the same folds"),
                                "barrierlab compare reactions.csv --models lines,gpr --folds 5");
}

} // namespace barrierlab
