#include "app/cli/headless.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "core/base/text.h"
#include "widgets/print/export_report.h"

namespace barrierlab {
namespace {

struct ReportArguments {
    Input input;
    QString models, folds, output;

    void declare(Options& options) {
        input.declare(options);
        declareModels(options, models);
        declareFolds(options, folds);
        options.text("-o,--output", output, Text::tr("The .html or .pdf file to write; .tex for the tables alone"),
                     true);
    }

    void run() const {
        ReportOptions options{.models = comparedModels(models), .program = programName()};
        refuseOverwriting(output, {input.path, input.reloadPath});
        checkReportPath(output);
        const Analysis analysis = input.load();
        options.folds = input.scheme(folds, analysis.project());
        const Fonts fonts;
        exportReport(analysis, options, output, toldProgress(Text::tr("Fitting the models")));
        input.save(analysis.project());
    }
};

} // namespace

Command reportCommand() {
    return makeCommand<ReportArguments>("report", Text::tr("A report for the supporting information, as HTML or PDF"),
                                        "barrierlab report work.barrierlab -o report.pdf");
}

} // namespace barrierlab
