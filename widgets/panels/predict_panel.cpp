#include "widgets/panels/predict_panel.h"

#include "core/base/text.h"
#include "core/compute/new_inputs.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/neighbour_strip.h"
#include "widgets/controls/reaction_cell.h"
#include "widgets/controls/reading_choice.h"
#include "widgets/controls/sheet_view.h"

#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QShortcut>
#include <ranges>

namespace barrierlab {
namespace {

const QString predictJob = QStringLiteral("predict");

QDoubleSpinBox* quantityBox(const QString& name, double value, int decimals, double most, const QString& unit) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setDecimals(decimals);
    box->setRange(std::pow(10, -decimals), most);
    box->setValue(value);
    box->setSuffix(u' ' + unit);
    return box;
}

} // namespace

PredictPanel::PredictPanel(Document& document, Drawings& drawings)
    : Panel(document), input_(new QPlainTextEdit),
      kelvin_(quantityBox("temperature", Conditions().kelvin, 2, 5000, "K")),
      molar_(quantityBox("concentration", Conditions().molar, 6, 100, "M")), conditions_(new QWidget),
      summary_(plainLabel("predictSummary")), chosen_(plainLabel("chosenForecast")), view_(new QTableView),
      model_(new SheetModel(this)), nearest_(new NeighbourStrip) {
    input_->setObjectName("newReactions");
    input_->setAccessibleName(tr("New reactions"));
    input_->setLineWrapMode(QPlainTextEdit::NoWrap);
    input_->setTabChangesFocus(true);
    input_->setFixedHeight(4 * fontMetrics().lineSpacing() + 8);
    view_->setObjectName("forecasts");
    view_->setAccessibleName(tr("Predictions"));
    kelvin_->setAccessibleName(tr("Temperature"));
    molar_->setAccessibleName(tr("Concentration"));
    view_->setModel(model_);
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    showReactionsIn(*view_, drawings, [this](int at) {
        return forecasts_->classes.project().data->structures[forecasts_->rows[at].row].reaction;
    });
    conditions_->setLayout(
        row({new QLabel(tr("Rates (standard state 1 M) at")), kelvin_, new QLabel(tr("and half-lives from")), molar_}));
    conditions_->layout()->setContentsMargins({});

    QPushButton* run = button("predict", tr("&Predict"), this, [this] {
        predict([text = input_->toPlainText(), project = this->document.analysis().scored().project()] {
            return parsePasted(text, project);
        });
    });
    run->setEnabled(false);
    QPushButton* open = button("openNew", tr("Open a file…"), this, [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Reactions to predict"), {},
                                                          tr("Tables (%1);;All files (*)").arg(tablePatterns));
        if (!path.isEmpty())
            runReading(
                this->document.jobs(), {predictJob, tr("Reading")}, this, {{path}},
                [](const std::vector<Origin>& file, const Progress& progress) {
                    return readTable(file[0], progress).table;
                },
                [this](Table table) { predict([table = std::move(table)] { return table; }); });
    });
    export_ = button("exportForecasts", tr("Export as CSV…"), this, [this] {
        askAndExportSheet(this, [this] { return forecastSheet(*forecasts_, conditions()); }, "predicted");
    });
    compute_ =
        button("computeNew", tr("Compute energies"), this, [this] { predict(std::exchange(lastRead_, {}), true); });
    compute_->setToolTip(tr("With GFN2-xTB. The models are then trained on energies of that level too."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->setSpacing(4);
    layout->addWidget(input_);
    layout->addLayout(row({run, open, export_, compute_, nullptr, conditions_}));
    layout->addWidget(summary_);
    layout->addWidget(view_, 1);
    layout->addWidget(chosen_);
    layout->addWidget(nearest_);

    refreshOn(&document, &Document::changed);
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_Return), input_, run, &QPushButton::click, Qt::WidgetShortcut);
    connect(input_, &QPlainTextEdit::textChanged, run,
            [this, run] { run->setEnabled(!input_->document()->isEmpty()); });
    for (const QDoubleSpinBox* box : {kelvin_, molar_})
        connect(box, &QDoubleSpinBox::valueChanged, this, &PredictPanel::showForecasts);
    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &PredictPanel::showNearest);
    connect(&document, &Document::opened, this, [this] {
        this->document.jobs().cancel(predictJob);
        forecasts_.reset();
        failure_.clear();
        showForecasts();
    });
    showForecasts();
}

