#include "app/cli/headless.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/cli/setting_options.h"
#include "core/analysis/forecast_tables.h"
#include "core/base/text.h"
#include "core/compute/new_inputs.h"
#include "core/io/csv.h"
#include "core/io/file.h"

namespace barrierlab {
namespace {

struct Predict {
    Input input;
    Origin fresh;
    QString models = QStringLiteral("gpr,svm,lines,split-lines"), output;
    Learning learning;
    double molar = missing;
    bool computes = false;

    void declare(Options& options) {
        input.columns.predicts = true;
        input.declare(options);
        options.text("NEW", fresh.path, Text::tr("A table of the reactions to predict"), true);
        options.text("--new-sheet", fresh.options.sheet, Text::tr("The sheet of NEW"));
        options.text("--new-encoding", fresh.options.encoding, Text::tr("The encoding of NEW"));
        options.text("--model", models,
                     Text::tr("%1; of several, the first fills \"predicted\"").arg(modelKeys().join(", ")));
        declareLearning(options, learning);
        options.flag("--compute", computes,
                     Text::tr("Compute the reaction energies, and any computed descriptors, with GFN2-xTB"));
        options.number("--concentration", molar, Text::tr("In mol/L, for bimolecular half-lives (default 1)"));
        options.text("-o,--output", output, Text::tr("The CSV file to write"), true);
    }

    Forecasts predicted(Project project, Table table, std::vector<ModelKind> kinds) const {
        if (computes) {
            const CoreApplication application;
            ResultStore store(cacheFor(project));
            OnOneLevel both =
                withComputedInputs(std::move(project), std::move(table), store, toldProgress(Text::tr("Computing")));
            tell(both.note);
            std::tie(project, table) = std::pair(std::move(both.project), std::move(both.table));
        }
        const QString offer = !computes && canComputeInputs(project)
                                  ? Text::tr("--compute works out missing reaction energies with GFN2-xTB.")
                                  : QString();
        try {
            Forecasts all =
                forecast(Analysis(project).scored(), std::move(table), std::move(kinds), input.seed, {}, learning);
            if (!offer.isEmpty() && lacksEnergies(all))
                all.notes << offer;
            return all;
        } catch (const Error& error) {
            throw Error((error.message() + u' ' + offer).trimmed());
        }
    }

    void run() const {
        std::vector<ModelKind> kinds = modelsNamed(models);
        const Conditions conditions{input.columns.kelvin(), molar};
        if (molar <= 0)
            throw UsageError(Text::tr("--concentration must be above zero."));
        if (conditions.kelvin < 150)
            tell(Text::tr("--temperature is in K: %1 K is %2 °C.")
                     .arg(shownBriefly(conditions.kelvin), shown(conditions.kelvin - 273.15, 0)));
        refuseOverwriting(output, {input.path, fresh.path});
        Table table;
        explainingOptions("--new-", [&] { table = readTable(fresh).table; });
        const Analysis analysis = input.load();
        refuseOverwriting(output, sourceFiles(analysis.project()));
        if (analysis.seen().quantity != Quantity::FreeEnergy && (known(conditions.kelvin) || known(conditions.molar)))
            throw Error(Text::tr("Rates need a free energy, and the name \"%1\" does not say that it is one. If it is, "
                                 "add --quantity G.")
                            .arg(analysis.seen().yName));
        input.save(analysis.project());
        const Forecasts all =
            predicted(input.columns.inWrittenUnit(analysis.project()), std::move(table), std::move(kinds));
        writeFile(output, toSpreadsheetCsv(
                              forecastSheet(all, {known(conditions.kelvin) ? conditions.kelvin : Conditions().kelvin,
                                                  known(conditions.molar) ? conditions.molar : Conditions().molar})));
        std::vector<Problem> problems = all.table.malformed;
        for (std::size_t at = 0; at < all.rows.size(); ++at)
            if (!all.rows[at].problem.isEmpty())
                problems.push_back({all.table.lines[at], Text::tr("Not predicted. %1").arg(all.rows[at].problem)});
        tell(problems);
        std::ranges::for_each(all.notes, [](const QString& note) { tell(note); });
        if (problems.size() == all.rows.size() + all.table.malformed.size())
            throw Error(Text::tr("No new reaction could be predicted."));
        print(summariseForecasts(all));
    }
};

} // namespace

Command predictCommand() {
    return makeCommand<Predict>("predict", Text::tr("Barriers of new reactions, with 95% intervals"),
                                "barrierlab predict known.csv new.csv --model gpr -o predicted.csv");
}

} // namespace barrierlab
