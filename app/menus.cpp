#include "app/computing.h"
#include "app/datasets/dataset_dialog.h"
#include "app/main_window.h"
#include "app/manual.h"
#include "app/preferences.h"
#include "app/publishing.h"
#include "app/test_set_dialogs.h"
#include "app/unit_menu.h"
#include "app/window_layout.h"
#include "widgets/panels/reaction_table.h"
#include "widgets/panels/structure_panel.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QStyle>
#include <QTabWidget>

namespace barrierlab {
namespace {

using Icon = QIcon::ThemeIcon;

/// The platform's keys, and ours, which some platforms have none for.
QList<QKeySequence> keysFor(QKeySequence::StandardKey standard, QKeyCombination ours) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeAll(ours);
    return QList<QKeySequence>{ours} + keys;
}

} // namespace

void MainWindow::addFileMenu() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(QIcon::fromTheme(Icon::DocumentOpen), tr("&Open…"), QKeySequence::Open, files_,
                    &ProjectFiles::askAndOpen);
    QMenu* recent = file->addMenu(QIcon::fromTheme(Icon::DocumentOpenRecent), tr("Open &recent"));
    recent->setObjectName("recent");
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : ProjectFiles::recent())
            recent->addAction(QDir::toNativeSeparators(path).replace("&", "&&"), this,
                              [this, path] { files_->open(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    file->addAction(tr("Open e&xample"), this, [this] { files_->open(examplePath); });
    file->addAction(tr("P&ublic datasets…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_O), this,
                    [this] { askAndOpenPublicDataset(document_, *files_, this); });
    file->addSeparator();
    const qsizetype firstNeedingData = file->actions().size();
    file->addAction(QIcon::fromTheme(Icon::DocumentSave), tr("&Save project"), QKeySequence::Save, this,
                    [this] { files_->save(); });
    file->addAction(QIcon::fromTheme(Icon::DocumentSaveAs), tr("Save project &as…"), this, [this] { files_->saveAs(); })
        ->setShortcuts(keysFor(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S));
    file->addAction(tr("Appe&nd…"), files_, &ProjectFiles::askAndAppend);
    file->addAction(QIcon::fromTheme(Icon::ViewRefresh), tr("Re&load source"), files_, &ProjectFiles::reload)
        ->setShortcuts(keysFor(QKeySequence::Refresh, Qt::CTRL | Qt::Key_R));
    file->addSeparator();
    file->addAction(tr("Export &figure…"), QKeySequence(Qt::CTRL | Qt::Key_E), this,
                    [this] { publishing_->startFigure(static_cast<const Panel*>(views_->currentWidget())->plots()); });
    publishing_->addFiguresMenu(*file);
    file->addAction(tr("&Export report…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_E), publishing_,
                    &Publishing::askAndExportReport);
    file->addSeparator();
    for (const auto& [what, title] :
         {std::pair(Export::Dataset, tr("Export the curated &dataset")), std::pair(Export::Log, tr("Export t&he log")),
          std::pair(Export::Model, tr("Export the &model"))}) {
        QMenu* formats = file->addMenu(title);
        formats->addAction(tr("As &CSV…"), this, [this, what] { files_->askAndExport(what, "csv"); });
        formats->addAction(tr("As &JSON…"), this, [this, what] { files_->askAndExport(what, "json"); });
    }
    file->addAction(tr("Export the rows in the &table as CSV…"), table_, &ReactionTable::askAndExport);
    for (QAction* action : file->actions().sliced(firstNeedingData)) {
        action->setEnabled(false);
        connect(&document_, &Document::opened, action, [action] { action->setEnabled(true); });
    }
    file->addSeparator();
    QAction* quit = file->addAction(QIcon::fromTheme(Icon::ApplicationExit), tr("&Quit"), this, &QWidget::close);
    quit->setShortcuts(keysFor(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q));
    quit->setMenuRole(QAction::QuitRole);
}

void MainWindow::addViewMenu() {
    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int tab = 0; tab < views_->count(); ++tab)
        view->addAction(views_->tabText(tab), QKeySequence(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + tab)), this,
                        [this, tab] { views_->setCurrentIndex(tab); });
    view->addAction(tr("&3D in its own window"), QKeySequence(Qt::CTRL | Qt::Key_D), this, [this] {
        if (!structureWindow_) {
            structureWindow_ = new StructurePanel(document_, "structureWindow");
            structureWindow_->setParent(this, Qt::Tool);
            structureWindow_->setWindowTitle(tr("3D"));
            structureWindow_->setGeometry(
                QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignBottom, {520, 520}, geometry()));
        }
        structureWindow_->show();
        structureWindow_->raise();
    });
    view->addSeparator();
    addUnitMenu(*view, document_);
    view->addSeparator();
    view->addAction(tr("&Reset the layout"), this, [this] { layout_->reset(); })->setObjectName("resetLayout");
}

void MainWindow::addEditMenu() {
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction *undo = document_.undoStack().createUndoAction(this), *redo = document_.undoStack().createRedoAction(this);
    undo->setIcon(QIcon::fromTheme(Icon::EditUndo));
    redo->setIcon(QIcon::fromTheme(Icon::EditRedo));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z), QKeySequence(Qt::CTRL | Qt::Key_Y)});
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addAction(QIcon::fromTheme(Icon::EditPaste), tr("&Paste as a new table"), QKeySequence::Paste, this,
                    [this] { files_->openTogether(pasted()); });
    QAction* append = edit->addAction(tr("Paste and &append"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_V), this,
                                      [this] { files_->append(pasted()); });
    append->setEnabled(false);
    connect(&document_, &Document::opened, append, [append] { append->setEnabled(true); });
    edit->addSeparator();
    edit->addActions(reaction_->actions());
    table_->insertActions(table_->actions().value(0), reaction_->actions());
    edit->addSeparator();
    edit->addActions(suggestions_->actions() + classes_->actions());
    edit->addSeparator();
    QAction* preferences = edit->addAction(tr("Pre&ferences…"), this, [this] { editPreferences(this); });
    preferences->setShortcuts(keysFor(QKeySequence::Preferences, Qt::CTRL | Qt::Key_Comma));
    preferences->setMenuRole(QAction::PreferencesRole);
}

