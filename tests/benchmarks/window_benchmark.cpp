// Uses every feature of the real window on one file. For each it prints the longest that any event held the window, by
// the clock and in brackets by the window thread's processor time; how long its background work took; and the peak
// memory so far. usage: window_benchmark FILE SECONDS    (work that takes longer is cancelled)

#include "app/main_window.h"
#include "widgets/plot/plot_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>
#include <cstdio>
#include <ctime>
#include <sys/resource.h>

using namespace barrierlab;

namespace {

struct Time {
    double clock = 0, processor = 0; ///< In ms.

    static Time now() {
        const auto read = [](clockid_t which) {
            timespec time{};
            clock_gettime(which, &time);
            return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
        };
        return {read(CLOCK_MONOTONIC), read(CLOCK_THREAD_CPUTIME_ID)};
    }
};

/// A stall is the time between two ticks of a quick timer, which also runs inside a dialog's event loop.
class Bench {
public:
    Bench(MainWindow& window, double limit) : window_(window), limit_(limit) {
        QObject::connect(&pulse_, &QTimer::timeout, [this] { tick(); });
        pulse_.setTimerType(Qt::PreciseTimer);
        pulse_.start(1);
    }

    /// Does this, and waits for the background work.
    void step(const QString& name, const std::function<void()>& action) {
        const Time start = last_ = Time::now();
        longest_ = {};
        action();
        Jobs& jobs = window_.document().jobs();
        QTest::qWait(30);
        const bool finished = QTest::qWaitFor([&] { return jobs.idle(); }, static_cast<int>(1000 * limit_));
        const double took = Time::now().clock - start.clock;
        for (; !jobs.idle(); QTest::qWait(1))
            if (const auto status = jobs.status())
                jobs.cancel(status->kind);
        const double stopping = Time::now().clock - start.clock - took;
        QTest::qWait(30);
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        std::printf("%-20s stall %4.0f ms (%4.0f)  peak %5ld MB  ", qPrintable(name), longest_.clock,
                    longest_.processor, usage.ru_maxrss / 1024);
        finished ? std::printf("%6.2f s\n", took / 1e3)
                 : std::printf("  over %.0f s; stopped in %.2f s\n", limit_, stopping / 1e3);
        std::fflush(stdout);
    }

    /// Dialogs are closed a moment after they open, and asked files are given this name.
    QString fileName;

private:
    void tick() {
        const Time now = Time::now();
        longest_ = {std::max(longest_.clock, now.clock - last_.clock),
                    std::max(longest_.processor, now.processor - last_.processor)};
        last_ = now;
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        ticksOpen_ = dialog ? ticksOpen_ + 1 : 0;
        if (auto* name = dialog ? dialog->findChild<QLineEdit*>("fileNameEdit") : nullptr) {
            name->setText(fileName);
            QTest::keyClick(name, Qt::Key_Return);
        } else if (ticksOpen_ > 700) {
            dialog->windowTitle().startsWith("Compute with") ? dialog->accept() : dialog->reject();
        }
    }

