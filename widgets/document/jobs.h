#pragma once

#include "core/base/progress.h"
#include "widgets/document/mailbox.h"

#include <QObject>
#include <atomic>
#include <list>
#include <memory>
#include <thread>

namespace barrierlab {

/// Runs work off the window's thread and hands its results back on it.
class Jobs : public QObject {
    Q_OBJECT

public:
    struct Task {
        QString kind;        ///< A new job stops an older one of its kind, whose results are then dropped.
        QString label;       ///< Shown with its progress; empty for a job too short to mention.
        bool queues = false; ///< Waits for older jobs of its kind instead, and always runs to its end.
        std::function<void(const QString&)> onFailure; ///< If not set, `failed` is emitted.
    };

    /// What work can do besides reporting progress: `post` runs a function on the window's thread.
    struct Context : Progress {
        std::function<void(std::function<void()>)> post;
    };

    struct Status {
        QString kind, label;
        double fraction = 0;
        bool cancellable = false;
    };

    using QObject::QObject;
    ~Jobs() override;

    /// `work` takes a Context, and must hold its inputs by value. `done` gets what it returns.
    template <class Work, class Done>
    void run(Task task, Work work, Done done) {
        start(std::move(task), [work = std::move(work), done = std::move(done)](const Context& context) mutable {
            auto result = std::make_shared<std::invoke_result_t<Work&, const Context&>>(work(context));
            context.post([done, result] { done(std::move(*result)); });
        });
    }

    void cancel(const QString& kind);
    bool running(const QString& kind) const;
    bool idle() const { return jobs_.empty(); }

    /// The newest job that has a label, if any.
    std::optional<Status> status() const;

Q_SIGNALS:
    void changed(); ///< A job has started, been cancelled, or ended.
    void failed(const QString& message);

private:
    struct Job {
        Task task;
        std::function<void(const Context&)> work;
        std::stop_source stop;
        std::atomic<double> fraction = 0;
        std::jthread thread;
    };

    void start(Task task, std::function<void(const Context&)> work);
    void launch(Job& job);
    void finish(Job& job, const QString& failure);

    Mailbox mailbox_;
    std::list<Job> jobs_;
};

} // namespace barrierlab
