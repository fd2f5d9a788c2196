#include "app/computing.h"
#include "app/datasets/dataset_dialog.h"
#include "app/main_window.h"
#include "app/publishing.h"
#include "app/test_set_dialogs.h"
#include "app/theme.h"
#include "app/unit_menu.h"
#include "widgets/panels/reaction_table.h"
#include "widgets/panels/structure_panel.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QStyle>
#include <QTabWidget>

namespace barrierlab {

void MainWindow::addFileMenu() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Open…"), QKeySequence::Open, files_, &ProjectFiles::askAndOpen);
    QMenu* recent = file->addMenu(tr("Open &recent"));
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
    file->addAction(tr("&Save project"), QKeySequence::Save, this, [this] { files_->save(); });
    file->addAction(tr("Save project &as…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), this,
                    [this] { files_->saveAs(); });
    file->addAction(tr("Appe&nd…"), files_, &ProjectFiles::askAndAppend);
    file->addAction(tr("Re&load source"), QKeySequence(Qt::CTRL | Qt::Key_R), files_, &ProjectFiles::reload);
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
    file->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);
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
    auto* themes = new QActionGroup(view);
    for (const auto& [theme, text] :
         {std::pair(Appearance::System, tr("&System theme")), std::pair(Appearance::Light, tr("&Light")),
          std::pair(Appearance::Dark, tr("&Dark"))}) {
        QAction* action = themes->addAction(view->addAction(text, this, [theme] { applyTheme(theme); }));
        action->setCheckable(true);
        action->setChecked(theme == chosenTheme());
    }
}

void MainWindow::addMenus() {
    addFileMenu();
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction *undo = document_.undoStack().createUndoAction(this), *redo = document_.undoStack().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z), QKeySequence(Qt::CTRL | Qt::Key_Y)});
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addAction(tr("&Paste as a new table"), QKeySequence::Paste, this, [this] { files_->openTogether(pasted()); });
    QAction* append = edit->addAction(tr("Paste and &append"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_V), this,
                                      [this] { files_->append(pasted()); });
    append->setEnabled(false);
    connect(&document_, &Document::opened, append, [append] { append->setEnabled(true); });
    edit->addSeparator();
    edit->addActions(reaction_->actions());
    table_->insertActions(table_->actions().value(0), reaction_->actions());
    edit->addSeparator();
    edit->addActions(suggestions_->actions() + classes_->actions());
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
    addViewMenu();
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About BarrierLab"), this, [this] {
        QMessageBox::about(this, tr("About BarrierLab"),
                           tr("BarrierLab %1\nEvans-Polanyi lines and barrier models for tables of reactions.\n\n"
                              "Free software under the GNU General Public License, version 3.")
                               .arg(BARRIERLAB_VERSION));
    });
}

} // namespace barrierlab
