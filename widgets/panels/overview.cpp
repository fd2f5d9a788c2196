#include "widgets/panels/overview.h"

#include "core/figure/class_figures.h"
#include "core/figure/labels.h"
#include "core/figure/plot_kinds.h"
#include "widgets/controls/card.h"
#include "widgets/controls/labels.h"
#include "widgets/molecule/drawings.h"
#include "widgets/plot/thumbnail.h"

#include <QComboBox>
#include <QHelpEvent>
#include <QListView>
#include <QStringListModel>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace barrierlab {
namespace {

/// Tiles that share the width evenly.
class TileView : public QListView {
    void resizeEvent(QResizeEvent* event) override {
        const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2 * frameWidth() - 2,
                  line = fontMetrics().height();
        setGridSize({room / std::max(1, room / (13 * line)), 12 * line});
        QListView::resizeEvent(event);
    }
};

} // namespace

class Overview::Card : public QStyledItemDelegate {
public:
    Card(Overview* overview, Drawings& drawings)
        : QStyledItemDelegate(overview), overview_(*overview), drawings_(drawings) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return overview_.view_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Classes& classes = overview_.analysis_.shown();
        const ReactionClass& one = *overview_.classes_[index.row()];
        const int line = option.fontMetrics.height();
        const bool draws = !classes.project().roles.reaction.isEmpty();
        const QRect inside = option.rect.adjusted(8, 6, -8, -8),
                    scheme(inside.topLeft(), draws ? QSize(inside.width() * 2 / 5, 3 * line) : QSize(0, 2 * line));
        painter->save();
        paintCardBackground(*painter, option);
        drawings_.paint(*painter, scheme, typicalReaction(classes.project(), one), schemeLevel(classes.project(), one),
                        option.palette);
        paintWrapped(*painter, QRect(QPoint(scheme.right() + 6, inside.top()), QPoint(inside.right(), scheme.bottom())),
                     index.data().toString());
        paintClassFigures(*painter, inside.adjusted(0, inside.height() - line - 4, 0, 0), summary(index),
                          option.palette);
        const QRect plot = inside.adjusted(0, scheme.height() + 2, 0, -line - 6);
        paintThumbnail(*painter, plot, overview_.figureOf(one), option.palette, overview_.document.selection());
        if (overview_.scale_)
            painter->drawText(plot.adjusted(4, 2, -4, -2), Qt::AlignRight | Qt::AlignTop,
                              levelInWords(classes.seen(), one.fit()));
        painter->restore();
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem&,
                   const QModelIndex& index) override {
        QToolTip::showText(event->globalPos(), index.isValid() ? plainTip(summary(index).details) : QString(), view);
        return true;
    }

private:
    ClassSummary summary(const QModelIndex& index) const {
        return summariseClass(overview_.analysis_, *overview_.classes_[index.row()], overview_.total_);
    }

    const Overview& overview_;
    Drawings& drawings_;
};

Overview::Overview(Document& document, Drawings& drawings)
    : Panel(document), analysis_(document.analysis()), hint_(new OneLine("overviewHint")), order_(new QComboBox),
      view_(new TileView), names_(new QStringListModel(this)) {
    order_->setObjectName("order");
    order_->setAccessibleName(tr("Order"));
    order_->addItems({tr("Largest first"), tr("Highest RMSE first"), tr("Largest share of the error first")});
    view_->setObjectName("overview");
    view_->setAccessibleName(tr("All classes"));
    view_->setModel(names_);
    view_->setItemDelegate(new Card(this, drawings));
    view_->setFlow(QListView::LeftToRight);
    view_->setWrapping(true);
    view_->setResizeMode(QListView::Adjust);
    view_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->viewport()->setAttribute(Qt::WA_Hover);
    setTone(*hint_, Tone::Muted);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    auto* top = row({order_});
    top->addWidget(hint_, 1);
    layout->addLayout(top);
    layout->addWidget(view_);

    refreshOn(&document, &Document::changed);
    refreshOn(order_, &QComboBox::currentIndexChanged);
    const auto repaint = [this] { view_->viewport()->update(); };
    connect(&document, &Document::selectionChanged, this, repaint);
    connect(&drawings, &Drawings::ready, this, repaint);
    for (const auto signal : {&QListView::clicked, &QListView::activated})
        connect(view_, signal, this, [this](const QModelIndex& index) {
            this->document.setCurrent(classes_[index.row()]->id);
            Q_EMIT chosen();
        });
}

void Overview::refresh() {
    analysis_ = document.analysis();
    total_ = analysis_.shown().score();
    classes_ = sortedLeaves(analysis_.shown(), static_cast<ClassOrder>(order_->currentIndex()));
    scale_ = commonScale(analysis_.seen());
    hint_->show(scale_ ? tr("The spread of barriers, all on one scale. Click a class to open it.")
                       : tr("Click a class to open it. The bar is its share of all held-out error."));
    QStringList names;
    for (const ReactionClass* one : classes_)
        names << analysis_.shown().fullName(*one);
    names_->setStringList(names);
}

Figure Overview::figureOf(const ReactionClass& one) const {
    Figure figure = classFigure(analysis_.shown(), one, {.predictionBand = false, .legend = false});
    if (scale_)
        figure.y.range = scale_;
    return figure;
}

std::vector<PlotSpec> Overview::plots() const {
    return {{.kind = "grid", .variant = classOrderKeys[order_->currentIndex()]}};
}

} // namespace barrierlab
