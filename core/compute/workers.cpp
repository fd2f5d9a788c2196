#include "core/compute/workers.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QProcess>
#include <QThread>
#include <atomic>
#include <future>

namespace barrierlab {
namespace {

class Child {
public:
    explicit Child(const Workers& options) : seconds_(options.seconds) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* threads : {"OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"})
            environment.insert(threads, "1");
        process_.setProcessEnvironment(environment);
        process_.setStandardErrorFile(QProcess::nullDevice());
        process_.setProgram(options.program.isEmpty() ? QDir::cleanPath(QCoreApplication::applicationDirPath() +
                                                                        "/../lib/barrierlab/barrierlab-worker")
                                                      : options.program);
    }
    ~Child() { stop(); }
    Q_DISABLE_COPY_MOVE(Child)

    /// A worker may be ended from outside, so only a second crash counts.
    QJsonObject answer(const Task& task, const Progress& progress) {
        for (int attempt = 0; attempt < 2; ++attempt)
            if (QJsonObject result = ask(task, progress); !result.isEmpty())
                return result;
        return {{"failure", Text::tr("The calculation crashed.")}, {"allowed", 0}};
    }

private:
    void stop() {
        process_.kill();
        process_.waitForFinished();
    }

    /// Empty if the worker died.
    QJsonObject ask(const Task& task, const Progress& progress) {
        progress.check();
        if (process_.state() == QProcess::NotRunning)
            process_.start();
        if (!process_.waitForStarted())
            throw Error(Text::tr("Cannot start %1: %2").arg(process_.program(), process_.errorString()));
        process_.write(task + '\n');
        for (const QDeadlineTimer deadline(qRound64(1000 * seconds_)); !deadline.hasExpired(); progress.check()) {
            process_.waitForReadyRead(50);
            while (process_.canReadLine()) // Libraries may print lines of their own.
                if (const QJsonObject result = QJsonDocument::fromJson(process_.readLine()).object(); !result.isEmpty())
                    return result;
            if (process_.state() == QProcess::NotRunning)
                return {};
        }
        stop();
        return {{"failure", Text::tr("It was stopped after %1 s.").arg(seconds_)},
                {"allowed", seconds_},
                {"seconds", seconds_}};
    }

    QProcess process_;
    double seconds_;
};

} // namespace

void runTasks(const std::vector<Task>& tasks, ResultStore& store, const Workers& workers, const Progress& progress) {
    const std::vector<Task> open = store.lacking(tasks, workers.seconds);
    std::atomic<std::size_t> next = 0, done = tasks.size() - open.size();
    const auto serve = [&] {
        Child child(workers);
        for (std::size_t at = next++; at < open.size(); at = next++) {
            store.add(open[at], child.answer(open[at], progress));
            progress.reach(1.0 * ++done / tasks.size());
        }
    };
    std::vector<std::future<void>> servers(
        std::min<std::size_t>(open.size(), workers.count > 0 ? workers.count : QThread::idealThreadCount()));
    for (auto& server : servers)
        server = std::async(std::launch::async, serve);
    for (auto& server : servers)
        server.get();
}

} // namespace barrierlab
