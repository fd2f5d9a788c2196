#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/cli/setting_options.h"
#include "core/base/text.h"
#include "core/figure/page.h"

namespace barrierlab {
namespace {

struct Analyse {
    Input input;
    QString kind, folds;
    Settings settings;
    bool json = false;

    void declare(Options& options) {
        input.declare(options);
        QStringList kinds;
        std::ranges::transform(studies(), std::back_inserter(kinds), &Study::key);
        options.text("--kind", kind, kinds.join(", "), true);
        declareSettings(options, [this](const QString& key, const QString& value) { settings[key] = value; });
        declareFolds(options, folds);
        options.flag("--json", json, Text::tr("Print JSON"));
    }

    void run() const {
        const std::optional<Study> study = studyNamed(kind);
        if (!study)
            throw UsageError(Text::tr("There is no analysis \"%1\". See --help.").arg(kind));
        PlotSpec spec{study->key};
        for (const auto& [key, value] : settings)
            spec.settings[key] = settingFor(*study, key, value);
        const Analysis analysis = input.load();
        const Observations& seen = analysis.scored().seen();
        Project project = analysis.project();
        const FoldScheme scheme = input.scheme(folds, project);
        const StudyResult finding = study->run({analysis, spec, scheme, toldProgress(study->name)});
        const std::vector<PlotSpec> plots(1, spec);
        if (std::ranges::count(project.figures, plots, &FigureSpec::plots) == 0) {
            FigureSpec& kept = project.figures.emplace_back(newFigure(analysis, plots));
            kept.folds = spellScheme(scheme);
            kept.seed = scheme.seed;
        }
        input.save(project);
        std::ranges::for_each(finding.notes, [](const QString& note) { tell(note); });

        if (json) {
            QJsonObject result{{"kind", study->key},
                               {"unit", unitName(seen.unit)},
                               {"verdict", finding.verdict},
                               {"notes", QJsonArray::fromStringList(finding.notes)},
                               {"problems", problemsJson(seen.problems)}};
            for (const StudyTable& table : finding.tables)
                result[table.key] = sheetJson(table.forComputing());
            return print(result);
        }
        for (const StudyTable& table : finding.tables) {
            print(table.caption);
            print(table.forReading(seen), 0);
            print();
        }
        print(finding.verdict);
    }
};

} // namespace

Command analyseCommand() {
    return makeCommand<Analyse>("analyse",
                                Text::tr("What the machine learns: feature sets, rankings, importance, maps"),
                                "barrierlab analyse reactions.csv --kind ranking --features morgan3+descriptors");
}

} // namespace barrierlab
