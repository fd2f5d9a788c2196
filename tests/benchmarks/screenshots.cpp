// Follows the tutorial in the real window, and writes its pictures. It needs a display, for the 3D view.
// usage: screenshots FOLDER

#include "app/main_window.h"
#include "core/project/open.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QPushButton>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>

using namespace barrierlab;

int main(int argc, char** argv) {
    if (argc != 2)
        return 2;
    const QTemporaryDir home; // So that no preference of the user's shows.
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    MainWindow window;
    Document& document = window.document();
    const auto settle = [&] {
        QTest::qWait(200);
        std::ignore = QTest::qWaitFor([&] { return document.jobs().idle(); }, 60000);
        QTest::qWait(700);
    };
    const auto shoot = [&](const char* name, QWidget* of) {
        settle();
        of->grab().toImage().convertToFormat(QImage::Format_RGB888).save(QDir(argv[1]).filePath(name));
    };
    const auto showTab = [&](const char* tabs, int index) {
        window.findChild<QTabWidget*>(tabs)->setCurrentIndex(index);
    };
    window.resize(1356, 728);
    window.show();
    window.files().open(examplePath);
    settle();

    auto* rule = window.findChild<QComboBox*>("splitBy");
    rule->setCurrentIndex(rule->findText("Ring opened", Qt::MatchStartsWith));
    Q_EMIT rule->activated(rule->currentIndex());
    settle();
    window.findChild<QPushButton*>("apply")->click();
    const Observations& seen = document.analysis().seen();
    document.select({std::ranges::min(document.current()->rows, {}, [&](int row) { return seen.x[row]; })});
    shoot("window.png", &window);
    showTab("side", 2);
    shoot("structure.png", &window);
    showTab("views", 2);
    shoot("compare.png", &window);
    showTab("comparisons", 5);
    shoot("importance.png", &window);
    QTimer::singleShot(0, [&] {
        QTest::qWait(1000);
        shoot("export.png", QApplication::activeModalWidget());
        QApplication::activeModalWidget()->close();
    });
    Q_EMIT document.figureAsked({});
    document.markSaved(document.project(), {});
}
