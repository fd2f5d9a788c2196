#include "widgets/controls/sheet_view.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/csv.h"
#include "core/io/file.h"
#include "core/io/latex.h"
#include "widgets/controls/card.h"
#include "widgets/controls/labels.h"

#include <QHeaderView>

namespace barrierlab {

void askAndExportSheet(QWidget* parent, const std::function<Sheet()>& make, const QString& stem, bool latex) {
    const Sheet sheet = [&] {
        const InEnglish english;
        return make();
    }();
    const QString path = askSavePath(parent, Text::tr("Export table"),
                                     latex ? Text::tr("LaTeX table (*.tex)") : Text::tr("CSV table (*.csv)"),
                                     stem + (latex ? ".tex" : ".csv"));
    try {
        if (!path.isEmpty())
            writeFile(path, latex ? QByteArray(latexPreamble + toLatex(sheet)) : toSpreadsheetCsv(sheet));
    } catch (const Error& error) {
        showProblem(parent, error.message());
    }
}

void SheetModel::setSheet(Sheet sheet) {
    if (sheet.header == sheet_.header && sheet.rows.size() == sheet_.rows.size() && !sheet.rows.empty()) {
        sheet_ = std::move(sheet);
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    sheet_ = std::move(sheet);
    endResetModel();
}

QVariant SheetModel::data(const QModelIndex& index, int role) const {
    const bool text = textColumns.contains(index.column());
    switch (index.isValid() ? role : -1) {
    case Qt::DisplayRole:
        return sheet_.rows[index.row()][index.column()];
    case Qt::DecorationRole:
        return index.column() == 0 && index.row() < std::ssize(pictures) && !pictures[index.row()].isNull()
                   ? pictures[index.row()]
                   : QVariant();
    case Qt::ToolTipRole:
        return text ? plainTip(sheet_.rows[index.row()][index.column()]) : tips.value(index.column());
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (text ? Qt::AlignLeft : Qt::AlignRight));
    default:
        return {};
    }
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const {
    switch (orientation == Qt::Horizontal ? role : -1) {
    case Qt::DisplayRole:
        return sheet_.header.value(section);
    case Qt::ToolTipRole:
        return tips.value(section);
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (textColumns.contains(section) ? Qt::AlignLeft : Qt::AlignRight));
    default:
        return {};
    }
}

SheetView::SheetView(const QString& name) {
    setObjectName(name);
    setModel(&model_);
    setAccessibleName(Text::tr("Table"));
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(20);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(Text::tr("Export as CSV…"), this, &SheetView::askAndExport);
    addAction(Text::tr("Export as LaTeX…"), this,
              [this] { askAndExportSheet(this, [this] { return model_.sheet(); }, objectName(), true); });
}

void SheetView::initViewItemOption(QStyleOptionViewItem* option) const {
    QTableView::initViewItemOption(option);
    option->decorationPosition = model_.pictures.empty() ? QStyleOptionViewItem::Left : QStyleOptionViewItem::Top;
    option->decorationAlignment = Qt::AlignLeft;
    if (!model_.pictures.empty()) { // The full colour would hide them.
        option->palette.setColor(QPalette::Highlight, cardTint(palette(), QStyle::State_Selected));
        option->palette.setColor(QPalette::HighlightedText, palette().color(QPalette::Text));
    }
}

void SheetView::setSheet(Sheet sheet, std::vector<QImage> pictures) {
    if (!model_.pictures.empty()) // Its rows have other heights.
        model_.setSheet({});
    model_.pictures = std::move(pictures);
    model_.setSheet(std::move(sheet));
    for (int row = 0; row < std::ssize(model_.pictures); ++row)
        setRowHeight(row, sizeHintForRow(row) + 8);
    fitColumns();
}

void SheetView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

/// Numbers get the room that they need, and the text columns take the rest in turn.
void SheetView::fitColumns() {
    int rest = viewport()->width();
    for (int column = 0; column < model_.columnCount(); ++column)
        if (!model_.textColumns.contains(column)) {
            setColumnWidth(column,
                           std::max(sizeHintForColumn(column) + 10, horizontalHeader()->sectionSizeHint(column)));
            rest -= columnWidth(column);
        }
    for (const int column : model_.textColumns) {
        const int needed = std::max(sizeHintForColumn(column) + 6, horizontalHeader()->sectionSizeHint(column)),
                  least = std::min(needed, 18 * fontMetrics().averageCharWidth());
        setColumnWidth(column,
                       std::max(least, column == model_.textColumns.back() ? rest : std::min(needed, rest * 2 / 3)));
        rest -= columnWidth(column);
    }
}

void SheetView::setVisibleRows(int count) {
    setFixedHeight(count * verticalHeader()->defaultSectionSize() + fontMetrics().height() + 10 + 2 * frameWidth());
    horizontalHeader()->setFixedHeight(fontMetrics().height() + 10);
}

void SheetView::askAndExport() {
    askAndExportSheet(this, [this] { return exported ? exported() : model_.sheet(); }, objectName());
}

} // namespace barrierlab
