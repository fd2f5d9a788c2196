#pragma once

#include "app/project_files.h"
#include "widgets/molecule/drawings.h"

#include <QMainWindow>

class QTabWidget;

namespace barrierlab {

class OneLine;
class Panel;
class Manual;
class Publishing;
class ReactionTable;
class WindowLayout;

/// Lays the panels out around one document.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Document& document() { return document_; }
    ProjectFiles& files() { return *files_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeHint();
    QWidget* makeDragTools();
    void addMenus();
    void addFileMenu();
    void addEditMenu();
    void addDataMenu();
    void addViewMenu();
    void addHelpMenu();
    std::vector<Origin> pasted(); ///< The cells or files on the clipboard; says so if there are none.
    void greet();
    void showTitles();

    Document document_;
    Drawings drawings_;
    ProjectFiles* files_;
    Publishing* publishing_;
    QTabWidget *views_, *lists_;
    Panel *classes_, *classView_, *reaction_, *suggestions_, *problems_;
    ReactionTable* table_;
    OneLine* hint_ = nullptr;
    Panel* structureWindow_ = nullptr;
    Manual* manual_ = nullptr;
    WindowLayout* layout_ = nullptr;
    bool mayClose_ = false;
};

} // namespace barrierlab
