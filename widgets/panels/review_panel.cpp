#include "widgets/panels/review_panel.h"

#include "core/analysis/class_summary.h"
#include "core/figure/class_figures.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/neighbour_strip.h"
#include "widgets/controls/sheet_view.h"
#include "widgets/document/model_runs.h"
#include "widgets/molecule/reaction_view.h"
#include "widgets/panels/map_dialog.h"
#include "widgets/panels/review_dialogs.h"
#include "widgets/plot/plot_view.h"

#include <QShortcut>

namespace barrierlab {
namespace {

const QString queueJob = QStringLiteral("review"), nearestJob = QStringLiteral("nearest");

} // namespace

ReviewPanel::ReviewPanel(Document& document, ModelRuns& runs)
    : Panel(document), runs_(runs), summary_(new OneLine("reviewSummary")), title_(new OneLine("reviewTitle")),
      queue_(new SheetView("review")), detail_(new QWidget), reaction_(new ReactionView), plot_(new PlotView),
      why_(plainLabel("reviewWhy")), neighbours_(new NeighbourStrip) {
    queue_->setAccessibleName(tr("Review queue"));
    queue_->sheetModel().textColumns = {0, 1};
    queue_->setFixedWidth(34 * fontMetrics().averageCharWidth());
    queue_->exported = [this] { return reviewSheet(inEnglish(this->document.analysis()).shown(), entries_); };
    plot_->setObjectName("reviewPlot");
    plot_->setMode(PlotView::Mode::Pan);
    plot_->setFocusPolicy(Qt::NoFocus);
    reaction_->setPlaceholder({});
    for (QLabel* label : neighbours_->findChildren<QLabel*>()) // Predict has a strip too.
        label->setObjectName("review-" + label->objectName());
    why_->setAlignment(Qt::AlignTop);
    why_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    setTone(*why_, Tone::Doubtful);
    setTone(*summary_, Tone::Muted);

    auto* pictures = new QHBoxLayout;
    pictures->addWidget(reaction_, 3);
    pictures->addWidget(plot_, 2);
    auto* detail = new QVBoxLayout(detail_);
    detail->setContentsMargins({});
    detail->addWidget(title_);
    detail->addWidget(why_);
    detail->addLayout(pictures, 1);
    detail->addWidget(neighbours_);
    const Decision keep = [](QWidget*, const Classes& classes, int row) {
        return withKept(classes.project(), std::array{row});
    };
    map_ = decisionButton("reviewMap", tr("Atom map"), Qt::Key_A, [](QWidget* parent, const Classes& classes, int row) {
        return askMap(parent, classes.project(), row);
    });
    detail->addLayout(row({decisionButton("reviewKeep", tr("Keep"), Qt::Key_K, keep),
                           decisionButton("reviewExclude", tr("Exclude"), Qt::Key_X, askExclusion),
                           decisionButton("reviewCorrect", tr("Correct"), Qt::Key_C, askCorrection),
                           decisionButton("reviewMove", tr("Move"), Qt::Key_M, askMove),
                           decisionButton("reviewNote", tr("Note"), Qt::Key_N, askNote), map_, nullptr}));
    QHBoxLayout* both = row({queue_});
    both->addWidget(detail_, 1);
    both->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(summary_);
    layout->addLayout(both, 1);

    refreshOn(&document, &Document::changed);
    refreshOn(&runs, &ModelRuns::changed);
    connect(queue_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ReviewPanel::showEntry);
    connect(plot_, &PlotView::exportAsked, this, &ReviewPanel::askForFigure);
    connect(plot_, &PlotView::hovered, &document, &Document::hovered);
    connect(&document, &Document::changed, this, [this] {
        if (asked_ && (!asked_->first.data->hasRowsOf(*this->document.project().data) ||
                       asked_->first.roles != this->document.project().roles ||
                       asked_->first.testSet != this->document.project().testSet)) {
            this->document.jobs().cancel(queueJob);
            asked_.reset();
            gpr_.clear();
            decidedAt_.clear();
            list({}, -1);
        }
    });
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this](int index) {
        const auto decided = decidedAt_.extract(index);
        undone_ = decided ? decided.mapped() : -1;
    });
}

QPushButton* ReviewPanel::decisionButton(const QString& name, const QString& text, Qt::Key key, const Decision& ask) {
    QPushButton* made = button(name, tr("%1 (%2)").arg(text, QKeySequence(key).toString()), this, [this, text, ask] {
        const int row = currentRow(), step = document.undoStack().index();
        if (row < 0)
            return;
        const auto at = static_cast<std::size_t>(queue_->currentIndex().row());
        const int next = entries_[(at + 1) % entries_.size()].row;
        const Analysis before = document.analysis();
        if (const auto decided = ask(this, before.shown(), row)) {
            document.edit(text, *decided);
            decidedAt_[step] = row;
            list(entries_, next);
        }
    });
    made->setFocusPolicy(Qt::NoFocus);
    (new QShortcut(key, this, made, &QPushButton::click, Qt::WidgetWithChildrenShortcut))->setAutoRepeat(false);
    return made;
}