    MainWindow& window_;
    double limit_;
    QTimer pulse_;
    Time last_, longest_;
    int ticksOpen_ = 0;
};

/// Each step is from the mouse event to the painted frame.
void drag(MainWindow& window) {
    auto* histogram = window.findChild<PlotView*>("histogram");
    const auto at = [&](int step) {
        return QPoint(histogram->width() * (30 + step / 2) / 100 + step % 2, histogram->height() / 3);
    };
    std::vector<double> steps;
    QTest::mousePress(histogram, Qt::LeftButton, {}, at(0));
    for (int step = 1; step <= 100; ++step) {
        const Project before = window.document().live().project();
        const Time start = Time::now();
        QTest::mouseMove(histogram, at(step));
        for (int pass = 0; pass < 3; ++pass) // The panels' refresh, any layout, and the paint.
            QApplication::sendPostedEvents();
        if (window.document().live().project() != before)
            steps.push_back(Time::now().clock - start.clock);
        QTest::qWait(1);
    }
    QTest::mouseRelease(histogram, Qt::LeftButton, {}, at(100));
    std::ranges::sort(steps);
    std::printf("a step of a drag on %zu reactions: median %.1f ms, slowest %.1f ms\n",
                window.document().current()->rows.size(), steps.at(steps.size() / 2), steps.back());
}

void pressIfShown(QWidget* within, const char* name) {
    QTest::qWait(1);
    if (auto* button = within->findChild<QAbstractButton*>(name);
        button && button->isVisible() && button->text() != "Cancel")
        button->click();
}

void trigger(MainWindow& window, const QKeySequence& keys) {
    for (QAction* action : window.findChildren<QAction*>())
        if (action->shortcuts().contains(keys))
            return action->trigger();
}

void explore(Bench& bench, MainWindow& window) {
    Document& document = window.document();
    auto* views = window.findChild<QTabWidget*>("views");
    for (int view = views->count() - 1; view >= 0; --view)
        bench.step(views->tabText(view), [&] { views->setCurrentIndex(view); });
    bench.step("choosing a rule", [&] {
        document.setCurrent(document.analysis().shown().roots()[0]->id);
        auto* subject = window.findChild<QComboBox*>("splitBy");
        subject->setCurrentIndex(subject->findText("Column: " + document.project().roles.energy));
        Q_EMIT subject->activated(subject->currentIndex());
    });
    bench.step("drag and release", [&] { drag(window); });
    std::vector<int> rows = document.current()->rows;
    std::erase_if(rows, [](int row) { return row % 4 != 0; });
    bench.step("selecting", [&] { document.select(rows); });
    bench.step("excluding", [&] { document.edit("Exclude", withExclusions(document.project(), rows, {})); });
    bench.step("undo", [&] { document.undoStack().undo(); });
    bench.step("sorting", [&] { window.findChild<QTableView*>("reactions")->sortByColumn(2, Qt::DescendingOrder); });
    bench.step("auto-split", [&] {
        document.select({});
        pressIfShown(&window, "autoSplit");
    });
    bench.step("3D", [&] {
        document.select({rows[0]});
        window.findChild<QTabWidget*>("side")->setCurrentIndex(2);
    });
}

void learn(Bench& bench, MainWindow& window) {
    auto* views = window.findChild<QTabWidget*>("views");
    for (const auto& [view, name] : {std::pair(2, "comparisons"), {3, "maps"}}) {
        views->setCurrentIndex(view);
        auto* tabs = window.findChild<QTabWidget*>(name);
        for (int tab = 0; tab < tabs->count(); ++tab)
            bench.step(tabs->tabText(tab), [&] {
                tabs->setCurrentIndex(tab);
                pressIfShown(tabs->currentWidget(), tab == 0 && view == 2 ? "runModels" : "runStudy");
            });
    }
    bench.step("predicting", [&] {
        views->setCurrentIndex(4);
        window.findChild<QPlainTextEdit*>("newReactions")->setPlainText("C=CO>>CC=O -10");
        pressIfShown(&window, "predict");
    });
    views->setCurrentIndex(1);
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3)
        return 2;
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(variable, home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    MainWindow window;
    window.show();
    Bench bench(window, QByteArray(argv[2]).toDouble());
    bench.step("opening", [&] {
        window.files().open(QString::fromLocal8Bit(argv[1]));
        std::ignore = QTest::qWaitFor([&] { return window.document().current(); }, 600'000);
        window.document().jobs().cancel("kernels");
    });
    explore(bench, window);
    learn(bench, window);
    for (const auto& [name, keys, file] : {std::tuple("computing one", QKeySequence(Qt::CTRL | Qt::Key_K), ""),
                                           {"figure dialog", Qt::CTRL | Qt::Key_E, ""},
                                           {"report", Qt::CTRL | Qt::SHIFT | Qt::Key_E, "a.html"},
                                           {"saving", Qt::CTRL | Qt::Key_S, "a.barrierlab"}}) {
        bench.fileName = home.filePath(file);
        bench.step(name, [&] { trigger(window, keys); });
    }
    window.document().markSaved(window.document().project(), {});
}
