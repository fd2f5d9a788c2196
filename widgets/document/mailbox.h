#pragma once

#include <QCoreApplication>
#include <QEvent>
#include <deque>
#include <functional>
#include <mutex>

namespace barrierlab {

/// Runs, on its own thread and in order, what other threads post. Unlike a queued call, it hands them over under a
/// lock that ThreadSanitizer can see.
class Mailbox : public QObject {
public:
    void post(std::function<void()> action) {
        const std::scoped_lock lock(mutex_);
        waiting_.push_back(std::move(action));
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
    }

private:
    void customEvent(QEvent* /*event*/) override {
        std::unique_lock lock(mutex_);
        const std::function<void()> action = std::move(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        action();
    }

    std::mutex mutex_;
    std::deque<std::function<void()>> waiting_;
};

} // namespace barrierlab
