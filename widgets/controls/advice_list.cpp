#include "widgets/controls/advice_list.h"

#include "widgets/controls/card.h"
#include "widgets/controls/labels.h"
#include "widgets/molecule/drawings.h"

#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace barrierlab {

class AdviceList::Card : public QStyledItemDelegate {
public:
    Card(AdviceList* list, Drawings& drawings) : QStyledItemDelegate(list), list_(*list), drawings_(drawings) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int words = option.fontMetrics.horizontalAdvance(index.data().toString()),
                  room = std::max(80, list_.viewport()->width() / (draws() ? 2 : 1) - 10);
        return {100, (std::clamp(words / room + 1, draws() ? 3 : 1, 8) + 1) * option.fontMetrics.height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Advice& advice = list_.advice_[index.row()];
        const int line = option.fontMetrics.height();
        const QRect inside = option.rect.adjusted(3, 3, -3, -4),
                    drawing(inside.topLeft(), QSize(draws() ? inside.width() * 2 / 5 : 0, inside.height()));
        const QRect words = inside.adjusted(drawing.width() + 6, 0, 0, 0);
        painter->save();
        paintCardBackground(*painter, option);
        drawings_.paint(*painter, drawing.adjusted(0, 0, 0, -line), list_.data_->structures[advice.example].reaction,
                        Drawings::wholeReaction, option.palette);
        paintWrapped(*painter, words.adjusted(0, 0, 0, -line), advice.title);
        const bool lucky = advice.verdict == Verdict::CouldBeLuck;
        painter->setPen(toneColour(lucky ? Tone::Doubtful : advice.verdict ? Tone::Good : Tone::Muted, option.palette));
        const QString figures = lucky ? tr("luck? %1").arg(advice.figures) : advice.figures;
        // Long figures reach under the drawing.
        const int excess =
            std::clamp(option.fontMetrics.horizontalAdvance(figures) + 2 - words.width(), 0, drawing.width());
        paintWrapped(*painter, words.adjusted(-excess, words.height() - line, 0, 0), figures);
        painter->setPen(option.palette.color(QPalette::Window));
        painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
        painter->restore();
    }

private:
    bool draws() const { return !list_.data_->structures[list_.advice_[0].example].reaction->atoms.empty(); }

    const AdviceList& list_;
    Drawings& drawings_;
};

AdviceList::AdviceList(Drawings& drawings) {
    setItemDelegate(new Card(this, drawings));
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(60);
    connect(&drawings, &Drawings::ready, viewport(), qOverload<>(&QWidget::update));
    connect(this, &QListWidget::entered, this,
            [this](const QModelIndex& index) { Q_EMIT considered(&advice_[index.row()]); });
    connect(this, &QListWidget::viewportEntered, this, [this] { Q_EMIT considered(nullptr); });
    connect(this, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { Q_EMIT taken(Advice(advice_[index.row()])); });
}

void AdviceList::showAdvice(std::vector<Advice> advice, std::shared_ptr<const Dataset> data) {
    clear();
    advice_ = std::move(advice);
    data_ = std::move(data);
    for (const Advice& one : advice_)
        (new QListWidgetItem(one.title, this))->setToolTip(plainTip(one.details));
}

bool AdviceList::event(QEvent* event) {
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        Q_EMIT considered(nullptr);
    return QListWidget::event(event);
}

void AdviceList::keyPressEvent(QKeyEvent* event) {
    QListWidget::keyPressEvent(event);
    if (currentRow() < 0 || event->key() == Qt::Key_Escape)
        Q_EMIT considered(nullptr);
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        Q_EMIT taken(Advice(advice_[currentRow()]));
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        Q_EMIT considered(&advice_[currentRow()]);
}

} // namespace barrierlab