Conditions PredictPanel::conditions() const {
    return {kelvin_->value(), molar_->value()};
}

void PredictPanel::predict(const std::function<Table()>& read, bool computes) {
    lastRead_ = computes ? nullptr : read;
    const auto show = [this, project = document.analysis().scored().project()](std::optional<Forecasts> result,
                                                                               const QString& failure) {
        model_->setSheet({});
        forecasts_ = std::move(result);
        trainedOn_ = project;
        failure_ = failure;
        showForecasts();
        fitReactionColumns(*view_);
        const int spare = view_->viewport()->width() - view_->horizontalHeader()->length();
        view_->setColumnWidth(1, std::max(view_->columnWidth(1) + spare,
                                          std::min(view_->columnWidth(1), 18 * fontMetrics().averageCharWidth())));
        view_->selectRow(0);
    };
    document.jobs().run(
        {.kind = predictJob,
         .label = computes ? tr("Computing energies") : tr("Predicting"),
         .onFailure = [show](const QString& message) { show(std::nullopt, message); }},
        [analysis = document.analysis(), read, computes](const Progress& progress) {
            std::vector<ModelKind> models = usualModels(analysis.scored().project());
            std::erase(models, ModelKind::Mean);
            std::ranges::stable_partition(models, usesKernel);
            if (!computes)
                return forecast(analysis.scored(), read(), models, 0, progress);
            ResultStore store(cacheFor(analysis.project()));
            OnOneLevel both = withComputedInputs(analysis.project(), read(), store, progress.part(0, 0.9));
            Forecasts all =
                forecast(Analysis(both.project).scored(), std::move(both.table), models, 0, progress.part(0.9, 1));
            all.notes.prepend(both.note);
            return all;
        },
        [show](Forecasts result) { show(std::move(result), {}); });
}

void PredictPanel::showForecasts() {
    Sheet sheet = forecasts_ ? forecastTable(*forecasts_, conditions()) : Sheet();
    model_->textColumns = {0, 1, static_cast<int>(sheet.header.size()) - 1};
    model_->setSheet(std::move(sheet));
    showNearest();
    invalidate();
}

void PredictPanel::showNearest() {
    const int at = view_->currentIndex().row();
    chosen_->clear();
    if (!forecasts_ || at < 0)
        return nearest_->hide();
    std::vector<int> rows;
    std::ranges::transform(forecasts_->rows[at].nearest, std::back_inserter(rows), &NearRow::row);
    nearest_->showRows(tr("Nearest training reactions"), forecasts_->classes, rows);
    chosen_->setText(describeForecast(*forecasts_, at));
    setTone(*chosen_, forecasts_->rows[at].warnings.isEmpty() ? Tone::Plain : Tone::Doubtful);
}

void PredictPanel::refresh() {
    const Project& project = document.analysis().scored().project();
    input_->setPlaceholderText(tr("Paste new reactions, one on each line as: %1\nor paste a table with a header.")
                                   .arg(inputColumns(project).join(QStringLiteral(" | "))));
    const bool rates = document.analysis().seen().quantity == Quantity::FreeEnergy,
               stale = forecasts_ && trainedOn_ != project;
    conditions_->setVisible(rates);
    export_->setEnabled(forecasts_.has_value());
    compute_->setVisible(lastRead_ && canComputeInputs(project) &&
                         (forecasts_ ? lacksEnergies(*forecasts_) : !failure_.isEmpty()));
    QStringList sentences;
    if (stale)
        sentences << tr("Out of date: the project has changed since this prediction.");
    if (forecasts_) {
        sentences << summariseForecasts(*forecasts_) << forecasts_->notes;
        for (const Problem& problem : forecasts_->table.malformed | std::views::take(2))
            sentences << tr("Line %1: %2").arg(QString::number(problem.line), problem.message);
    } else {
        sentences << (failure_.isEmpty()
                          ? tr("Paste reactions above, or open a file of them, to predict their barriers.")
                          : failure_);
        if (!rates && failure_.isEmpty())
            sentences << tr("Rates appear if Data > Columns says that the barrier is a free energy.");
    }
    summary_->setText(sentences.join(u' '));
    setTone(*summary_, !failure_.isEmpty() ? Tone::Bad : stale ? Tone::Doubtful : Tone::Muted);
}

} // namespace barrierlab
