#include "app/cli/headless.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/cli/plot_options.h"
#include "core/base/text.h"
#include "core/io/file.h"
#include "widgets/print/export_figure.h"

namespace barrierlab {
namespace {

struct FigureArguments {
    Input input;
    PlotOptions plots;
    QString name, preset, folds, output;
    double width = missing, height = missing, fontSize = missing, columns = missing, dotsPerInch = missing;
    bool all = false, withData = false;

    void declare(Options& options) {
        input.declare(options);
        plots.declare(options);
        QStringList presets;
        std::ranges::transform(paperPresets(), std::back_inserter(presets), &PaperPreset::key);
        options.text("--preset", preset, presets.join(", "));
        options.number("--width", width, Text::tr("In mm"));
        options.number("--height", height, Text::tr("In mm (default: what the plots need)"));
        options.number("--font-size", fontSize, Text::tr("In points (7)"));
        options.number("--columns", columns, Text::tr("Of plots"));
        options.number("--dpi", dotsPerInch, Text::tr("For PNG and TIFF, and for very dense points (600)"));
        declareFolds(options, folds);
        options.flag("--data", withData, Text::tr("Also write OUT-data.csv and OUT-caption.txt"));
        options.text("--name", name, Text::tr("A saved figure; or with --kind, the name that --save keeps it under"));
        options.flag("--all", all, Text::tr("Export every saved figure into the folder OUT"));
        options.text("-o,--output", output, Text::tr("The .pdf, .svg, .png or .tiff file to write"), true);
    }

    Paper paperOver(Paper paper) const {
        if (!preset.isEmpty()) {
            const std::vector<PaperPreset> presets = paperPresets();
            const auto found = std::ranges::find(presets, preset.toLower(), &PaperPreset::key);
            if (found == presets.end())
                throw UsageError(Text::tr("There is no preset \"%1\". See --help.").arg(preset));
            paper = found->paper;
        }
        const auto take = [](auto& measure, double given) {
            if (!std::isnan(given))
                measure = std::clamp(given, -1.0, 1e6);
        };
        take(paper.width, width);
        take(paper.height, height);
        take(paper.fontSize, fontSize);
        take(paper.columns, columns);
        take(paper.dotsPerInch, dotsPerInch);
        asUsage({}, [&] { checkPaper(paper); });
        return paper;
    }

    FigureSpec chosen(const Analysis& analysis) const {
        const std::vector<FigureSpec>& saved = analysis.project().figures;
        if (plots.given()) {
            FigureSpec figure = newFigure(analysis, plots.specs(analysis));
            figure.name = name.isEmpty() ? figure.name : name;
            figure.seed = input.seed;
            return figure;
        }
        if (const auto found = std::ranges::find(saved, fileStem({name}), fileStem);
            found != saved.end() && !name.isEmpty())
            return *found;
        QStringList names;
        std::ranges::transform(saved, std::back_inserter(names), &FigureSpec::name);
        throw UsageError(names.isEmpty()
                             ? Text::tr("Say what to plot with --kind; the project holds no figures.")
                             : Text::tr("Give --kind, --all, or as --name one of: %1.").arg(names.join(", ")));
    }

    void exportAll(Project project) const {
        for (FigureSpec& figure : project.figures) {
            figure.paper = paperOver(figure.paper);
            figure.withData |= withData;
        }
        const auto [written, failures] =
            exportAllFigures(Analysis(project), output, toldProgress(Text::tr("Exporting")));
        std::ranges::for_each(written, [](const QString& path) { print(path); });
        if (!failures.isEmpty())
            throw Error(failures.join(u'\n'));
    }

    void run() const {
        if (all && (plots.given() || !name.isEmpty() || !folds.isEmpty()))
            throw UsageError(Text::tr("--all exports the saved figures with the plots and folds that they have."));
        const QString format = all ? QString() : asUsage({}, [&] { return formatOf(output); });
        if (!all)
            requireWritable(output);
        const Analysis analysis = input.load();
        Project project = analysis.project();
        const Fonts fonts;
        if (all) {
            exportAll(project);
            return input.save(project);
        }
        FigureSpec figure = chosen(analysis);
        figure.paper = paperOver(figure.paper);
        figure.format = format;
        figure.withData |= withData;
        if (!folds.isEmpty())
            figure.folds = spellScheme(input.scheme(folds, project));
        for (const QString& path : figureFiles(figure, output))
            refuseOverwriting(path, {input.path});
        const Page page = exportFigure(analysis, figure, output, toldProgress(Text::tr("Fitting the models")));
        project.figures = withFigure(project.figures, tiedToAxes(figure, page));
        input.save(project);
        print(page.caption);
    }
};

} // namespace

Command figureCommand() {
    return makeCommand<FigureArguments>(
        "figure", Text::tr("A figure for a paper, as PDF, SVG, PNG or TIFF"),
        "barrierlab figure work.barrierlab --kind class --class \"#2\" --pin R017 -o class.pdf");
}

} // namespace barrierlab
