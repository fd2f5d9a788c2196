#pragma once

#include "core/compute/task.h"

#include <QDir>
#include <QFile>
#include <QHash>
#include <mutex>

namespace barrierlab {

/// The results of tasks, kept in a folder as they come, so that work resumes where it stopped. Each store appends to a
/// file of its own, so many processes, on many machines, can share the folder. Safe to use from several threads.
class ResultStore {
public:
    /// Reads what is there, and makes the folder if it is not. Throws Error.
    explicit ResultStore(const QString& folder);

    const QDir& folder() const { return folder_; }
    void catchUp(); ///< Reads what others have added.

    QJsonObject find(const Task& task) const; ///< Empty if there is none.

    /// Those that have no result; and, given `seconds`, those that crashed or had less time than that.
    std::vector<Task> lacking(std::vector<Task> tasks, double seconds = 0) const;

    void add(const Task& task, const QJsonObject& result); ///< Throws Error if it cannot be written.

    /// Deletes the files that stores and their cluster jobs write, and the folder if that empties it.
    void discard();

private:
    QDir folder_;
    QFile own_;
    QHash<QString, qint64> read_; ///< How far each file has been.
    QHash<Task, QJsonObject> results_;
    mutable std::mutex mutex_;
};

} // namespace barrierlab
