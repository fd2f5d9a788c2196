#include "widgets/panels/class_tree.h"

#include "core/analysis/sheets.h"
#include "widgets/controls/card.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/sheet_view.h"
#include "widgets/molecule/drawings.h"
#include "widgets/panels/class_model.h"

#include <QComboBox>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace barrierlab {
namespace {

class ClassCard : public QStyledItemDelegate {
public:
    ClassCard(ClassModel* model, Drawings& drawings)
        : QStyledItemDelegate(model), model_(*model), drawings_(drawings) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {120, 3 * option.fontMetrics.height() + 12};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        paintCardBackground(*painter, option);
        QRect rest = option.rect.adjusted(2, 2, -6, -5);
        const ReactionClass& one = ClassModel::classAt(index);
        const Project& project = model_.analysis().project();
        if (!project.roles.reaction.isEmpty() && one.id.size() == 1 &&
            std::ranges::count(project.mergers, one.id[0], &Merger::key) == 0) {
            const QRect scheme(rest.topLeft(), QSize(std::min(rest.width() * 2 / 5, 150), rest.height()));
            drawings_.paint(*painter, scheme, typicalReaction(project, one), schemeLevel(project, one), option.palette);
            rest.setLeft(scheme.right() + 8);
        }
        const int line = option.fontMetrics.height();
        paintWrapped(*painter, QRect(rest.topLeft(), QSize(rest.width(), 2 * line + 1)), index.data().toString(),
                     Qt::AlignBottom);
        paintClassFigures(*painter, rest.adjusted(0, 2 * line + 1, 0, 0), model_.summary(index), option.palette);
        painter->restore();
    }

private:
    const ClassModel& model_;
    Drawings& drawings_;
};

class CardTree : public QTreeView {
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem card = option; // The style would paint a selected row too dark for a drawing.
        card.rect = visualRect(index);
        card.state.setFlag(QStyle::State_Selected, selectionModel()->isSelected(index));
        itemDelegate()->paint(painter, card, index);
        if (model()->hasChildren(index)) {
            card.rect = QRect(card.rect.left() - indentation(), card.rect.top(), indentation(), card.rect.height());
            card.state = QStyle::State_Enabled | QStyle::State_Children |
                         (isExpanded(index) ? QStyle::State_Open : QStyle::State_None);
            style()->drawPrimitive(QStyle::PE_IndicatorBranch, &card, painter, this);
        }
    }
};

} // namespace

ClassTree::ClassTree(Document& document, Drawings& drawings)
    : Panel(document), grouping_(new QComboBox), view_(new CardTree), model_(new ClassModel(document.analysis(), this)),
      elsewhere_(plainLabel("elsewhere", tr("Splits made under another grouping are kept there."))) {
    grouping_->setObjectName("grouping");
    grouping_->setAccessibleName(tr("Group by"));
    grouping_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    grouping_->setMinimumContentsLength(16);
    view_->setObjectName("classes");
    view_->setAccessibleName(tr("Classes"));
    view_->setModel(model_);
    view_->setItemDelegate(new ClassCard(model_, drawings));
    view_->setHeaderHidden(true);
    view_->setUniformRowHeights(true);
    view_->setIndentation(14);
    view_->setExpandsOnDoubleClick(false);
    view_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    addCommands();
    setTone(*elsewhere_, Tone::Muted);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 0, 0);
    layout->addLayout(row({heading(tr("Classes")), nullptr, grouping_}));
    layout->addWidget(elsewhere_);
    layout->addWidget(view_);

    refreshOn(&document, &Document::changed);
    connect(&document, &Document::currentChanged, this, &ClassTree::showCurrent);
    connect(&drawings, &Drawings::ready, view_->viewport(), qOverload<>(&QWidget::update));
    connect(grouping_, &QComboBox::activated, this, &ClassTree::regroup);
    connect(view_, &QTreeView::clicked, this, &ClassTree::chosen);
    connect(view_, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { collapsed_.insert(ClassModel::classAt(index).id); });
    connect(view_, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { collapsed_.erase(ClassModel::classAt(index).id); });
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (const QScopedValueRollback wasSyncing(syncing_); index.isValid() && !std::exchange(syncing_, true))
            this->document.setCurrent(ClassModel::classAt(index).id);
    });
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { merge_->setEnabled(selectedClasses().size() > 1); });
    connect(model_, &ClassModel::renamed, this, [this](const ClassId& id, const QString& name) {
        this->document.edit(tr("Rename class"), withName(this->document.project(), id, name));
    });
}

