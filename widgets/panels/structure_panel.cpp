#include "widgets/panels/structure_panel.h"

#include "widgets/controls/labels.h"
#include "widgets/scene/molecule_view.h"

#include <QButtonGroup>
#include <QToolButton>
#include <ranges>

namespace barrierlab {
namespace {

constexpr std::size_t mostOverlaid = 6;

std::pair<std::vector<Spatial>, QString> reactionsToShow(const Project& project, const std::vector<int>& rows,
                                                         const Progress& progress) {
    std::vector<Spatial> reactions;
    for (const int row : rows | std::views::take(10 * mostOverlaid))
        if (progress.check(); rows.size() > 1 && project.geometries->ofRow.contains(row))
            reactions.push_back(spatialOf(project, row));
    reactions = overlaid(std::move(reactions));
    reactions.resize(std::min(reactions.size(), mostOverlaid));
    if (reactions.size() > 1) {
        const QString caption =
            StructurePanel::tr("Transition states of %1 of the %2 selected, aligned on their reacting atoms.")
                .arg(reactions.size())
                .arg(rows.size());
        return {std::move(reactions), caption};
    }
    const Spatial one = spatialOf(project, rows[0]);
    return {{one},
            one.name + ": " + one.source +
                (rows.size() > 1 ? u' ' + StructurePanel::tr("An overlay needs transition states of one type.")
                                 : QString())};
}

} // namespace

StructurePanel::StructurePanel(Document& document, const QString& name)
    : Panel(document), view_(new MoleculeView), stages_(new QButtonGroup(this)), play_(new QToolButton),
      caption_(plainLabel("structureCaption")), measure_(plainLabel("measurement")) {
    setObjectName(name);
    view_->setObjectName("molecule");
    QHBoxLayout* tools = row({});
    tools->setSpacing(0);
    for (const QString& text : {tr("Reactant"), tr("TS"), tr("Product")}) {
        auto* stage = new QToolButton;
        stage->setText(text);
        stage->setObjectName(stageKeys[stages_->buttons().size()]);
        stage->setCheckable(true);
        stage->setAutoRaise(true);
        stages_->addButton(stage, static_cast<int>(stages_->buttons().size()));
        tools->addWidget(stage);
    }
    stages_->button(SaddleStage)->setChecked(true);
    stages_->button(SaddleStage)->setToolTip(tr("Transition state"));
    play_->setObjectName("play");
    play_->setText(tr("Play"));
    play_->setToolTip(tr("Move in straight lines from reactant to product and back; this is not the reaction path"));
    play_->setCheckable(true);
    tools->addStretch();
    tools->addWidget(play_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(3);
    layout->addLayout(tools);
    layout->addWidget(view_, 1);
    layout->addWidget(measure_);
    layout->addWidget(caption_);
    for (QLabel* label : {measure_, caption_}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    }
    setTone(*caption_, Tone::Muted);

    animation_.setKeyValues({{0.0, 0.0}, {0.1, 0.0}, {0.5, 2.0}, {0.6, 2.0}, {1.0, 0.0}});
    animation_.setDuration(4000);
    animation_.setLoopCount(-1);
    connect(&animation_, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& time) { showTime(time.toDouble()); });
    connect(play_, &QToolButton::toggled, this, [this](bool plays) {
        plays ? animation_.start() : animation_.stop();
        showTime(stages_->checkedId());
    });
    connect(stages_, &QButtonGroup::idClicked, this, [this](int stage) {
        play_->setChecked(false);
        showTime(stage);
    });
    connect(view_, &MoleculeView::measured, this, [this](const QString& text) {
        measure_->setText(text.isEmpty() ? tr("Lengths are in Å. Click atoms to measure.") : text);
    });
    refreshOn(&document, &Document::changed, &Document::currentChanged, &Document::selectionChanged);
}

StructurePanel::~StructurePanel() {
    document.jobs().cancel(objectName());
}

void StructurePanel::refresh() {
    std::vector<int> rows = document.selection();
    if (rows.empty() && document.current() && !document.current()->rows.empty())
        rows = {document.current()->rows[0]};
    const Project& project = document.project();
    if (const auto before = std::exchange(shown_, {rows, project.data, project.geometries}); before == shown_)
        return;
    if (rows.empty())
        return showReactions({}, tr("Click a point or a row to see its reaction."));
    document.jobs().run(
        {.kind = objectName(), .onFailure = [this](const QString& message) { showReactions({}, message); }},
        [project, rows](const Progress& progress) { return reactionsToShow(project, rows, progress); },
        [this](std::pair<std::vector<Spatial>, QString> found) {
            showReactions(std::move(found.first), found.second);
        });
}

void StructurePanel::showReactions(std::vector<Spatial> reactions, const QString& caption) {
    int frames = 0;
    for (int stage = 0; stage < stageKeys.size(); ++stage) {
        stages_->button(stage)->setEnabled(!reactions.empty() && !reactions[0].frames[stage].empty());
        frames += stages_->button(stage)->isEnabled();
    }
    for (const Stage stage : {SaddleStage, ReactantStage, ProductStage})
        if (!stages_->checkedButton()->isEnabled())
            stages_->button(stage)->setChecked(true);
    play_->setEnabled(frames > 1);
    play_->setChecked(play_->isChecked() && frames > 1);
    measure_->setVisible(reactions.size() == 1);
    caption_->setText(caption);
    view_->setReactions(std::move(reactions));
    showTime(stages_->checkedId());
}

void StructurePanel::showTime(double time) {
    view_->setTime(time);
    if (QAbstractButton* nearest = stages_->button(qRound(time)); nearest->isEnabled())
        nearest->setChecked(true);
}

void StructurePanel::hideEvent(QHideEvent* /*event*/) {
    play_->setChecked(false);
}

} // namespace barrierlab
