#include "widgets/panels/class_view.h"

#include "core/analysis/class_summary.h"
#include "core/figure/class_figures.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/sheet_view.h"
#include "widgets/plot/plot_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <ranges>

namespace barrierlab {
namespace {

const QString formsJob = QStringLiteral("forms");

} // namespace

ClassView::ClassView(Document& document)
    : Panel(document), axis_(new QComboBox), kind_(new QComboBox), form_(new QComboBox),
      confidence_(new QCheckBox(tr("Confidence"))), prediction_(new QCheckBox(tr("Prediction"))),
      caveat_(new OneLine("caveat")), formWords_(plainLabel("formWords")), plot_(linkedPlot("classPlot")),
      lines_(new SheetView("lines")), forms_(new SheetView("forms")) {
    axis_->setObjectName("axis");
    axis_->setAccessibleName(tr("x axis"));
    axis_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    axis_->setMinimumContentsLength(22);
    kind_->setObjectName("plotKind");
    kind_->setAccessibleName(tr("Plot"));
    kind_->addItems({tr("Barriers"), tr("Residuals")});
    form_->setObjectName("form");
    form_->setAccessibleName(tr("Form of the fit"));
    form_->setToolTip(tr("Other forms are drawn, and compared with the straight line by held-out error"));
    for (const Form form : allForms)
        form_->addItem(formName(form));
    formWords_->setFixedHeight(2 * fontMetrics().lineSpacing());
    formWords_->setAlignment(Qt::AlignTop); // What does not fit is in its tooltip.
    forms_->setVisibleRows(allForms.size());
    forms_->sheetModel().textColumns = {0, 4};
    prediction_->setToolTip(tr("The band that should hold 95% of new reactions"));
    byPattern_ = button("byPattern", {}, this, [this] {
        this->document.edit(tr("Divide by pattern"),
                            withSplit(this->document.project(), this->document.currentId(), {Property::Pattern}));
    });
    byPattern_->setToolTip(tr(
        "These reactions break and form the same bonds, but the bonds join up, or change order, in different ways."));
    lines_->setVisibleRows(3);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(4);
    layout->addLayout(row(
        {kind_, new QLabel(tr("against")), axis_, nullptr, new QLabel(tr("95% bands:")), confidence_, prediction_}));
    layout->addWidget(plot_, 1);
    auto* notes = new QHBoxLayout;
    notes->addWidget(form_);
    notes->addWidget(caveat_, 1);
    notes->addWidget(formWords_, 1);
    notes->addWidget(byPattern_);
    layout->addLayout(notes);
    layout->addWidget(lines_);
    layout->addWidget(forms_);
    forms_->hide();
    formWords_->hide();

    refreshOn(&document, &Document::liveChanged, &Document::currentChanged);
    connect(plot_, &PlotView::exportAsked, this, &ClassView::askForFigure);
    refreshOn(kind_, &QComboBox::currentIndexChanged);
    refreshOn(form_, &QComboBox::currentIndexChanged);
    connect(forms_, &SheetView::clicked, this,
            [this](const QModelIndex& index) { form_->setCurrentIndex(index.row()); });
    for (QCheckBox* band : {confidence_, prediction_}) {
        band->setChecked(true);
        refreshOn(band, &QCheckBox::toggled);
    }
    connect(&document, &Document::changed, this, &ClassView::listAxes);
    connect(&document, &Document::changed, this, &ClassView::explainFigures);
    connect(axis_, &QComboBox::activated, this, [this] {
        Project project = this->document.project();
        project.axis = axis_->currentData() == project.roles.energy ? QString() : axis_->currentData().toString();
        this->document.edit(tr("Change x axis"), project);
    });
}

void ClassView::listAxes() {
    const Project& project = document.project();
    axis_->clear();
    if (project.roles.energy.isEmpty())
        axis_->addItem(tr("nothing (their spread)"), QString());
    for (const QString& name : project.data->table.numericColumns())
        if (name != project.roles.barrier && (name != project.roles.id || name == project.xColumn()))
            axis_->addItem(unitIn(name) ? headerIn(name, unitName(project.unit())) : name, name);
    axis_->setCurrentIndex(std::max(0, axis_->findData(project.xColumn())));
}

void ClassView::explainFigures() {
    const bool level = document.project().xColumn().isEmpty();
    confidence_->setToolTip(level ? tr("The band that holds the true mean with 95% confidence")
                                  : tr("The band that holds the true line with 95% confidence"));
    QStringList& tips = lines_->sheetModel().tips = {{}, tr("Reactions that are kept"), tr("With its standard error")};
    if (level)
        tips << tr("The standard deviation of the barriers") << tr("The lowest and the highest barrier")
             << tr("Each reaction is predicted by the mean of the others. This is the figure to trust.")
             << tr("The RMSE on the points that gave the mean. Any split lowers it.");
    else
        tips << tr("With its standard error") << tr("The fraction of the variance that the line explains")
             << tr("Each reaction is predicted by a line fitted without it. This is the figure to trust.")
             << tr("The RMSE on the points that the line was fitted to. Any split lowers it.");
    tips << tr("The held-out RMSE with the excluded reactions put back");
}

std::vector<PlotSpec> ClassView::plots() const {
    const bool residuals = kind_->currentIndex() == 1, straight = residuals || !form_->isVisible();
    PlotSpec plot{.kind = residuals ? "residuals" : "class",
                  .variant = straight ? QString() : formKey(allForms[form_->currentIndex()]),
                  .confidence = confidence_->isChecked()};
    if (constexpr std::size_t mostPinnedUnasked = 3; document.selection().size() <= mostPinnedUnasked)
        for (const int row : document.selection())
            plot.pins[row];
    return {plot_->zoomed(plot)};
}

void ClassView::showCaveat(const Analysis& analysis, const ReactionClass& one) {
    QStringList doubts;
    if (analysis.project().axis != analysis.scored().project().axis)
        doubts << tr("No credit: this axis is not an input (see Data > Columns), so the dataset's RMSE ignores it.");
    for (const ReactionClass* part : finestParts(one) | std::views::take(8))
        if (const QString doubt = caveat(part->fit(), analysis.seen()); !doubt.isEmpty())
            doubts << (part == &one ? doubt : tr("\"%1\": %2").arg(analysis.shown().name(*part), doubt));
    caveat_->show(
        !doubts.isEmpty() ? doubts.join(u' ')
        : !analysis.seen().xName.isEmpty()
            ? tr("Click or drag to select. Scroll to zoom, right-drag to pan, double-click to reset.")
        : axis_->count() > 1
            ? tr("No reaction energy, so the mean predicts. Choose a column above to fit lines.")
            : tr("No reaction energy, so the mean predicts. The swarm is widest where barriers are commonest."));
    setTone(*caveat_, doubts.isEmpty() ? Tone::Muted : Tone::Doubtful);
}

void ClassView::showFigure(Figure figure, const Analysis& analysis, const ClassId& id) {
    const Project& project = analysis.project();
    const decltype(framed_) frame(id, project.xColumn(), project.roles.barrier, kind_->currentIndex(),
                                  project.data.get(), project.unit());
    plot_->setFigure(std::move(figure),
                     std::exchange(framed_, frame) == frame ? PlotView::Zoom::Keep : PlotView::Zoom::Reset);
}

void ClassView::showForm(const Analysis& analysis, const ClassId& id, Form form) {
    document.jobs().run(
        {.kind = formsJob},
        [analysis, id](const Progress& progress) {
            return compareForms(analysis.shown(), *analysis.shown().find(id), progress);
        },
        [this, analysis, id, form](const FormComparison& all) {
            const ReactionClass& one = *analysis.shown().find(id);
            showFigure(formFigure(analysis.shown(), one, all, form), analysis, id);
            forms_->setSheet(formTable(all, analysis.seen()));
            forms_->selectRow(static_cast<int>(form));
            formWords_->setText(describeForm(all, form, analysis.seen()));
            formWords_->setToolTip(plainTip(formWords_->text()));
            setTone(*formWords_, all.of(form).obstacle.isEmpty() ? Tone::Plain : Tone::Doubtful);
        });
}

void ClassView::refresh() {
    const Analysis& analysis = document.live();
    const ReactionClass* one = analysis.shown().find(document.currentId());
    const bool residuals = kind_->currentIndex() == 1;
    const bool level = analysis.seen().xName.isEmpty();
    const Form form = residuals || level || !one ? Form::Straight : allForms[form_->currentIndex()];
    const bool straight = form == Form::Straight;
    document.jobs().cancel(formsJob);
    form_->setEnabled(!residuals);
    form_->setVisible(!level);
    confidence_->setEnabled(!residuals && straight);
    prediction_->setEnabled(!residuals && straight);
    lines_->setVisible(straight);
    caveat_->setVisible(straight);
    forms_->setVisible(!straight);
    formWords_->setVisible(!straight);
    const int patterns = document.current() && document.current()->parts.empty()
                             ? commonPatterns(document.project(), *document.current())
                             : 0;
    byPattern_->setVisible(patterns > 1 && straight);
    byPattern_->setText(tr("Mixes %1 patterns: divide").arg(patterns));
    if (!one) {
        plot_->setFigure({.placeholder = tr("Open a table of reactions with File > Open, or drop one here.")});
        return lines_->setSheet({});
    }
    if (!straight)
        return showForm(analysis, one->id, form);
    showFigure(residuals ? residualFigure(analysis.shown(), *one)
                         : classFigure(analysis.shown(), *one, {confidence_->isChecked(), prediction_->isChecked()}),
               analysis, one->id);
    lines_->setSheet(lineTable(analysis.shown(), *one));
    showCaveat(analysis, *one);
}

} // namespace barrierlab
