#include "widgets/panels/reaction_table.h"

#include "core/analysis/sheets.h"
#include "core/io/numbers.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/pattern_box.h"
#include "widgets/controls/reaction_cell.h"
#include "widgets/controls/sheet_view.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace barrierlab {
namespace {

QLineEdit* field(const QString& name, const QString& placeholder, int letters) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setPlaceholderText(placeholder);
    edit->setAccessibleName(placeholder);
    edit->setMaximumWidth(letters * edit->fontMetrics().averageCharWidth());
    return edit;
}

} // namespace

ReactionTable::ReactionTable(Document& document, Drawings& drawings)
    : Panel(document), scope_(new QComboBox), ranged_(narrowCombo("rangeColumn")),
      pattern_(patternBox("filterPattern")), text_(field("filterText", tr("Filter text"), 40)),
      low_(field("filterLow", tr("from"), 8)), high_(field("filterHigh", tr("to"), 8)),
      message_(new OneLine("filterMessage")), count_(new QLabel), view_(new QTableView),
      model_(new ReactionModel(document.analysis(), this)) {
    scope_->setObjectName("scope");
    scope_->setAccessibleName(tr("Reactions to list"));
    ranged_->setAccessibleName(tr("Column to filter by"));
    scope_->addItems({tr("This class"), tr("All"), tr("Selected"), tr("Excluded")});
    text_->setClearButtonEnabled(true);
    ranged_->setToolTip(tr("The column that the range applies to"));
    setUpView(drawings);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 2);
    layout->setSpacing(4);
    layout->addLayout(row({scope_, text_, ranged_, low_, high_, pattern_, count_}));
    layout->addWidget(message_);
    layout->addWidget(view_);

    refreshOn(&document, &Document::changed, &Document::currentChanged);
    refreshOn(scope_, &QComboBox::currentIndexChanged);
    refreshOn(ranged_, &QComboBox::activated);
    refreshOn(pattern_, &QComboBox::currentTextChanged);
    refreshOn(view_->horizontalHeader(), &QHeaderView::sortIndicatorChanged);
    for (const QLineEdit* edit : {text_, low_, high_})
        refreshOn(edit, &QLineEdit::textChanged);
    connect(&document, &Document::opened, this, [this] {
        for (QLineEdit* edit : {text_, low_, high_, pattern_->lineEdit()})
            edit->clear();
        view_->sortByColumn(0, Qt::AscendingOrder);
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (!syncing_)
            scope_->currentIndex() == Selected ? invalidate() : showSelection();
    });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ReactionTable::readSelection);
}

void ReactionTable::setUpView(Drawings& drawings) {
    view_->setObjectName("reactions");
    view_->setAccessibleName(tr("Reactions"));
    view_->setModel(model_);
    showReactionsIn(*view_, drawings, [this](int at) {
        return model_->analysis().project().data->structures[model_->rows()[at]].reaction;
    });
    view_->horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    view_->setSortingEnabled(true);
    view_->setMouseTracking(true);
    view_->viewport()->installEventFilter(this);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("Export as CSV…"), this, &ReactionTable::askAndExport);
}

bool ReactionTable::eventFilter(QObject*, QEvent* event) {
    const auto* move = event->type() == QEvent::MouseMove ? static_cast<QMouseEvent*>(event) : nullptr;
    if (const QModelIndex index = move ? view_->indexAt(move->pos()) : QModelIndex();
        index.column() == 0 && !move->buttons())
        Q_EMIT document.hovered(model_->rows()[index.row()], move->globalPosition().toPoint());
    else if (move || event->type() == QEvent::Leave || event->type() == QEvent::Wheel ||
             event->type() == QEvent::MouseButtonPress)
        Q_EMIT document.hovered(-1, {});
    return false;
}

void ReactionTable::followClass(bool follows) {
    if (scope_->currentIndex() <= All)
        scope_->setCurrentIndex(follows ? ThisClass : All);
}

void ReactionTable::askAndExport() {
    askAndExportSheet(
        this, [this] { return reactionSheet(inEnglish(model_->analysis()).shown(), model_->rows()); }, "reactions");
}

