#include "widgets/panels/study_panel.h"

#include "core/figure/page.h"
#include "widgets/controls/finding_table.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/settings_bar.h"
#include "widgets/document/model_runs.h"
#include "widgets/plot/plot_view.h"
#include "widgets/scene/cloud_view.h"

#include <QPushButton>
#include <QSplitter>

namespace barrierlab {
namespace {

constexpr int mostRowsUnasked = 1000, mostPlotsShown = 3;

} // namespace

StudyPanel::StudyPanel(Document& document, const ModelRuns& runs, Study study)
    : Panel(document), runs_(runs), study_(std::move(study)) {
    setObjectName(study_.key);
    for (int at = 0; at < mostPlotsShown; ++at) {
        PlotView* plot = plots_.emplace_back(linkedPlot(QStringLiteral("%1-%2").arg(study_.key).arg(at + 1)));
        connect(plot, &PlotView::exportAsked, this, [this, plot] {
            Q_EMIT this->document.figureAsked({study_.several ? plots()[0] : plot->zoomed(plots()[0])});
        });
    }
    cloud_ = new CloudView;
    cloud_->setObjectName("cloud");
    connect(cloud_, &CloudView::selectionChanged, &document, &Document::select);
    connect(cloud_, &CloudView::hovered, &document, &Document::hovered);
    connect(&document, &Document::selectionChanged, cloud_,
            [this] { cloud_->setSelection(this->document.selection()); });
    connect(&document, &Document::lassoChanged, cloud_, &CloudView::setLasso);
    build();
    refreshOn(&document, &Document::changed);
    refreshOn(&runs, &ModelRuns::changed);
    connect(&document.jobs(), &Jobs::changed, this, &StudyPanel::showState);
    connect(&document, &Document::opened, this, [this] {
        this->document.jobs().cancel(jobKind());
        settings_.clear();
        asked_ = answered_ = {};
        showFinding({});
    });
}

void StudyPanel::build() {
    bar_ = new SettingsBar(Qt::Horizontal);
    connect(bar_, &SettingsBar::edited, this, [this](const Settings& chosen) {
        settings_ = chosen;
        invalidate();
    });
    run_ = button("runStudy", {}, this,
                  [this] { document.jobs().running(jobKind()) ? document.jobs().cancel(jobKind()) : run(); });
    report_ = button("reportStudy", {}, this, [this] { addToReport(); });
    export_ = button("exportStudy", tr("Export…"), this, [this] { askForFigure(); });
    table_ = new FindingTable;
    connect(table_, &FindingTable::chosen, &document, &Document::select);
    verdict_ = plainLabel("verdict");
    verdict_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    notes_ = new OneLine("studyNotes");
    QLabel* reading = plainLabel("reading", study_.reading);
    setTone(*reading, Tone::Muted);
    setTone(*notes_, Tone::Muted);

    auto* pictures = new QWidget;
    auto* views = new QHBoxLayout(pictures);
    views->setContentsMargins({});
    views->setSpacing(0);
    for (PlotView* plot : plots_)
        views->addWidget(plot, 1);
    views->addWidget(cloud_, 1);
    auto* split = new QSplitter;
    split->addWidget(pictures);
    split->addWidget(table_);
    split->setStretchFactor(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 2);
    layout->setSpacing(3);
    layout->addLayout(row({bar_, nullptr, run_, report_, export_}));
    layout->addWidget(reading);
    layout->addWidget(split, 1);
    layout->addWidget(verdict_);
    layout->addWidget(notes_);
    showFinding({});
}

std::vector<PlotSpec> StudyPanel::plots() const {
    return {{.kind = study_.key, .settings = settings_}};
}

StudyPanel::Question StudyPanel::question() const {
    Question now{document.project(), settings_, runs_.scheme(), palette().color(QPalette::Base).lightness() < 128};
    now.project.figures.clear();
    return now;
}

void StudyPanel::refresh() {
    bar_->showSettings(document.project(), study_.usual, settings_);
    if (question() != asked_ && document.current()) {
        if (!study_.slow || document.analysis().seen().usableCount() <= mostRowsUnasked)
            run();
        else
            document.jobs().cancel(jobKind());
    }
    showState();
}

void StudyPanel::run() {
    asked_ = question();
    const auto receive = [this, asked = asked_](StudyResult finding, std::vector<ShownTable> tables) {
        answered_ = asked;
        showFinding(std::move(finding));
        const bool first = table_->isHidden();
        table_->setTables(std::move(tables));
        if (const int needed = std::min(table_->sizeHint().width(), width() / 2); first)
            static_cast<QSplitter*>(table_->parentWidget())->setSizes({width() - needed, needed});
    };
    document.jobs().run(
        {.kind = jobKind(),
         .label = study_.name,
         .onFailure = [receive](const QString& message) { receive({.notes = {message}}, {}); }},
        [study = study_, analysis = document.analysis(), spec = plots()[0], scheme = asked_.scheme, dark = asked_.dark,
         ratio = devicePixelRatio()](const Progress& progress) {
            StudyResult finding = study.run({analysis, spec, scheme, progress});
            std::vector<ShownTable> tables = prepareTables(finding, analysis.scored().seen(), dark, ratio);
            finding.tables.clear();
            return std::pair(std::move(finding), std::move(tables));
        },
        [receive](std::pair<StudyResult, std::vector<ShownTable>> result) {
            receive(std::move(result.first), std::move(result.second));
        });
}

void StudyPanel::showFinding(StudyResult finding) {
    found_ = !finding.figures.empty();
    if (!found_) {
        finding.figures = {{.placeholder = finding.notes.value(0)}};
        finding.notes.clear();
        table_->setTables({});
    }
    for (std::size_t at = 0; at < plots_.size(); ++at) {
        const bool shown = at < finding.figures.size() && !finding.cloud;
        plots_[at]->setFigure(shown ? std::move(finding.figures[at]) : Figure());
        plots_[at]->setVisible(shown);
    }
    cloud_->setVisible(finding.cloud.has_value());
    cloud_->setCloud(std::move(finding.cloud).value_or(Cloud()), true);
    verdict_->setText(finding.verdict);
    notes_->show(finding.notes.join(u' '));
    notes_->setHidden(finding.notes.isEmpty());
    showState();
}

void StudyPanel::showState() {
    if (!isVisible())
        return invalidate();
    const bool running = document.jobs().running(jobKind()), current = question() == answered_;
    run_->setText(running ? tr("Cancel") : tr("Run"));
    run_->setVisible(running || !current);
    if (!found_ && !current)
        plots_[0]->setFigure({.placeholder = running ? tr("Working…") : tr("Press Run. It can be cancelled.")});
    const bool reported = std::ranges::count(document.project().figures, plots(), &FigureSpec::plots) > 0;
    report_->setText(reported ? tr("In the report") : tr("Add to report"));
    report_->setEnabled(current && found_ && !reported);
    export_->setEnabled(current && found_);
    for (QWidget* result : {plots_[0]->parentWidget(), static_cast<QWidget*>(table_), static_cast<QWidget*>(verdict_)})
        result->setEnabled(current || !found_);
}

void StudyPanel::addToReport() {
    Project project = document.project();
    project.figures.push_back(newFigure(document.analysis(), plots()));
    project.figures.back().folds = spellScheme(runs_.scheme());
    document.edit(tr("Add to report"), project);
}

} // namespace barrierlab
