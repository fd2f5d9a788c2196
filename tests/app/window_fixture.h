#pragma once

#include "app/main_window.h"
#include "tests/support/projects.h"
#include "widgets/plot/plot_view.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>
#include <gmock/gmock.h>

namespace barrierlab {

/// Drives the main window with real mouse and key events.
class Window : public testing::Test {
protected:
    Window() {
        QObject::connect(&attendant, &QTimer::timeout, [this] { attendToDialog(); });
        attendant.start(2);
        window.resize(1366, 740);
        window.show();
        window.activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
    }

    template <class Widget = QWidget>
    Widget* find(const char* name, QWidget* within = nullptr) {
        auto* widget = (within ? within : &window)->findChild<Widget*>(name);
        return widget ? widget : throw Error(name);
    }

    Document& document() { return window.document(); }
    std::string text(const char* name) { return find<QLabel>(name)->text().toStdString(); }

    /// Lets the window catch up, with all but the slow models.
    void settle() {
        QTest::qWait(1);
        document().jobs().cancel("kernels");
        EXPECT_TRUE(
            QTest::qWaitFor([&] { return document().jobs().cancel("kernels"), document().jobs().idle(); }, 60000));
        QTest::qWait(1);
        if (!attending)
            attendToDialog(); // A message may have opened since the attendant last looked.
    }

    void open(const QString& path) {
        window.files().open(path);
        settle();
    }

    /// As the built-in example opens, with numbers that never change.
    void openFrozenExample() {
        open(fixture("example.csv"));
        document().setCurrent(typeNamed(document().analysis().shown(), roh).id);
        press(Qt::CTRL | Qt::Key_2);
    }

    void click(const char* name) {
        QTest::mouseClick(find(name), Qt::LeftButton, {}, {8, find(name)->height() / 2});
        settle();
    }

    void press(const QKeySequence& keys) {
        window.activateWindow();
        EXPECT_TRUE(QTest::qWaitFor([&] { return QGuiApplication::focusWindow() == window.windowHandle(); }));
        QTest::keySequence(&window, keys);
        settle();
    }

    void type(QWidget* field, const QString& keys) {
        field->setFocus();
        QTest::keySequence(field, QKeySequence::SelectAll);
        QTest::keyClicks(field, keys);
        settle();
    }

    void choose(const char* name, const QString& start) {
        auto* box = find<QComboBox>(name);
        QTest::mouseClick(box, Qt::LeftButton);
        QTest::keyClick(box->view(), Qt::Key_Home);
        for (int step = box->findText(start, Qt::MatchStartsWith); step > 0; --step)
            QTest::keyClick(box->view(), Qt::Key_Down);
        QTest::keyClick(box->view(), Qt::Key_Return);
        settle();
    }

    void clickItem(const char* view, const QString& name, Qt::KeyboardModifiers modifiers = {}) {
        auto* items = find<QAbstractItemView>(view);
        const QModelIndex index =
            items->model()
                ->match(items->model()->index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly | Qt::MatchRecursive)
                .value(0);
        ASSERT_TRUE(index.isValid());
        items->scrollTo(index);
        QTest::mouseClick(items->viewport(), Qt::LeftButton, modifiers, items->visualRect(index).center());
        settle();
    }

    /// Does this to the next modal dialog that has no answer yet.
    void answer(const std::function<void(QDialog&)>& action) { answers.push_back(action); }

    /// A dialog that nobody expects, or that stays open, fails the test instead of hanging it.
    void attendToDialog() {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog)
            return;
        const QScopedValueRollback busy(attending, true);
        if (!answers.isEmpty())
            answers.takeFirst()(*dialog);
        if (dialog->isVisible()) {
            ADD_FAILURE() << "Left open: " << dialog->windowTitle().toStdString();
            dialog->reject();
        }
    }

    void answerWithText(const QString& typed) {
        answer([typed](QDialog& dialog) {
            auto* field =
                dialog.findChild<QLineEdit*>(qobject_cast<QFileDialog*>(&dialog) ? "fileNameEdit" : QString());
            field->setFocus();
            field->setText(typed); // Typing a path would race with its completer.
            QTest::keyClick(field, Qt::Key_Return);
        });
    }

    QTemporaryDir folder;
    MainWindow window;
    QTimer attendant;
    bool attending = false;
    QList<std::function<void(QDialog&)>> answers;
};

} // namespace barrierlab