void ReactionTable::listRanges() {
    const Project& project = document.project();
    std::vector<Field> fields = tableFields(project);
    std::erase_if(fields, [&](const Field& one) {
        return !isNumeric(project, one) || (one.kind == Field::Read && one.column == project.roles.id);
    });
    if (std::exchange(ranges_, fields) == fields)
        return;
    ranged_->clear();
    for (const Field& one : ranges_)
        ranged_->addItem(withoutUnit(fieldTitle(one)));
}

std::vector<int> ReactionTable::candidates() const {
    if (scope_->currentIndex() == Selected)
        return document.selection();
    if (scope_->currentIndex() == ThisClass && document.current())
        return document.current()->rows;
    std::vector<int> rows = document.analysis().seen().usableRows();
    if (scope_->currentIndex() == Excluded)
        std::erase_if(rows, [&](int row) { return document.analysis().seen().kept(row); });
    return rows;
}

RowQuery ReactionTable::query() const {
    const auto number = [](const QLineEdit* edit) { return parseNumber(edit->text().replace(u',', u'.')); };
    const std::vector<Field> fields = tableFields(document.project());
    const auto sorted = static_cast<std::size_t>(view_->horizontalHeader()->sortIndicatorSection());
    return {text_->text().trimmed(),
            ranges_[ranged_->currentIndex()],
            number(low_),
            number(high_),
            patternIn(*pattern_),
            sorted < fields.size() ? fields[sorted] : Field(),
            view_->horizontalHeader()->sortIndicatorOrder() == Qt::DescendingOrder};
}

void ReactionTable::refresh() {
    listRanges();
    pattern_->setHidden(document.project().roles.reaction.isEmpty());
    if (pattern_->isHidden())
        pattern_->clearEditText();
    const auto fail = [this](const QString& message) {
        showRows(document.analysis(), {});
        message_->show(message);
        setTone(*message_, Tone::Bad);
    };
    document.jobs().run(
        {.kind = QStringLiteral("table"), .onFailure = fail},
        [analysis = document.analysis(), rows = candidates(), query = query()](const Progress& progress) {
            return queryRows(analysis.shown(), rows, query, progress);
        },
        [this, analysis = document.analysis()](std::vector<int> rows) { showRows(analysis, std::move(rows)); });
}

void ReactionTable::showRows(const Analysis& analysis, std::vector<int> rows) {
    const std::vector<Field> before = model_->fields();
    count_->setText(tr("%L1 of %L2").arg(rows.size()).arg(analysis.seen().usableCount()));
    message_->setVisible(rows.empty());
    message_->show(tr("No reaction to show. Widen the filters above."));
    setTone(*message_, Tone::Muted);
    model_->setRows(analysis, std::move(rows));
    if (model_->fields() != before)
        fitReactionColumns(*view_);
    showSelection();
}

void ReactionTable::showSelection() {
    const std::vector<int>& rows = model_->rows();
    const auto selected = [&](int row) { return std::ranges::binary_search(document.selection(), row); };
    QItemSelection ranges;
    for (auto first = rows.begin(), last = first; (first = std::find_if(last, rows.end(), selected)) != rows.end();) {
        last = std::find_if_not(first, rows.end(), selected);
        ranges.select(model_->index(first - rows.begin(), 0),
                      model_->index(last - rows.begin() - 1, model_->columnCount() - 1));
    }
    const QSignalBlocker quiet(view_->selectionModel());
    view_->selectionModel()->clearSelection(); // Replacing a selection in one step compares every pair of ranges.
    view_->selectionModel()->select(ranges, QItemSelectionModel::Select);
    if (!ranges.isEmpty() && !ranges.contains(view_->currentIndex())) {
        view_->selectionModel()->setCurrentIndex(ranges[0].topLeft(), QItemSelectionModel::NoUpdate);
        view_->doItemsLayout();
        view_->scrollTo(ranges[0].topLeft());
    }
    view_->viewport()->update();
}

void ReactionTable::readSelection() {
    std::vector<int> rows;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection())
        rows.insert(rows.end(), model_->rows().begin() + range.top(), model_->rows().begin() + range.bottom() + 1);
    const QScopedValueRollback own(syncing_, true);
    document.select(std::move(rows));
}

} // namespace barrierlab