std::vector<PlotSpec> ReviewPanel::plots() const {
    const ReactionClass* leaf = current() ? document.analysis().shown().leafOf(current()->row) : nullptr;
    return leaf ? std::vector{plot_->zoomed({.subject = leaf->id, .pins = {{current()->row, std::nullopt}}})}
                : std::vector<PlotSpec>();
}

void ReviewPanel::showEvent(QShowEvent* event) {
    Panel::showEvent(event);
    QMetaObject::invokeMethod(queue_, qOverload<>(&QWidget::setFocus), Qt::QueuedConnection);
}

const ReviewEntry* ReviewPanel::current() const {
    const int at = queue_->currentIndex().row();
    return at >= 0 && at < std::ssize(entries_) ? &entries_[at] : nullptr;
}

void ReviewPanel::refresh() {
    const std::pair wanted(document.project(), runs_.kernelsCurrent());
    if (std::exchange(asked_, wanted) == wanted)
        return;
    if (const Round round = runs_.comparison().main; wanted.second && round.finished(ModelKind::Gpr))
        gpr_ = round.trials.at(ModelKind::Gpr).heldOut;
    document.jobs().run(
        {.kind = queueJob},
        [analysis = document.analysis(), gpr = gpr_](const Progress& progress) {
            return reviewQueue(analysis.shown(), gpr, progress);
        },
        [this](std::vector<ReviewEntry> entries) {
            list(std::move(entries), undone_ >= 0 ? std::exchange(undone_, -1) : currentRow());
        });
    list(entries_, currentRow());
}

void ReviewPanel::list(std::vector<ReviewEntry> entries, int row) {
    const Classes& classes = document.analysis().shown();
    const int place = std::max(0, queue_->currentIndex().row());
    entries_ = std::move(entries);
    std::erase_if(entries_, [&](const ReviewEntry& entry) { return !awaitsReview(classes, entry.row); });
    Sheet sheet{{tr("Row"), tr("Why")}};
    for (const ReviewEntry& entry : entries_)
        sheet.rows.push_back({classes.project().rowName(entry.row), concernName(entry.findings[0].concern)});
    queue_->setSheet(std::move(sheet));
    const auto found = std::ranges::find(entries_, row, &ReviewEntry::row);
    queue_->setCurrentIndex(queue_->model()->index(
        found != entries_.end() ? found - entries_.begin() : std::min<int>(place, std::ssize(entries_) - 1), 0));
    showEntry();

    QStringList said{!entries_.empty() ? tr("To review: %1, most urgent first. Up and Down skip.").arg(entries_.size())
                     : document.jobs().running(queueJob) ? tr("Checking…")
                                                         : tr("Nothing to review.")};
    if (!classes.project().kept.empty())
        said << tr("Kept so far: %1.").arg(classes.project().kept.size());
    if (!runs_.kernelsCurrent())
        said << (gpr_.empty() ? tr("Surprise under GPR counts once GPR has run: see Compare.")
                              : tr("GPR's predictions date from before the last edits."));
    summary_->show(said.join(u' '));
}

void ReviewPanel::showEntry() {
    const Classes& classes = document.analysis().shown();
    const ReviewEntry* entry = current();
    const ReactionClass* leaf = entry ? classes.leafOf(entry->row) : nullptr;
    detail_->setVisible(leaf != nullptr);
    document.jobs().cancel(nearestJob);
    if (!leaf)
        return plot_->setFigure({});
    const Project& project = classes.project();
    title_->show(describeRow(classes, entry->row).section(u'\n', 0, 1).replace(u'\n', QStringLiteral(". ")));
    const auto note = project.notes.find(entry->row);
    why_->setText(entry->why() + (note == project.notes.end() ? QString() : u'\n' + tr("Note: %1").arg(note->second)));
    Figure figure = classFigure(classes, *leaf, {.confidenceBand = false, .legend = false});
    figure.title = {};
    plot_->setFigure(std::move(figure));
    plot_->setSelection({entry->row});
    const auto& reaction = project.data->structures[entry->row].reaction;
    if (reaction_->reaction() != reaction)
        neighbours_->showRows({}, classes, {});
    neighbours_->show(); // It keeps its room while the nearest are sought.
    reaction_->setReaction(reaction);
    map_->setDisabled(reaction->atoms.empty());
    map_->setHidden(reaction->atoms.empty());
    showNeighbours(*entry);
}

void ReviewPanel::showNeighbours(const ReviewEntry& entry) {
    std::vector<int> conflicting;
    for (const Finding& finding : entry.findings)
        std::ranges::copy(document.analysis().seen().keptOf(finding.others), std::back_inserter(conflicting));
    if (!conflicting.empty() || document.project().roles.reaction.isEmpty())
        return neighbours_->showRows(tr("It conflicts with"), document.analysis().shown(), conflicting);
    document.jobs().run(
        {.kind = nearestJob},
        [analysis = document.analysis(), row = entry.row](const Progress& progress) {
            return nearestInClass(analysis.shown(), row, 3, progress);
        },
        [this, analysis = document.analysis()](const std::vector<int>& rows) {
            neighbours_->showRows(tr("Nearest in its class"), analysis.shown(), rows);
        });
}

} // namespace barrierlab
