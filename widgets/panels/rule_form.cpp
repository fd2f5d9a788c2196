#include "widgets/panels/rule_form.h"

#include "core/analysis/partition.h"
#include "core/analysis/rule_words.h"
#include "core/base/text.h"
#include "core/project/rule_text.h"
#include "widgets/controls/panel.h"
#include "widgets/controls/pattern_box.h"
#include "widgets/plot/plot_view.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <ranges>

namespace barrierlab {
namespace {

QWidget* group(std::initializer_list<QLayout*> rows) {
    auto* widget = new QWidget;
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QLayout* one : rows)
        layout->addLayout(one);
    return widget;
}

bool sameSubject(const Rule& a, const Rule& b) {
    return a.property == b.property && a.column == b.column && a.fact == b.fact;
}

std::optional<Rule> inShownUnit(const Project& project, std::optional<Rule> rule) {
    if (const double factor = rule ? project.scaleOf(*rule).factor : 1; factor != 1)
        for (double& cut : rule->cuts)
            cut = QString::number(cut * factor, 'g', 6).toDouble();
    return rule;
}

} // namespace

RuleForm::RuleForm()
    : subject_(narrowCombo("splitBy")), pattern_(patternBox("pattern")), value_(narrowCombo("value")),
      cuts_(new QLineEdit), eachValue_(new QCheckBox(tr("Each value"))),
      atReactingAtoms_(new QCheckBox(tr("At a reacting atom"))), inProducts_(new QCheckBox(tr("In the products"))),
      plot_(new PlotView), unit_(new QLabel) {
    cuts_->setObjectName("cuts");
    subject_->setAccessibleName(tr("Split by"));
    value_->setAccessibleName(tr("Value"));
    cuts_->setAccessibleName(tr("Thresholds"));
    cuts_->setToolTip(tr("One threshold, or several with spaces between them for a many-way split"));
    eachValue_->setObjectName("eachValue");
    eachValue_->setToolTip(tr("Make a part for each distinct value"));
    atReactingAtoms_->setObjectName("atReactingAtoms");
    plot_->setObjectName("histogram");
    plot_->setFixedHeight(110);
    const auto labelled = [](const QString& text, QWidget* field) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        QHBoxLayout* layout = row({label});
        layout->addWidget(field, 1);
        return layout;
    };
    QHBoxLayout* cutsRow = labelled(tr("&up to"), cuts_);
    cutsRow->addWidget(unit_);
    cutsRow->addWidget(eachValue_);
    numbers_ = group({row({plot_}), cutsRow});
    search_ = group({row({pattern_}), row({atReactingAtoms_, inProducts_})});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(labelled(tr("&by"), subject_));
    for (QWidget* part : std::initializer_list<QWidget*>{numbers_, search_, value_})
        layout->addWidget(part);

    connect(subject_, &QComboBox::activated, this, &RuleForm::chooseSubject);
    connect(plot_, &PlotView::thresholdMoved, this, &RuleForm::dragCut);
    connect(plot_, &PlotView::thresholdReleased, this, [this] {
        dragging_ = false;
        if (!rule_)
            return;
        showCuts();
        Q_EMIT confirmed();
    });
    connect(plot_, &PlotView::exportAsked, this, &RuleForm::exportAsked);
    connect(plot_, &PlotView::thresholdCancelled, this, &RuleForm::cancelled);
    connect(cuts_, &QLineEdit::textEdited, this, &RuleForm::typeCuts);
    connect(eachValue_, &QCheckBox::clicked, this, [this](bool each) {
        rule_->cuts = each ? std::vector<double>() : std::vector{histogram_.naturalCut()};
        rule_->value.clear();
        showCuts();
        Q_EMIT edited();
    });
    connect(value_, &QComboBox::activated, this, [this] {
        rule_->value = value_->currentData().toString();
        Q_EMIT edited();
    });
    connect(pattern_, &QComboBox::currentTextChanged, this, &RuleForm::readSearch);
    for (const QCheckBox* box : {atReactingAtoms_, inProducts_})
        connect(box, &QCheckBox::clicked, this, &RuleForm::readSearch);
    for (const QLineEdit* field : {cuts_, pattern_->lineEdit()})
        connect(field, &QLineEdit::returnPressed, this, &RuleForm::confirmed);
}

std::optional<Rule> RuleForm::rule() const {
    if (!rule_ || (rule_->property == Property::Substructure && rule_->search.pattern.isEmpty()))
        return std::nullopt;
    if (rule_ == inShownUnit(project_, given_)) // Converting back could change its last digit.
        return given_;
    Rule rule = *rule_;
    for (double& cut : rule.cuts)
        cut /= project_.scaleOf(rule).factor;
    return rule;
}

void RuleForm::setClass(const Project& project, std::vector<int> rows, const std::optional<Rule>& rule) {
    project_ = project;
    rows_ = std::move(rows);
    given_ = rule;
    rule_ = inShownUnit(project, rule);
    dragging_ = false;
    listSubjects();
    showRule();
}