void MainWindow::addDataMenu() {
    QMenu* data = menuBar()->addMenu(tr("&Data"));
    data->addAction(tr("&Columns…"), files_, &ProjectFiles::editColumns);
    addComputingActions(*data, document_, this);
    data->addSeparator();
    QAction* lock = data->addAction(tr("&Lock away a test set…"), this, [this] { askAndLockTestSet(document_, this); });
    QAction* reveal =
        data->addAction(tr("&Reveal the test set…"), this, [this] { askAndRevealTestSet(document_, this); });
    connect(data, &QMenu::aboutToShow, this, [this, lock, reveal] {
        lock->setEnabled(document_.project().testSet.fraction == 0);
        reveal->setEnabled(document_.project().testSet.locked());
    });
}

void MainWindow::addHelpMenu() {
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    const auto read = [this](const char* page) {
        manual_ = manual_ ? manual_ : new Manual(this);
        manual_->showPage(QUrl(page));
        manual_->show();
        manual_->raise();
    };
    help->addAction(QIcon::fromTheme(Icon::HelpFaq), tr("&Manual"), QKeySequence::HelpContents, this,
                    std::bind_front(read, "window.md"));
    help->addAction(tr("&Tutorial"), this, std::bind_front(read, "tutorial.md"));
    help->addSeparator();
    help->addAction(QIcon::fromTheme(Icon::HelpAbout), tr("&About BarrierLab"), this,
                    [this] {
                        QMessageBox::about(
                            this, tr("About BarrierLab"),
                            tr("BarrierLab %1\nEvans-Polanyi lines and barrier models for tables of reactions.\n\n"
                               "Free software under the GNU General Public License, version 3.")
                                    .arg(BARRIERLAB_VERSION) +
                                "\n" + tr("The German and Chinese texts are machine-translated."));
                    })
        ->setMenuRole(QAction::AboutRole);
}

void MainWindow::addMenus() {
    addFileMenu();
    addEditMenu();
    addDataMenu();
    addViewMenu();
    addHelpMenu();
}

} // namespace barrierlab