void ClassTree::addCommands() {
    addAction(tr("Re&name class"), this, [this] { view_->edit(view_->currentIndex()); });
    unsplit_ = addAction(tr("Remove s&plit"), this, [this] {
        document.edit(tr("Remove split"), withoutSplit(document.project(), document.currentId()));
    });
    merge_ = addAction(tr("&Merge selected classes"), QKeySequence(Qt::CTRL | Qt::Key_M), this, [this] {
        const std::vector<ClassId> members = selectedClasses();
        document.setCurrent(members.at(0));
        document.edit(tr("Merge classes"), withMerger(document.project(), members));
    });
    merge_->setEnabled(false);
    unmerge_ = addAction(tr("&Dissolve merger"), this, [this] {
        document.edit(tr("Dissolve merger"), withoutMerger(document.project(), document.currentId()[0]));
    });
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);
    view_->addActions(actions());
    view_->addAction(tr("Export classes as CSV…"), this, [this] {
        askAndExportSheet(this, [this] { return classSheet(inEnglish(document.analysis())); }, "classes");
    });
}

std::vector<ClassId> ClassTree::selectedClasses() const {
    std::vector<ClassId> ids;
    for (const QModelIndex& index : view_->selectionModel()->selectedRows())
        if (ClassModel::classAt(index).mergedInto.isEmpty())
            ids.push_back(ClassModel::classAt(index).id);
    return ids;
}

void ClassTree::regroup(int choice) {
    Project project = document.project();
    const QString column = grouping_->itemData(choice).toString();
    project.grouping = column.isEmpty() && !project.roles.reaction.isEmpty() ? Grouping{static_cast<TypeLevel>(choice)}
                                                                             : Grouping{.column = column};
    document.edit(tr("Regroup"), project);
}

void ClassTree::refresh() {
    const Project& project = document.project();
    grouping_->clear();
    const bool hasStructures = !project.roles.reaction.isEmpty();
    grouping_->addItems(hasStructures ? QStringList{tr("by elements"), tr("by bonds"), tr("by pattern")}
                                      : QStringList{tr("as one class")});
    grouping_->setToolTip(hasStructures ? tr("How reactions are grouped into types. In a name, C4 is a carbon with "
                                             "four bonded atoms in the reactants.")
                                        : tr("The column that groups the reactions into classes"));
    for (const Column& column : project.data->table.columns)
        if (column.name == project.grouping.column ||
            (!column.numeric && column.name != project.roles.reaction && column.name != project.roles.id))
            grouping_->addItem(tr("by column %1").arg(column.name), column.name);
    grouping_->setCurrentIndex(!project.grouping.column.isEmpty() ? grouping_->findData(project.grouping.column)
                               : hasStructures                    ? static_cast<int>(project.grouping.level)
                                                                  : 0);

    elsewhere_->setVisible(std::ranges::any_of(project.splits, [&](const auto& split) {
        return split.first.size() == 1 && !document.analysis().shown().find(split.first);
    }));

    const int scrolled = view_->verticalScrollBar()->value();
    model_->setAnalysis(document.analysis());
    for (const auto& [id, rule] : project.splits)
        if (const QModelIndex index = model_->indexOf(id); index.isValid() && !collapsed_.contains(id))
            view_->expand(index);
    view_->doItemsLayout();
    view_->verticalScrollBar()->setValue(scrolled);
    showCurrent();
}

void ClassTree::showCurrent() {
    const ClassId& id = document.currentId();
    unsplit_->setEnabled(document.project().splits.contains(id));
    unmerge_->setEnabled(std::ranges::count(document.project().mergers, id.value(0), &Merger::key) > 0);
    if (const QScopedValueRollback wasSyncing(syncing_); !std::exchange(syncing_, true))
        view_->selectionModel()->setCurrentIndex(model_->indexOf(id), QItemSelectionModel::ClearAndSelect);
    merge_->setEnabled(selectedClasses().size() > 1);
}

} // namespace barrierlab
