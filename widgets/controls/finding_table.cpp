#include "widgets/controls/finding_table.h"

#include "widgets/controls/labels.h"
#include "widgets/controls/pattern_box.h"
#include "widgets/controls/sheet_view.h"
#include "widgets/molecule/drawings.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace barrierlab {

std::vector<ShownTable> prepareTables(const StudyResult& finding, const Observations& seen, bool dark,
                                      qreal pixelRatio) {
    constexpr QSize room(220, 56);
    std::vector<ShownTable> tables;
    for (const StudyTable& table : finding.tables)
        if (!table.listsReactions) {
            tables.push_back({table, table.forReading(seen)});
            for (const Depiction& drawing : table.drawings({.dark = dark, .room = room}))
                tables.back().pictures.push_back(drawing.svg.isEmpty() ? QImage() : imageOf(drawing, room, pixelRatio));
        }
    return tables;
}

FindingTable::FindingTable() : choice_(narrowCombo("findingChoice")), view_(new SheetView("findings")) {
    choice_->setAccessibleName(tr("Table"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(choice_);
    layout->addWidget(view_);
    view_->exported = [this] { return tables_.at(choice_->currentIndex()).table.forComputing(); };
    connect(choice_, &QComboBox::activated, this, &FindingTable::showTable);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& rows) {
        if (!rows.isEmpty())
            if (const auto& reactions = tables_[choice_->currentIndex()].table.rows[rows[0].top()].reactions;
                !reactions.empty())
                Q_EMIT chosen(reactions);
    });
    hide();
}

void FindingTable::setTables(std::vector<ShownTable> tables) {
    tables_ = std::move(tables);
    const int before = choice_->currentIndex();
    choice_->clear();
    for (const ShownTable& shown : tables_)
        choice_->addItem(shown.table.title);
    choice_->setCurrentIndex(before < choice_->count() ? std::max(before, 0) : 0);
    setHidden(tables_.empty());
    if (!tables_.empty())
        showTable();
}

QSize FindingTable::sizeHint() const {
    int width = 24 * fontMetrics().averageCharWidth();
    for (int column = 1; column < view_->sheetModel().columnCount(); ++column)
        width += view_->columnWidth(column);
    return {width + (view_->sheetModel().pictures.empty() ? 0 : 70), 0};
}

void FindingTable::showTable() {
    const ShownTable& shown = tables_[choice_->currentIndex()];
    choice_->setToolTip(plainTip(shown.table.caption));
    view_->sheetModel().tips = QStringList(shown.sheet.header.size(), plainTip(shown.table.caption));
    view_->clearSelection();
    view_->setSheet(shown.sheet, shown.pictures);
}

} // namespace barrierlab
