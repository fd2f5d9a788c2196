#include "widgets/panels/suggestion_panel.h"

#include "widgets/controls/advice_list.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/pattern_box.h"
#include "widgets/document/class_search.h"
#include "widgets/document/model_runs.h"
#include "widgets/panels/auto_split_dialog.h"

namespace barrierlab {
namespace {

const QString adviceJob = QStringLiteral("advice"), growJob = QStringLiteral("auto-split");

} // namespace

SuggestionPanel::SuggestionPanel(Document& document, const ClassSearch& search, const ModelRuns& runs,
                                 Drawings& drawings)
    : Panel(document), search_(search), runs_(runs), question_(narrowCombo("question")),
      message_(plainLabel("adviceMessage")), list_(new AdviceList(drawings)) {
    question_->setAccessibleName(tr("Suggestions"));
    question_->addItems({tr("Splits for this class"), tr("What does the selection share?"),
                         tr("Where is most to be gained?"), tr("Where does GPR beat the line?")});
    list_->setObjectName("advice");
    list_->setAccessibleName(tr("Suggestions"));
    setTone(*message_, Tone::Muted);
    QAction* grow = addAction(tr("&Auto-split…"), this, &SuggestionPanel::autoSplit);
    pick_ = button("pickByEye", tr("Selection as a class"), this, [this] { pickByEye(); });
    pick_->setToolTip(tr("It is marked as picked by eye, and earns no credit in the dataset's RMSE"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(4);
    layout->addWidget(question_);
    layout->addWidget(message_);
    layout->addWidget(list_, 1);
    layout->addLayout(row({button("autoSplit", tr("Auto-split…"), this, [grow] { grow->trigger(); }), nullptr, pick_}));

    refreshOn(question_, &QComboBox::currentIndexChanged);
    refreshOn(&document, &Document::changed, &Document::currentChanged);
    const auto refreshFor = [this](Question question) {
        return [this, question] {
            if (question_->currentIndex() == question)
                invalidate();
        };
    };
    connect(&search, &ClassSearch::changed, this, refreshFor(ThisClass));
    connect(&runs, &ModelRuns::changed, this, refreshFor(GprWins));
    connect(&document, &Document::selectionChanged, this, [this] {
        if (const bool explains = this->document.selection().size() >= fewestExplained;
            explains || question_->currentIndex() == Selection)
            question_->setCurrentIndex(explains ? Selection : ThisClass);
        invalidate();
    });
    connect(&document, &Document::changed, this, [this] {
        resume_.reset();
        this->document.jobs().cancel(growJob);
        this->document.jobs().cancel(adviceJob);
    });
    connect(&document, &Document::currentChanged, this, [this] { resume_.reset(); });
    connect(list_, &AdviceList::considered, this, &SuggestionPanel::consider);
    connect(list_, &AdviceList::taken, this, &SuggestionPanel::take);
}

std::vector<int> SuggestionPanel::selectedInClass() const {
    std::vector<int> rows;
    if (document.current())
        std::ranges::set_intersection(document.selection(), document.current()->rows, std::back_inserter(rows));
    return rows;
}

void SuggestionPanel::present(std::vector<Advice> advice, const QString& message) {
    consider(nullptr);
    message_->setText(message);
    list_->showAdvice(std::move(advice), document.project().data);
}

void SuggestionPanel::refresh() {
    document.jobs().cancel(adviceJob);
    const std::size_t picked = selectedInClass().size();
    pick_->setVisible(picked > 1 && picked < document.current()->rows.size());
    if (!document.current())
        return present({}, tr("Open a table of reactions to get suggestions."));
    const auto toAdvice = [](const std::vector<Suggestion>& found, const Classes& classes, bool namesClass) {
        std::vector<Advice> advice;
        std::ranges::transform(found, std::back_inserter(advice),
                               [&](const Suggestion& one) { return adviceFrom(one, classes, namesClass); });
        return advice;
    };
    present({}, tr("Searching…"));
    if (const Suggestions* found = search_.result(); question_->currentIndex() == ThisClass && found) {
        present(toAdvice(found->best, document.analysis().shown(), false),
                found->helps() ? tr("Point to preview, click to apply.")
                : found->best.empty() && document.project().roles.reaction.isEmpty() &&
                        document.project().roles.descriptors.isEmpty()
                    ? tr("With no structures, suggestions come from the columns that Data > Columns names as inputs.")
                : found->best.empty() ? tr("No split helps.")
                                      : tr("No split helps: these gains could be luck."));
    } else if (question_->currentIndex() == Selection) {
        explain();
    } else if (question_->currentIndex() == MostToGain) {
        document.jobs().run(
            {adviceJob, tr("Searching the classes")},
            [analysis = document.analysis(), toAdvice](const Progress& progress) {
                return toAdvice(suggestForDataset(analysis.shown(), progress), analysis.shown(), true);
            },
            [this](const std::vector<Advice>& advice) {
                present(advice, advice.empty() ? tr("No split helps in any class.")
                                               : tr("Each class's best real gain. Click to apply."));
            });
    } else if (question_->currentIndex() == GprWins) {
        const bool ready = runs_.kernelsCurrent();
        present(ready ? whereGprWins(document.analysis().scored(), runs_.comparison().main) : std::vector<Advice>(),
                ready ? tr("Here the line misses most. Click to open.")
                      : tr("This needs GPR: run it from the bottom line."));
    }
}

void SuggestionPanel::explain() {
    const std::vector<int>& selected = document.selection();
    const bool inClass =
        selectedInClass().size() == selected.size() && selected.size() < document.current()->rows.size();
    const std::vector<int> among = inClass ? document.current()->rows : document.analysis().seen().usableRows();
    if (selected.size() < fewestExplained || selected.size() == among.size())
        return present({}, tr("Drag a box or a lasso around three or more points."));
    document.jobs().run(
        {adviceJob},
        [project = document.project(), among, selected](const Progress& progress) {
            return explainSelection(project, among, selected, progress);
        },
        [this, id = inClass ? document.currentId() : ClassId(), count = selected.size(),
         all = among.size()](const std::vector<Explanation>& found) {
            std::vector<Advice> advice;
            std::ranges::transform(found, std::back_inserter(advice),
                                   [&](const Explanation& one) { return adviceFrom(one, id, count, all - count); });
            present(advice, found.empty()  ? tr("No rule sets these apart.")
                            : id.isEmpty() ? tr("Against all other reactions:")
                                           : tr("Against the rest of the class. Click to split."));
        });
}

void SuggestionPanel::consider(const Advice* advice) {
    if (advice && advice->id == document.currentId() && !advice->splits.empty()) {
        if (!resume_)
            resume_ = document.live().project();
        document.preview(withExplanation(document.project(), advice->id, {advice->splits}));
    } else if (resume_) {
        document.preview(*std::exchange(resume_, std::nullopt));
    }
}

void SuggestionPanel::take(const Advice& advice) {
    if (advice.id.isEmpty())
        return;
    document.setCurrent(advice.id);
    document.edit(tr("Split class"), withExplanation(document.project(), advice.id, {advice.splits}));
}

void SuggestionPanel::pickByEye() {
    document.edit(tr("Pick a class by eye"), withSplit(document.project(), document.currentId(),
                                                       {.property = Property::Picked, .rows = selectedInClass()}));
}

void SuggestionPanel::autoSplit() {
    if (document.current())
        document.jobs().run(
            {growJob, tr("Growing splits")},
            [analysis = document.analysis()](const Progress& progress) { return AutoSplit(analysis, 0, progress); },
            [this](const AutoSplit& grown) { AutoSplitDialog(document, grown, window()).exec(); });
}

} // namespace barrierlab