void RuleForm::listSubjects() {
    subjects_ = {{Property::RingOpened},     {Property::Strain},       {Property::RingFormed}, {Property::ReactingRing},
                 {Property::TransitionRing}, {Property::Substructure}, {Property::Pattern}};
    if (project_.roles.reaction.isEmpty())
        subjects_.clear();
    for (const Column& column : project_.data->table.columns)
        if (column.name != project_.roles.reaction)
            subjects_.push_back({.property = Property::Column, .column = column.name});
    const auto current = [&] {
        return std::ranges::find_if(subjects_, [&](const Rule& subject) { return sameSubject(subject, *rule_); });
    };
    if (rule_ && current() == subjects_.end())
        subjects_.push_back(*rule_);
    subject_->clear();
    subject_->addItem(tr("Choose a rule…"));
    for (const Rule& subject : subjects_)
        subject_->addItem(subject.property == Property::Column ? tr("Column: %1").arg(subject.column)
                                                               : describeProperty(subject));
    subject_->setCurrentIndex(rule_ ? 1 + static_cast<int>(current() - subjects_.begin()) : 0);
}

void RuleForm::chooseSubject(int choice) {
    if (choice == 0)
        return Q_EMIT cancelled();
    rule_ = subjects_[choice - 1];
    if (isNumeric(*project_.data, *rule_))
        rule_->cuts = {RuleHistogram(project_, *rule_, rows_).naturalCut()};
    showRule();
    if (rule_->property == Property::Substructure)
        pattern_->setFocus();
    Q_EMIT edited();
}

void RuleForm::showRule() {
    const bool numeric = rule_ && isNumeric(*project_.data, *rule_),
               searches = rule_ && rule_->property == Property::Substructure;
    numbers_->setVisible(numeric);
    search_->setVisible(searches);
    value_->setVisible(rule_ && !numeric && !searches && rule_->property != Property::Picked);
    if (numeric) {
        unit_->setText(project_.scaleOf(*rule_).unit);
        histogram_ = RuleHistogram(project_, *rule_, rows_);
        showCuts();
    } else if (searches) {
        const QSignalBlocker quiet(pattern_);
        showPattern(*pattern_, rule_->search.pattern);
        atReactingAtoms_->setChecked(rule_->search.atReactingAtoms);
        inProducts_->setChecked(rule_->search.side == Products);
    } else if (rule_) {
        value_->clear();
        value_->addItem(tr("A part for each"));
        const std::vector<Part> parts =
            partition(project_, {.property = rule_->property, .column = rule_->column}, rows_);
        for (const Part& part : parts | std::views::take(50))
            if (!part.key.isEmpty())
                value_->addItem(tr("%1, or not").arg(part.description), part.key);
        value_->setCurrentIndex(std::max(0, value_->findData(rule_->value.toCaseFolded())));
    }
}

void RuleForm::showCuts() {
    const std::vector<double>& cuts = rule_->cuts;
    activeCut_ = activeCut_ < cuts.size() ? activeCut_ : 0;
    plot_->setFigure(histogram_.figure(cuts));
    plot_->setThreshold(cuts.empty() || histogram_.values().size() < 2
                            ? std::nullopt
                            : std::optional(histogram_.positionOf(cuts[activeCut_])));
    eachValue_->setChecked(cuts.empty());
    cuts_->setEnabled(!cuts.empty());
    if (!cuts_->isModified() || !cuts_->hasFocus())
        cuts_->setText(spellCuts(*rule_).join(u' '));
}

void RuleForm::dragCut(double position) {
    if (!rule_ || rule_->cuts.empty()) // An undo can take the rule away in the middle of a drag.
        return;
    std::vector<double> cuts = rule_->cuts;
    if (!std::exchange(dragging_, true))
        activeCut_ = std::ranges::min_element(
                         cuts, {}, [&](double cut) { return std::abs(histogram_.positionOf(cut) - position); }) -
                     cuts.begin();
    // A key nudges the handle by less than the width of a bar, and should still move the cut.
    cuts[activeCut_] =
        plot_->dragging() ? histogram_.cutAt(position) : histogram_.cutBeyond(cuts[activeCut_], position);
    if (cuts == rule_->cuts || std::ranges::adjacent_find(cuts, std::greater_equal()) != cuts.end())
        return;
    rule_->cuts = std::move(cuts);
    cuts_->setModified(false);
    showCuts();
    Q_EMIT edited();
}

void RuleForm::typeCuts() {
    try {
        static const QRegularExpression gap(QStringLiteral(R"(,?[\s;]+)"));
        QStringList items = cuts_->text().split(gap, Qt::SkipEmptyParts);
        // Ring sizes are whole, so a comma parts them; anywhere else it is a decimal comma.
        rule_->cuts = parseCuts(isRingSize(rule_->property) ? items.join(u',').split(u',', Qt::SkipEmptyParts)
                                                            : items.replaceInStrings(",", "."));
    } catch (const Error& error) {
        return Q_EMIT refused(error.message());
    }
    if (isRingSize(rule_->property))
        std::ranges::transform(rule_->cuts, rule_->cuts.begin(), [](double cut) { return std::floor(cut); });
    showCuts();
    Q_EMIT edited();
}

void RuleForm::readSearch() {
    rule_->search = {patternIn(*pattern_), inProducts_->isChecked() ? Products : Reactants,
                     atReactingAtoms_->isChecked()};
    Q_EMIT edited();
}

} // namespace barrierlab
