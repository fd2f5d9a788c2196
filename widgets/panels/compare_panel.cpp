#include "widgets/panels/compare_panel.h"

#include "core/analysis/comparison_tables.h"
#include "core/figure/parity_figure.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/pattern_box.h"
#include "widgets/controls/sheet_view.h"
#include "widgets/document/model_runs.h"
#include "widgets/plot/plot_view.h"

#include <QCheckBox>
#include <QSet>

namespace barrierlab {
namespace {

constexpr std::array plotted{ModelKind::Lines, ModelKind::SplitLines, ModelKind::Gpr, ModelKind::Svm};

} // namespace

ComparePanel::ComparePanel(Document& document, ModelRuns& runs)
    : Panel(document), runs_(runs), scheme_(narrowCombo("folds", 20)), table_(new QComboBox),
      intervals_(new QCheckBox(tr("95% intervals"))), notes_(new OneLine("compareNotes")),
      errors_(new SheetView("errors")) {
    scheme_->setToolTip(tr("Which reactions are held out together"));
    table_->setObjectName("errorTable");
    table_->setAccessibleName(tr("Table"));
    scheme_->setAccessibleName(scheme_->toolTip());
    table_->addItems({tr("Overall"), tr("RMSE by class")});
    run_ =
        button("runModels", {}, this, [this] { runs_.kernelsRunning() ? runs_.cancelKernels() : runs_.runKernels(); });

    errors_->exported = [this] {
        const Analysis analysis = inEnglish(this->document.analysis());
        const Classes& scored = analysis.scored();
        return table_->currentIndex() == 0 ? overallSheet(runs_.comparison(), scored.seen())
                                           : perClassSheet(runs_.comparison(), scored);
    };

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(4);
    layout->addLayout(row({scheme_, table_, intervals_, nullptr, run_}));
    auto* grid = new QHBoxLayout;
    grid->setSpacing(0);
    for (const ModelKind kind : plotted) {
        PlotView* plot = plots_.emplace_back(linkedPlot("parity-" + modelKey(kind)));
        grid->addWidget(plot, kind == plotted[0] ? 11 : 10);
        connect(plot, &PlotView::exportAsked, this, [this, plot, kind] {
            Q_EMIT this->document.figureAsked({plot->zoomed({.kind = "parity", .variant = modelKey(kind)})});
        });
    }
    layout->addLayout(grid, 1);
    layout->addWidget(notes_);
    layout->addWidget(errors_);

    refreshOn(&runs, &ModelRuns::changed);
    refreshOn(table_, &QComboBox::currentIndexChanged);
    refreshOn(intervals_, &QCheckBox::toggled);
    connect(scheme_, &QComboBox::activated, this, [this](int choice) { runs_.setScheme(schemes_[choice]); });
}

void ComparePanel::listSchemes() {
    const Project& project = document.project();
    std::vector<FoldScheme> schemes{{}, {FoldScheme::Reactant}, {FoldScheme::Scaffold}, {FoldScheme::Type}};
    std::erase_if(schemes, [&](const FoldScheme& scheme) { return !canFold(project, scheme.kind); });
    for (const Column& column : project.data->table.columns) { // Only where entries repeat, judging by the first ones.
        const auto top = std::span(column.cells).first(std::min<std::size_t>(column.cells.size(), 200));
        if (2 * QSet<QString>(top.begin(), top.end()).size() <= std::ssize(top) &&
            column.name != project.roles.barrier && !top.empty())
            schemes.push_back({.kind = FoldScheme::ByColumn, .column = column.name});
    }
    if (std::exchange(schemes_, schemes) != schemes) {
        scheme_->clear();
        for (const FoldScheme& scheme : schemes_)
            scheme_->addItem(describeScheme(scheme));
    }
    scheme_->setCurrentIndex(static_cast<int>(std::ranges::find(schemes_, runs_.scheme()) - schemes_.begin()));
}

std::vector<PlotSpec> ComparePanel::plots() const {
    std::vector<PlotSpec> specs;
    for (std::size_t at = 0; at < plotted.size(); ++at)
        if (!plots_[at]->figure().points.empty())
            specs.push_back({.kind = "parity", .variant = modelKey(plotted[at])});
    return specs;
}

void ComparePanel::refresh() {
    listSchemes();
    const Comparison comparison = runs_.comparison();
    document.jobs().run( // Scoring every model takes a second on a large table.
        {.kind = QStringLiteral("scores")},
        [comparison, analysis = document.analysis(), overall = table_->currentIndex() == 0,
         intervals = intervals_->isChecked()](const Progress&) {
            const Classes& scored = analysis.scored();
            return std::pair(parityFigures(comparison.main, plotted, scored.seen(), intervals),
                             overall ? overallTable(comparison, scored.seen()) : perClassTable(comparison, scored));
        },
        [this](std::pair<std::vector<Figure>, Sheet> shown) {
            for (std::size_t at = 0; at < plotted.size(); ++at) {
                plots_[at]->setEnabled(!isSlow(plotted[at]) || !runs_.kernelsStale());
                plots_[at]->setFigure(std::move(shown.first[at]));
            }
            QStringList& tips = errors_->sheetModel().tips = shown.second.header;
            std::ranges::transform(tips, tips.begin(), explainStatistic);
            errors_->setSheet(std::move(shown.second));
        });
    errors_->setVisibleRows(static_cast<int>(usualModels(document.project()).size()));
    run_->setText(runs_.kernelsRunning() ? tr("Cancel") : tr("Run the models"));
    run_->setEnabled(runs_.kernelsRunning() || !runs_.kernelsCurrent());

    QStringList notes = comparison.notes;
    if (runs_.kernelsStale())
        notes.prepend(tr("GPR and SVM are out of date: the data have changed since they ran."));
    else if (!runs_.kernelsCurrent() && comparison.main.trials.contains(ModelKind::Gpr))
        notes.prepend(tr("GPR and SVM have not finished: their figures are of the folds done so far."));
    setTone(*notes_, notes.isEmpty() ? Tone::Muted : Tone::Doubtful);
    notes_->show(
        notes.isEmpty()
            ? tr("Held-out errors in %1 ± standard error. Each reaction is predicted by a model that never saw it.")
                  .arg(document.analysis().seen().unitLabel())
            : notes.join(u' '));
}

} // namespace barrierlab
