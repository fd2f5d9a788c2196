#include "app/main_window.h"

#include "app/publishing.h"
#include "app/window_layout.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/panel_tabs.h"
#include "widgets/document/class_search.h"
#include "widgets/document/model_runs.h"
#include "widgets/panels/class_tree.h"
#include "widgets/panels/class_view.h"
#include "widgets/panels/compare_panel.h"
#include "widgets/panels/log_panel.h"
#include "widgets/panels/overview.h"
#include "widgets/panels/predict_panel.h"
#include "widgets/panels/problem_list.h"
#include "widgets/panels/reaction_panel.h"
#include "widgets/panels/reaction_table.h"
#include "widgets/panels/review_panel.h"
#include "widgets/panels/score_bar.h"
#include "widgets/panels/split_editor.h"
#include "widgets/panels/structure_panel.h"
#include "widgets/panels/study_panel.h"
#include "widgets/panels/suggestion_panel.h"

#include <QButtonGroup>
#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>
#include <QToolButton>

namespace barrierlab {
namespace {

QSplitter* splitter(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> parts,
                    int stretching) {
    auto* made = new QSplitter(orientation);
    made->setObjectName(orientation == Qt::Horizontal ? "columns" : "rows");
    QList<int> sizes;
    for (const auto& [widget, size] : parts) {
        made->addWidget(widget);
        sizes << size;
    }
    made->setChildrenCollapsible(false);
    made->setStretchFactor(stretching, 1);
    made->setSizes(sizes);
    return made;
}

/// Suggestions and the reaction share a place: whichever suits the selection is in front, unless the 3D view is.
class SideTabs : public QTabWidget {
public:
    SideTabs(Document& document, QWidget* suggestions, QWidget* reaction, QWidget* structure) {
        setObjectName("side");
        addTab(suggestions, MainWindow::tr("Suggestions"));
        addTab(reaction, MainWindow::tr("Reaction"));
        addTab(structure, MainWindow::tr("3D"));
        connect(&document, &Document::selectionChanged, this, [=, this, &document] {
            if (currentWidget() == structure)
                return;
            const std::size_t count = document.selection().size();
            setCurrentWidget(count > 0 && count < SuggestionPanel::fewestExplained ? reaction : suggestions);
        });
    }
};

std::vector<Origin> filesIn(const QMimeData& data) {
    std::vector<Origin> files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files.push_back({url.toLocalFile()});
    return files;
}

} // namespace

MainWindow::MainWindow() : files_(new ProjectFiles(document_, this)), views_(new QTabWidget), lists_(new QTabWidget) {
    auto* runs = new ModelRuns(document_, &document_);
    publishing_ = new Publishing(document_, *runs, *files_, this);
    auto* search = new ClassSearch(document_, &document_);
    auto* tree = new ClassTree(document_, drawings_);
    auto* overview = new Overview(document_, drawings_);
    auto* editor = new SplitEditor(document_, *search);
    classes_ = tree;
    classView_ = new ClassView(document_);
    reaction_ = new ReactionPanel(document_);
    suggestions_ = new SuggestionPanel(document_, *search, *runs, drawings_);
    table_ = new ReactionTable(document_, drawings_);
    problems_ = new ProblemList(document_);

    views_->setObjectName("views");
    views_->addTab(overview, tr("Overview"));
    views_->addTab(classView_, tr("Class"));
    auto *compare = new PanelTabs(document_, "comparisons"), *maps = new PanelTabs(document_, "maps");
    compare->add(new ComparePanel(document_, *runs), tr("Models"));
    for (const Study& study : studies())
        (study.slow ? compare : maps)->add(new StudyPanel(document_, *runs, study), study.name);
    views_->addTab(compare, tr("Compare"));
    views_->addTab(maps, tr("Map"));
    views_->addTab(new PredictPanel(document_, drawings_), tr("Predict"));
    views_->addTab(new ReviewPanel(document_, *runs), tr("Review"));
    views_->addTab(new LogPanel(document_), tr("Log"));
    for (int tab = views_->indexOf(compare); tab < views_->count(); ++tab) // These get the side panels' width too.
        views_->widget(tab)->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    views_->setCurrentWidget(classView_);
    views_->setCornerWidget(makeDragTools());
    lists_->setObjectName("lists");
    lists_->addTab(table_, tr("Reactions"));
    lists_->addTab(problems_, {});

    auto* side = new QWidget;
    auto* sideLayout = new QVBoxLayout(side);
    sideLayout->setContentsMargins({});
    sideLayout->addWidget(editor);
    sideLayout->addWidget(new SideTabs(document_, suggestions_, reaction_, new StructurePanel(document_, "structure")),
                          1);
    auto* whole = new QWidget;
    auto* layout = new QVBoxLayout(whole);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(makeHint());
    layout->addWidget(
        splitter(Qt::Horizontal,
                 {{tree, 300}, {splitter(Qt::Vertical, {{views_, 460}, {lists_, 190}}, 0), 740}, {side, 310}}, 1),
        1);
    layout->addWidget(new ScoreBar(document_, *runs));
    setCentralWidget(whole);
    addMenus();
    setAcceptDrops(true);
    const QSize roomy(1560, 960), most = screen()->availableSize() - QSize(10, 40); // Less the frame.
    resize(roomy.boundedTo(most));
    layout_ = new WindowLayout(*this);

    const auto showClass = [this] { views_->setCurrentWidget(classView_); };
    connect(overview, &Overview::chosen, this, showClass);
    connect(tree, &ClassTree::chosen, this, showClass);
    connect(editor, &SplitEditor::drafted, this, showClass);
    connect(views_, &QTabWidget::currentChanged, this, [this, side] {
        lists_->setVisible(!qobject_cast<PredictPanel*>(views_->currentWidget()) &&
                           !qobject_cast<ReviewPanel*>(views_->currentWidget()));
        table_->followClass(views_->currentWidget() == classView_);
        side->setVisible(views_->currentIndex() <= views_->indexOf(classView_)); // The other views need the width.
    });
    connect(&document_, &Document::opened, this, &MainWindow::greet);
    connect(&document_, &Document::savedChanged, this, &MainWindow::showTitles);
    connect(&document_.jobs(), &Jobs::failed, this, [this](const QString& message) { showProblem(this, message); });
    showTitles();
}

MainWindow::~MainWindow() {
    disconnect(views_, nullptr, this, nullptr);
    delete structureWindow_;
    delete takeCentralWidget(); // The panels go before the document that they refer to.
    document_.undoStack().disconnect();
}

QWidget* MainWindow::makeHint() {
    auto* bar = new QFrame;
    hint_ = new OneLine("hint");
    auto* dismiss = new QToolButton;
    dismiss->setText(QStringLiteral("×"));
    dismiss->setAccessibleName(tr("Hide the hint"));
    dismiss->setAutoRaise(true);
    connect(dismiss, &QToolButton::clicked, bar, &QWidget::hide);
    QHBoxLayout* layout = row({dismiss});
    layout->insertWidget(0, hint_, 1);
    layout->setContentsMargins(8, 0, 4, 0);
    bar->setLayout(layout);
    QPalette tinted;
    tinted.setColor(QPalette::Window, QColor(43, 123, 194, 40));
    bar->setPalette(tinted);
    bar->setAutoFillBackground(true);
    bar->hide();
    return bar;
}

QWidget* MainWindow::makeDragTools() {
    auto* tools = new QWidget;
    auto* group = new QButtonGroup(tools);
    QHBoxLayout* layout = row({new QLabel(tr("Select by "))});
    for (const QString& text : {tr("box"), tr("lasso")}) {
        auto* tool = new QToolButton;
        tool->setText(text);
        tool->setCheckable(true);
        tool->setAutoRaise(true);
        group->addButton(tool, static_cast<int>(group->buttons().size()));
        layout->addWidget(tool);
    }
    group->button(0)->setChecked(true);
    group->button(1)->setObjectName("lasso");
    connect(group->button(1), &QToolButton::toggled, &document_, &Document::lassoChanged);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    tools->setLayout(layout);
    return tools;
}

void MainWindow::greet() {
    const QString notice = noticeFor(document_.project());
    const bool fresh = !notice.isEmpty() && document_.path().isEmpty();
    hint_->show(fresh ? tr("Try it: under Split, choose \"Ring opened\" and watch the RMSE fall.") + "   " + notice
                      : notice);
    hint_->parentWidget()->setVisible(!notice.isEmpty());
    const auto& roots = document_.analysis().shown().roots();
    const auto opening = std::ranges::find(roots, exampleClass, &ReactionClass::label);
    if (fresh && opening != roots.end())
        document_.setCurrent((*opening)->id);
    views_->setCurrentIndex(fresh || roots.size() == 1 ? views_->indexOf(classView_) : 0);
    lists_->setCurrentWidget(document_.analysis().seen().problems.empty() ? table_ : problems_);
}

void MainWindow::showTitles() {
    QString name = document_.path().isEmpty() ? document_.project().data->name : QFileInfo(document_.path()).fileName();
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document_.isModified());
    const auto problems = document_.analysis().seen().problems.size();
    lists_->setTabText(lists_->indexOf(problems_), problems > 0 ? tr("⚠ Problems (%1)").arg(problems) : tr("Problems"));
    if (problems == 0)
        lists_->setCurrentWidget(table_);
    lists_->tabBar()->setVisible(problems > 0);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (mayClose_ || !document_.isModified())
        return layout_->remember();
    event->ignore();
    files_->whenSaved([this] {
        mayClose_ = true;
        QTimer::singleShot(0, this, &QWidget::close);
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!filesIn(*event->mimeData()).empty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QTimer::singleShot(0, this, [this, dropped = filesIn(*event->mimeData())] { files_->openTogether(dropped); });
}

std::vector<Origin> MainWindow::pasted() {
    const QMimeData* clipboard = QGuiApplication::clipboard()->mimeData();
    if (auto copied = clipboard ? filesIn(*clipboard) : std::vector<Origin>(); !copied.empty())
        return copied;
    if (const QString cells = clipboard ? clipboard->text() : QString(); !cells.trimmed().isEmpty())
        return {{.options = {.pasted = cells}}};
    showProblem(this, tr("There is nothing to paste. Copy cells, with their header, in a spreadsheet."));
    return {};
}

} // namespace barrierlab
