#include "core/report/report.h"

#include "core/analysis/comparison_tables.h"
#include "core/analysis/map_report.h"
#include "core/analysis/test_set.h"
#include "core/base/text.h"
#include "core/io/latex.h"
#include "core/project/derived_columns.h"
#include "core/project/open.h"
#include "core/report/methods_text.h"
#include "core/report/report_tables.h"
#include "core/study/study.h"

namespace barrierlab {
namespace {

constexpr std::size_t plotsInFigure = 9, mostClassPlots = 90;

class Writer {
public:
    Writer(const Analysis& analysis, const ReportOptions& options) : analysis_(analysis), options_(options) {}

    void heading(const QString& text) { report.parts.emplace_back(ReportHeading{text}); }

    void say(const QStringList& sentences) {
        if (const QString text = sentences.join(u' ').simplified(); !text.isEmpty())
            report.parts.emplace_back(text);
    }

    /// Says `instead` if the table has no rows.
    void add(ReportTable table, const QString& instead = {}) {
        if (table.sheet.rows.empty())
            return say({instead});
        table.label = Text::tr("Table S%1.").arg(++tables_);
        report.parts.emplace_back(std::move(table));
    }

    void add(const FigureSpec& figure, const Progress& progress) {
        try {
            Page page = compose(analysis_, figure, progress);
            report.parts.emplace_back(ReportFigure{Text::tr("Figure S%1.").arg(++figures_), std::move(page)});
            for (const PlotSpec& plot : figure.plots)
                if (const auto study = studyNamed(plot.kind))
                    addTables(study->run({analysis_, plot,
                                          schemeNamed(figure.folds, analysis_.project().data->table, figure.seed),
                                          progress}));
        } catch (const Error& error) {
            say({Text::tr("A figure cannot be drawn."), figure.name, error.message()});
        }
    }

    void addTables(const StudyResult& finding) {
        constexpr QSizeF room(70, 18);
        for (const StudyTable& table : finding.tables)
            if (!table.listsReactions) {
                std::vector<Depiction> drawings =
                    table.drawings({.room = QSizeF(18, 5) * naturalBondLength, .print = true});
                const QString drawn = drawings.empty() ? QString() : Text::tr("Structure");
                add(ReportTable{table.caption, table.forReading(analysis_.scored().seen()), drawn, std::move(drawings),
                                room});
            }
    }

    void plot(std::vector<PlotSpec> plots, double width, const Progress& progress) {
        add({.plots = std::move(plots),
             .paper = {.width = width, .dotsPerInch = 300},
             .folds = spellScheme(options_.folds),
             .seed = options_.folds.seed},
            progress);
    }

    void plotModels(const Comparison& comparison, const Progress& progress) {
        std::vector<PlotSpec> parity;
        QStringList keys;
        for (const auto& [kind, trial] : comparison.main.trials)
            if (kind != ModelKind::Mean) {
                keys << modelKey(kind);
                if (kind != ModelKind::SplitLines && kind != ModelKind::OwnSplits)
                    parity.push_back({.kind = "parity", .variant = keys.back()});
            }
        if (!parity.empty())
            plot(parity, parity.size() > 1 ? reportWidth : reportWidth / 2, progress);
        if (!keys.isEmpty())
            plot({{.kind = "errors", .variant = keys.join(u',')}}, 0.6 * reportWidth, progress);
    }

    /// Classes that are split need more room than the others.
    void plotClasses(const Progress& progress) {
        std::vector<const ReactionClass*> roots = analysis_.shown().roots();
        const std::size_t all = roots.size();
        std::erase_if(roots, [](const ReactionClass* root) { return root->fit().line.leans(); });
        roots.resize(std::min(roots.size(), mostClassPlots));
        if (roots.size() < all)
            say({Text::tr("The largest types that have a fit of their own are plotted: %1 of %2.")
                     .arg(roots.size())
                     .arg(all)});
        std::array<std::vector<PlotSpec>, 2> plots; // Split, and not.
        for (const ReactionClass* root : roots)
            plots[root->parts.empty()].push_back({.subject = root->id});
        for (const auto& [group, together] :
             {std::pair(std::span(plots[0]), std::size_t{2}), {plots[1], plotsInFigure}})
            for (std::size_t first = 0; first < group.size(); first += together) {
                const auto some = group.subspan(first, std::min(together, group.size() - first));
                plot({some.begin(), some.end()}, some.size() > 1 ? reportWidth : 0.6 * reportWidth, {progress.stop});
            }
    }

