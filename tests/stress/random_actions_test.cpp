// A seeded monkey at the window. It does not wait for background work, so its actions fall in the middle of jobs.
// BARRIERLAB_ACTIONS says how many it takes, and BARRIERLAB_SEED which.

#include "core/base/text.h"
#include "tests/app/window_fixture.h"

#include <QAbstractButton>
#include <QMessageBox>
#include <QTabBar>
#include <random>

namespace barrierlab {
namespace {

int fromEnvironment(const char* name, int usual) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

class RandomActions : public Window {
protected:
    RandomActions() {
        const QByteArrayList lines = readFile(fixture("example.csv")).split('\n');
        for (const int stride : {9, 13}) {
            QByteArray csv = stride == 9 ? lines[0] : QByteArray(lines[0]).replace("reaction energy", "heat");
            for (int line = 1; line < lines.size(); line += stride)
                csv += '\n' + lines[line];
            files << folder.filePath(QString::number(stride) + ".csv");
            writeFile(files.back(), csv);
        }
        attendant.disconnect();
        QObject::connect(&attendant, &QTimer::timeout, [this] { answerAnyDialog(); });
        QObject::connect(&document(), &Document::opened, &attendant, [this] { opened = document().project(); });
        open(files[0]);
    }

    int below(qsizetype count) { return static_cast<int>(random() % std::max<qsizetype>(count, 1)); }
    QPoint pointIn(const QWidget* widget) { return {below(widget->width()), below(widget->height())}; }

    template <class Widget>
    Widget* anyShown() {
        QList<Widget*> all = window.findChildren<Widget*>();
        all.removeIf(
            [this](const QWidget* one) { return !one->isVisible() || !one->isEnabled() || one->window() != &window; });
        return all.value(below(all.size()));
    }

    /// Files go into the test's folder, unsaved work is dropped, and whatever else is asked gets yes or no by lot.
    void answerAnyDialog() {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        auto* box = qobject_cast<QMessageBox*>(dialog);
        if (box && box->button(QMessageBox::Discard)) {
            box->button(QMessageBox::Discard)->click();
        } else if (auto* chooser = qobject_cast<QFileDialog*>(dialog);
                   chooser && chooser->acceptMode() == QFileDialog::AcceptSave) {
            auto* name = chooser->findChild<QLineEdit*>("fileNameEdit");
            name->setText(folder.filePath(QString::number(++written) + u'.' + QFileInfo(name->text()).suffix()));
            QTest::keyClick(name, Qt::Key_Return);
        } else if (auto* exporter = dialog ? dialog->findChild<QAbstractButton*>("exportFigure") : nullptr;
                   exporter && below(8) > 0) {
            if (below(3) == 0)
                QTimer::singleShot(0, exporter, &QAbstractButton::click);
        } else if (dialog) {
            dialog->inherits("QInputDialog") && below(4) > 0 ? dialog->accept() : dialog->reject();
        }
    }

    void keys(const QKeySequence& sequence) {
        window.activateWindow();
        QTest::qWait(0);
        QTest::keySequence(&window, sequence);
    }

    void dragIn(QWidget* widget) {
        if (!widget)
            return;
        QTest::mousePress(widget, Qt::LeftButton, {}, pointIn(widget));
        QTest::mouseMove(widget, pointIn(widget));
        if (below(5) == 0)
            QTest::keyClick(widget, Qt::Key_Escape);
        QTest::mouseRelease(widget, Qt::LeftButton, {}, pointIn(widget));
    }

    void clickIn(QWidget* widget) {
        if (widget)
            QTest::mouseClick(widget, Qt::LeftButton, {}, pointIn(widget));
    }

    void chooseAnything(QComboBox* box) {
        for (int steps = box ? 1 + below(3) : 0, key = below(3) > 0 ? Qt::Key_Down : Qt::Key_Up; steps > 0; --steps)
            QTest::keyClick(box, static_cast<Qt::Key>(key));
    }

