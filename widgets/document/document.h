#pragma once

#include "core/analysis/analysis.h"
#include "widgets/document/jobs.h"

#include <QPoint>
#include <QUndoStack>

namespace barrierlab {

/// The open project, and what all views of it share: undo, the current class, the selection and background jobs.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    const Analysis& analysis() const { return analysis_; }
    const Project& project() const { return analysis_.project(); }
    /// With the edit that is being previewed, if any.
    const Analysis& live() const { return preview_ ? *preview_ : analysis_; }
    bool previewing() const { return preview_.has_value(); }

    /// Starts afresh. `path` is the project's file, or empty if it has none yet.
    void open(Analysis analysis, const QString& path, bool saved = true);
    int opening() const { return opening_; } ///< Counts the calls of `open`.
    const QString& path() const { return path_; }
    bool isModified() const { return project() != saved_; }
    void markSaved(const Project& project, const QString& path);

    /// One undoable step, which the log records; nothing if the project is the same. A step that changes the table is
    /// quick only with an analysis of it that was `prepared` in the background.
    void edit(const QString& description, const Project& edited, std::optional<Analysis> prepared = {});
    /// A step that the log records and undo leaves alone.
    void setTestSet(const QString& description, const TestSet& set);
    void preview(const Project& edited);
    void dropPreview();
    QUndoStack& undoStack() { return undo_; }

    const ClassId& currentId() const { return current_; }
    const ReactionClass* current() const { return analysis_.shown().find(current_); } ///< Null with no data.
    void setCurrent(const ClassId& id);

    const std::vector<int>& selection() const { return selection_; } ///< Ascending rows.
    void select(std::vector<int> rows);

    Jobs& jobs() { return jobs_; }

Q_SIGNALS:
    void opened();
    void changed();     ///< `analysis()` has.
    void liveChanged(); ///< `live()` has: after every `changed`, and at each step of a preview.
    void savedChanged();
    void currentChanged();
    void selectionChanged();
    void hovered(int row, const QPoint& globalPosition); ///< Views emit it; -1 for none.
    void lassoChanged(bool lasso);                       ///< Whether a drag in a plot draws a lasso or a box.
    /// Views emit it. A plot that names no class is of the current one.
    void figureAsked(const std::vector<PlotSpec>& plots);

private:
    class Swap;
    void show(Analysis analysis, const ClassId& current);

    Analysis analysis_;
    std::optional<Analysis> preview_;
    Project saved_;
    QString path_;
    int opening_ = 0;
    ClassId current_;
    std::vector<int> selection_;
    QUndoStack undo_;
    Jobs jobs_;
};

} // namespace barrierlab