    Report report;

private:
    const Analysis& analysis_;
    const ReportOptions& options_;
    int tables_ = 0, figures_ = 0;
};

} // namespace

Report makeReport(const Analysis& analysis, const ReportOptions& options, const Progress& progress) {
    const Project& project = analysis.project();
    const Classes& scored = analysis.scored();
    Comparison comparison;
    try {
        comparison = compareModels(
            scored, {options.models.empty() ? usualModels(scored.project()) : options.models, options.folds},
            progress.part(0, 0.95));
    } catch (const Error& error) {
        comparison.notes = {Text::tr("The models cannot be compared."), error.message()};
    }
    const Progress rest{progress.stop};
    Writer writer(analysis, options);
    writer.report.title = Text::tr("Barriers of %1").arg(project.data->name);

    writer.heading(Text::tr("Dataset"));
    writer.add(datasetTable(analysis));
    writer.say(QStringList{noticeFor(project), describeMaps(analysis.shown())} +
               columnNotes(project.data->table, project.roles));
    writer.add(problemTable(analysis.seen()));

    writer.heading(Text::tr("Overall errors"));
    writer.say({Text::tr("Held-out RMSE of the class lines over all reactions, in %1: %2.")
                    .arg(scored.seen().unitLabel(), datasetFigure(analysis)),
                datasetFigure(analysis).contains(u'→')
                    ? Text::tr("The arrow leads from one line for each type to the classes as they are split.")
                    : QString(),
                project.testSet.fraction > 0 ? describeTestSet(analysis) : QString()});
    writer.add({Text::tr("Held-out errors in %1, with standard errors (%2).")
                    .arg(scored.seen().unitLabel(), describeScheme(options.folds)),
                overallTable(comparison, scored.seen())});
    writer.say(comparison.notes);
    writer.plotModels(comparison, rest);

    writer.heading(Text::tr("Splits"));
    writer.add(splitTable(analysis, rest), Text::tr("No class was split."));

    writer.heading(Text::tr("Exclusions and alterations"));
    writer.add(exclusionTable(analysis, rest), Text::tr("No reaction was excluded."));
    writer.add(exclusionEffectTable(analysis, comparison));
    writer.add(alterationTable(analysis), Text::tr("No value, class or atom map was altered by hand."));

    writer.heading(Text::tr("Methods"));
    const MethodsText methods = methodsText(analysis, comparison, options.program);
    for (const QString& paragraph : QStringList(methods.paragraph) + methods.references)
        writer.say({paragraph});

    writer.heading(Text::tr("Classes"));
    writer.add(classTable(analysis, comparison, rest));
    writer.heading(Text::tr("Plots"));
    writer.plotClasses(rest);
    for (const FigureSpec& figure : project.figures) {
        if (const auto study = studyNamed(figure.plots[0].kind)) {
            writer.heading(study->name);
            writer.say({study->reading});
        }
        writer.add(figure, rest);
    }
    return std::move(writer.report);
}

QSizeF drawnSize(const Depiction& drawing, const ReportTable& table) {
    return printedSize(drawing, 7 * 96 / 72.0, table.room * pixelsPerMillimetre);
}

QSizeF drawnSize(QSizeF figure) {
    return figure.scaled(figure.boundedTo({reportWidth, 215}), Qt::KeepAspectRatio) * pixelsPerMillimetre;
}

QByteArray reportLatex(const Report& report) {
    QByteArray tables = latexPreamble;
    for (const auto& part : report.parts)
        if (const auto* table = std::get_if<ReportTable>(&part))
            tables += '\n' + toLatex(table->sheet, table->caption);
    return tables;
}

} // namespace barrierlab