    void split() {
        keys(Qt::CTRL | Qt::Key_2);
        clickIn(find<QAbstractItemView>("classes")->viewport());
        QTest::qWait(0);
        chooseAnything(find<QComboBox>("splitBy"));
        QTest::qWait(0);
        below(2) == 0 ? dragIn(find("histogram")) : clickIn(find("apply"));
    }

    void correct() {
        const std::vector<int> rows = document().analysis().seen().usableRows();
        const Project& project = document().project();
        document().edit(
            "Correct", withCorrection(project, rows.at(below(std::ssize(rows))), project.roles.barrier, below(90), {}));
    }

    void closeDuringAJob() {
        MainWindow other;
        other.show();
        other.files().open(files[0]);
        QTest::qWait(below(60));
        other.findChild<QTabWidget*>("views")->setCurrentIndex(below(7));
        other.findChild<QTabWidget*>("comparisons")->setCurrentIndex(below(7));
        QTest::qWait(below(20));
    }

    void undoEverything() {
        settle();
        document().undoStack().setIndex(0);
        const Project& now = document().project();
        EXPECT_TRUE(now.splits == opened.splits && now.exclusions == opened.exclusions &&
                    now.corrections == opened.corrections);
        EXPECT_TRUE(now == opened);
        const Classes fresh(opened);
        EXPECT_EQ(document().analysis().seen().y, fresh.seen().y);
        EXPECT_EQ(shown(document().analysis().shown().score().rmse(), 9), shown(fresh.score().rmse(), 9));
    }

    void act() {
        const std::vector<std::pair<int, std::function<void()>>> weighted{
            {10, [this] { split(); }},
            {14, [this] { dragIn(anyShown<PlotView>()); }},
            {8,
             [this] {
                 keys(below(4) > 0 ? QKeySequence(QKeySequence::Delete) : QKeySequence(Qt::SHIFT | Qt::Key_Delete));
             }},
            {3, [this] { correct(); }},
            {12,
             [this] { keys(below(3) > 0 ? QKeySequence(QKeySequence::Undo) : QKeySequence(Qt::CTRL | Qt::Key_Y)); }},
            {14, [this] { clickIn(anyShown<QTabBar>()); }},
            {4, [this] { keys(Qt::CTRL | Qt::Key_3); }},
            {10, [this] { clickIn(anyShown<QAbstractButton>()); }},
            {8, [this] { chooseAnything(anyShown<QComboBox>()); }},
            {7, [this] { clickIn(anyShown<QAbstractItemView>()->viewport()); }},
            {4, [this] { clickIn(find("cancelJob")); }},
            {2,
             [this] {
                 keys(std::array{Qt::CTRL | Qt::Key_E, Qt::CTRL | Qt::SHIFT | Qt::Key_E, Qt::CTRL | Qt::Key_S,
                                 Qt::CTRL | Qt::Key_R}[below(4)]);
             }},
            {2,
             [this] {
                 window.files().open(below(3) == 0 && !document().path().isEmpty() ? document().path()
                                                                                   : files[below(2)]);
             }},
            {1, [this] { closeDuringAJob(); }},
            {1, [this] { undoEverything(); }}};
        int lot = below(100);
        std::ranges::find_if(weighted, [&](const auto& one) { return (lot -= one.first) < 0; })->second();
        QTest::qWait(below(4));
    }

    std::mt19937 random{static_cast<unsigned>(fromEnvironment("BARRIERLAB_SEED", 1))};
    QStringList files;
    Project opened;
    int written = 0;
};

TEST_F(RandomActions, NothingBreaksAndUndoGivesBackTheStart) {
    int edits = 0;
    QObject::connect(&document(), &Document::changed, &attendant, [&] { ++edits; });
    const int actions = fromEnvironment("BARRIERLAB_ACTIONS", 400);
    for (int action = 0; action < actions && !HasFailure(); ++action)
        act();
    undoEverything();
    document().disconnect(&attendant);
    EXPECT_GT(edits, actions / 40);
    std::printf("%d actions, %d changes of the project, %d files\n", actions, edits, written);
}

} // namespace
} // namespace barrierlab
