#include "widgets/controls/reaction_cell.h"

#include "widgets/controls/card.h"

#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTableView>

namespace barrierlab {
namespace {

class ReactionCell : public QStyledItemDelegate {
public:
    ReactionCell(QObject* parent, Drawings& drawings, std::function<std::shared_ptr<const Reaction>(int)> reactionAt)
        : QStyledItemDelegate(parent), drawings_(drawings), reactionAt_(std::move(reactionAt)) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem plain = option;
        plain.state &= ~QStyle::State_MouseOver;
        painter->fillRect(option.rect, option.palette.brush(option.features & QStyleOptionViewItem::Alternate
                                                                ? QPalette::AlternateBase
                                                                : QPalette::Base));
        paintCardBackground(*painter, plain);
        plain.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus);
        plain.rect.adjust(3, 2, -3, -2);
        if (index.column() == 0)
            drawings_.paint(*painter, plain.rect, reactionAt_(index.row()), Drawings::wholeReaction, option.palette);
        else
            QStyledItemDelegate::paint(painter, plain, index);
    }

private:
    Drawings& drawings_;
    std::function<std::shared_ptr<const Reaction>(int)> reactionAt_;
};

} // namespace

void showReactionsIn(QTableView& view, Drawings& drawings,
                     std::function<std::shared_ptr<const Reaction>(int)> reactionAt) {
    QObject::connect(
        view.model(), &QAbstractItemModel::modelReset, &view, [owner = static_cast<QObject*>(&view), reactionAt] {
            auto* table = qobject_cast<QTableView*>(owner); // Null while it is being destroyed, which resets its model.
            if (const auto first = table && table->model()->rowCount() > 0 ? reactionAt(0) : nullptr)
                table->setColumnHidden(0, first->atoms.empty());
        });
    view.setItemDelegate(new ReactionCell(&view, drawings, std::move(reactionAt)));
    view.setSelectionBehavior(QAbstractItemView::SelectRows);
    view.setShowGrid(false);
    view.setAlternatingRowColors(true);
    view.setTabKeyNavigation(false);
    view.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.verticalHeader()->hide();
    view.verticalHeader()->setDefaultSectionSize(3 * view.fontMetrics().height() + 10);
    view.horizontalHeader()->setHighlightSections(false);
    view.horizontalHeader()->setTextElideMode(Qt::ElideRight);
    view.horizontalHeader()->setResizeContentsPrecision(12);
    QObject::connect(&drawings, &Drawings::ready, view.viewport(), qOverload<>(&QWidget::update));
}

void fitReactionColumns(QTableView& view) {
    const int letter = view.fontMetrics().averageCharWidth();
    for (int column = 1; column < std::min(view.model()->columnCount(), 40); ++column) {
        view.resizeColumnToContents(column);
        view.setColumnWidth(column, std::min(view.columnWidth(column) + 6, 30 * letter));
    }
    view.setColumnWidth(0, 42 * letter);
}

} // namespace barrierlab
