#pragma once

#include "core/project/project.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

namespace barrierlab {

/// A running program's copy of its unsaved work, in a folder that it holds a lock on. The folder goes with the object,
/// so one that nobody holds was left by a crash. Use it from one thread at a time.
class Journal {
public:
    struct Summary {
        QString name; ///< The dataset's.
        QString path; ///< The project's file; empty if it has none.
        QDateTime time;
    };

    /// A new journal below `root`. Nothing is written yet.
    explicit Journal(const QString& root);
    ~Journal();
    Q_DISABLE_COPY_MOVE(Journal)

    /// Takes over the latest journal that a crash left below `root`; null if there is none. Its work stays on disk
    /// until `write` or `clear` is called.
    static std::shared_ptr<Journal> abandoned(const QString& root);

    /// Replaces the copy atomically. The table is written only when it is a new one. Throws Error.
    void write(const Project& project, const QString& path);
    void clear();

    /// Both throw Error if the copy is damaged.
    Summary summary() const;
    Project read(const Progress& progress = {}) const;

private:
    Journal(const QString& root, const QString& name);

    QDir folder_;
    QLockFile lock_;
    bool ours_ = false;                   ///< Whether what is in the folder is this program's to remove.
    std::weak_ptr<const Dataset> stored_; ///< What `dataFile_` holds.
    std::weak_ptr<const Geometries> storedGeometries_;
    QString dataFile_;
};

} // namespace barrierlab
