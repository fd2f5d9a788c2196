#include "widgets/figures/plot_form.h"

#include "core/base/text.h"
#include "core/figure/plot_kinds.h"
#include "core/io/numbers.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/panel.h"
#include "widgets/controls/pattern_box.h"
#include "widgets/controls/settings_bar.h"
#include "widgets/plot/theme.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>
#include <ranges>

namespace barrierlab {
namespace {

QLineEdit* field(const QString& name, const QString& placeholder) {
    auto* made = new QLineEdit;
    made->setObjectName(name);
    made->setPlaceholderText(placeholder);
    return made;
}

/// What the user is typing stays as it is.
void showText(QLineEdit& field, const QString& text) {
    if (!field.hasFocus() || !field.isModified()) {
        field.setText(text);
        field.setCursorPosition(0);
    }
}

std::optional<double> numberIn(const QLineEdit& field) {
    const double value = parseNumber(field.text().replace(u',', u'.'));
    return known(value) ? std::optional(value) : std::nullopt;
}

std::optional<QString> unless(const QString& own, const QString& typed) {
    return typed == own ? std::nullopt : std::optional(typed);
}

} // namespace

PlotForm::PlotForm(const Classes& classes)
    : project_(classes.project()), form_(new QFormLayout(this)), kind_(narrowCombo("figureKind")),
      subject_(narrowCombo("figureClass")), variant_(narrowCombo("figureVariant")),
      typed_(field("figureRule", tr("The class's own"))), title_(field("figureTitle", tr("None"))),
      count_(new QSpinBox), settings_(new SettingsBar(Qt::Vertical)), colours_(new QHBoxLayout),
      unpin_(button("unpin", tr("Remove pins"), this, [this] { change([this] { spec_.pins.clear(); }); })) {
    for (const PlotKind& kind : plotKinds())
        kind_->addItem(kind.name, kind.key);
    for (const ReactionClass* root : classes.roots())
        listClasses(classes, *root);
    count_->setRange(1, mostPlots);
    unpin_->setAutoDefault(false);
    form_->setContentsMargins({});
    form_->setVerticalSpacing(4);
    form_->addRow(tr("&Kind"), kind_);
    form_->addRow(tr("Class"), subject_);
    form_->addRow(QStringLiteral(" "), variant_);
    form_->addRow(tr("Rule"), typed_);
    form_->addRow(tr("Classes"), count_);
    form_->addRow(settings_);
    form_->addRow(tr("&Title"), title_);
    addAxis(axes_[0], "x", tr("x title"), tr("x range"));
    addAxis(axes_[1], "y", tr("y title"), tr("y range"));
    form_->addRow(tr("Colours"), colours_);
    for (const auto& [name, text, member, needs] :
         std::initializer_list<std::tuple<const char*, QString, bool PlotSpec::*, int>>{
             {"showLegend", tr("Legend"), &PlotSpec::legend, 0},
             {"showScheme", tr("Scheme of the type"), &PlotSpec::scheme, PlotKind::Scheme},
             {"showConfidence", tr("95% confidence band"), &PlotSpec::confidence, PlotKind::Bands},
             {"showPrediction", tr("95% prediction band"), &PlotSpec::prediction, PlotKind::Bands},
             {"showIntervals", tr("95% intervals"), &PlotSpec::intervals, PlotKind::Intervals}}) {
        QCheckBox* box = switches_.emplace_back(new QCheckBox(text), member, needs).box;
        box->setObjectName(name);
        form_->addRow(needs == 0 ? tr("Show") : QString(), box);
        connect(box, &QCheckBox::clicked, this, [this, member](bool shown) { change([&] { spec_.*member = shown; }); });
    }
    form_->addRow(QString(), unpin_);

    // Edits of titles and places belong to what was plotted.
    connect(kind_, &QComboBox::activated, this, [this] {
        if (const QString kind = kind_->currentData().toString(); kind != spec_.kind)
            change([&] { spec_ = {.kind = kind, .subject = spec_.subject}; });
    });
    connect(subject_, &QComboBox::activated, this, [this](int choice) {
        if (subjects_[choice] != spec_.subject)
            change([&] { spec_ = {.kind = spec_.kind, .subject = subjects_[choice], .variant = spec_.variant}; });
    });
    connect(variant_, &QComboBox::activated, this,
            [this] { change([this] { spec_.variant = variant_->currentData().toString(); }); });
    connect(typed_, &QLineEdit::textEdited, this,
            [this] { change([this] { spec_.variant = typed_->text().trimmed(); }); });
    connect(settings_, &SettingsBar::edited, this,
            [this](const Settings& chosen) { change([&] { spec_.settings = chosen; }); });
    connect(count_, &QSpinBox::valueChanged, this, [this](int count) {
        if (count != spec_.count)
            change([&] { spec_.count = count; });
    });
    connect(title_, &QLineEdit::textEdited, this, [this] {
        change([this] {
            spec_.title = unless(ownTitle_, title_->text());
            spec_.titleBasis.reset();
        });
    });
}

void PlotForm::listClasses(const Classes& classes, const ReactionClass& one) {
    subjects_.push_back(one.id);
    subject_->addItem(QString(2 * (one.id.size() - 1), u' ') +
                      tr("%1 (%2)").arg(classes.name(one), QString::number(one.rows.size())));
    for (const ReactionClass& part : one.parts)
        listClasses(classes, part);
}

void PlotForm::addAxis(AxisFields& axis, const QString& key, const QString& titleLabel, const QString& rangeLabel) {
    axis.title = field(key + "Title", tr("None"));
    axis.low = field(key + "Low", tr("automatic"));
    axis.high = field(key + "High", tr("automatic"));
    axis.low->setAccessibleName(tr("Start of the %1").arg(rangeLabel));
    axis.high->setAccessibleName(tr("End of the %1").arg(rangeLabel));
    form_->addRow(titleLabel, axis.title);
    form_->addRow(rangeLabel, row({axis.low, new QLabel(tr(" to ")), axis.high}));
    for (const QLineEdit* part : {axis.title, axis.low, axis.high})
        connect(part, &QLineEdit::textEdited, this, [this, &axis] {
            change([&] {
                spec_.*axis.spec = {unless(axis.ownTitle, axis.title->text()), numberIn(*axis.low),
                                    numberIn(*axis.high), axis.ownTitle};
            });
        });
}

void PlotForm::change(const std::function<void()>& edit) {
    edit();
    Q_EMIT edited(PlotSpec(spec_));
}

void PlotForm::showAxis(AxisFields& axis, const Axis* own) {
    AxisSpec spec = spec_.*axis.spec;
    axis.ownTitle = own ? own->title.plain() : spec.basis.value_or(QString());
    if (!spec.holdsFor(axis.ownTitle))
        spec = {};
    showText(*axis.title, spec.title.value_or(axis.ownTitle));
    showText(*axis.low, spec.low ? shownBriefly(*spec.low) : QString());
    showText(*axis.high, spec.high ? shownBriefly(*spec.high) : QString());
    for (QLineEdit* part : {axis.title, axis.low, axis.high})
        part->setEnabled(own || spec.basis);
}

void PlotForm::showColours(const std::map<int, QString>& series) {
    while (const std::unique_ptr<QLayoutItem> item{colours_->takeAt(0)})
        if (item->widget())
            item->widget()->deleteLater();
    const Theme theme{Qt::white, Qt::black, {}, true, spec_.colours};
    for (const auto& [style, name] :
         series | std::views::filter([](const auto& one) { return one.first != neutral; }) | std::views::take(7)) {
        auto* swatch = new QToolButton;
        QPixmap patch(14, 14);
        patch.fill(theme.colour(style));
        swatch->setIcon(patch);
        swatch->setObjectName(QStringLiteral("colour%1").arg(style));
        swatch->setAccessibleName(tr("Colour of %1").arg(name));
        swatch->setToolTip(plainTip(name));
        connect(
            swatch, &QToolButton::clicked, this,
            [this, style, before = theme.colour(style)] {
                if (const QColor chosen = QColorDialog::getColor(before, this); chosen.isValid())
                    change([&] { spec_.colours[style] = chosen.name(); });
            },
            Qt::QueuedConnection); // A new proof may replace the button while the dialog is open.
        colours_->addWidget(swatch);
    }
    colours_->addStretch();
}

void PlotForm::showPlot(const PlotSpec& spec, const PagePlot* drawn) {
    spec_ = spec;
    kind_->setCurrentIndex(kind_->findData(spec.kind));
    const PlotKind kind = plotKinds()[std::max(0, kind_->currentIndex())];
    const auto uses = [&](int part) { return (kind.uses & part) == part; };
    const auto subject = std::ranges::find(subjects_, spec.subject);
    subject_->setCurrentIndex(subject == subjects_.end() ? -1 : static_cast<int>(subject - subjects_.begin()));
    variant_->clear();
    for (const auto& [key, name] : kind.variants)
        variant_->addItem(name, key);
    if (variant_->findData(spec.variant) < 0 && !spec.variant.isEmpty())
        variant_->addItem(spec.variant, spec.variant);
    variant_->setCurrentIndex(std::max(0, variant_->findData(spec.variant)));
    static_cast<QLabel*>(form_->labelForField(variant_))->setText(kind.variantName);
    showText(*typed_, spec.variant);
    count_->setValue(spec.count);
    const Settings usual = studyNamed(spec.kind).value_or(Study()).usual;
    settings_->showSettings(project_, usual, spec.settings);
    form_->setRowVisible(settings_, !usual.empty());
    ownTitle_ = drawn ? drawn->ownTitle.plain() : ownTitle_;
    showText(*title_, spec.titleBasis && spec.titleBasis != ownTitle_ ? ownTitle_ : spec.title.value_or(ownTitle_));
    showAxis(axes_[0], drawn ? &drawn->ownX : nullptr);
    showAxis(axes_[1], drawn ? &drawn->ownY : nullptr);
    if (drawn)
        showColours(drawn->figure.series);
    for (const auto& [box, member, needs] : switches_) {
        box->setChecked(spec.*member);
        form_->setRowVisible(box, uses(needs));
    }
    form_->setRowVisible(subject_, uses(PlotKind::Subject));
    form_->setRowVisible(variant_, !kind.variants.empty());
    form_->setRowVisible(typed_, uses(PlotKind::Typed));
    form_->setRowVisible(count_, uses(PlotKind::Count));
    form_->setRowVisible(title_, !uses(PlotKind::Several));
    form_->setRowVisible(unpin_, !spec.pins.empty());
}

} // namespace barrierlab
