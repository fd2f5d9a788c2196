#include "widgets/document/jobs.h"

#include <algorithm>
#include <ranges>

namespace barrierlab {

Jobs::~Jobs() {
    for (Job& job : jobs_)
        if (!job.task.queues)
            job.stop.request_stop();
    for (Job& job : jobs_) {
        if (!job.thread.joinable() && job.task.queues)
            launch(job);
        if (job.thread.joinable())
            job.thread.join();
    }
}

void Jobs::start(Task task, std::function<void(const Context&)> work) {
    if (!task.queues)
        cancel(task.kind);
    // It waits even for a job that is stopping, so that two of a kind never hold their memory at once.
    const bool waits = std::ranges::any_of(jobs_, [&](const Job& job) { return job.task.kind == task.kind; });
    Job& job = jobs_.emplace_back(std::move(task), std::move(work));
    if (!waits)
        launch(job);
    Q_EMIT changed();
}

void Jobs::launch(Job& job) {
    job.thread = std::jthread([this, &job] {
        const auto post = [this, stop = job.stop.get_token()](std::function<void()> action) {
            mailbox_.post([stop, action = std::move(action)] {
                if (!stop.stop_requested())
                    action();
            });
        };
        const Context context{{job.stop.get_token(), [&job](double fraction) { job.fraction = fraction; }}, post};
        QString failure;
        try {
            context.check();
            job.work(context);
        } catch (const std::bad_alloc&) {
            failure = tr("There is not enough memory for this.");
        } catch (const std::exception& error) {
            failure = QString::fromUtf8(error.what());
        }
        job.work = {}; // Its inputs are freed here, and not on the window's thread.
        mailbox_.post([this, &job, failure] { finish(job, failure); });
    });
}

void Jobs::finish(Job& job, const QString& failure) {
    const Task task = job.task;
    const bool stopped = job.stop.stop_requested();
    jobs_.remove_if([&](const Job& other) { return &other == &job; });
    if (const auto next = std::ranges::find(jobs_, task.kind, [](const Job& other) { return other.task.kind; });
        next != jobs_.end())
        launch(*next);
    Q_EMIT changed();
    if (!failure.isEmpty() && !stopped)
        task.onFailure ? task.onFailure(failure) : Q_EMIT failed(failure);
}

void Jobs::cancel(const QString& kind) {
    if (!running(kind))
        return;
    for (Job& job : jobs_)
        if (job.task.kind == kind && !job.task.queues)
            job.stop.request_stop();
    Q_EMIT changed();
}

bool Jobs::running(const QString& kind) const {
    return std::ranges::any_of(jobs_,
                               [&](const Job& job) { return job.task.kind == kind && !job.stop.stop_requested(); });
}

std::optional<Jobs::Status> Jobs::status() const {
    for (const Job& job : jobs_ | std::views::reverse)
        if (!job.task.label.isEmpty() && !job.stop.stop_requested())
            return Status{job.task.kind, job.task.label, job.fraction, !job.task.queues};
    return std::nullopt;
}

} // namespace barrierlab
