#include "widgets/document/document.h"

#include "core/analysis/changes.h"
#include "core/project/test_rows.h"

namespace barrierlab {
namespace {

Project emptyProject() {
    const Roles roles{.reaction = QStringLiteral("reaction"), .barrier = QStringLiteral("barrier")};
    return {std::make_shared<const Dataset>(QString(), Table{{{roles.reaction}, {roles.barrier}}},
                                            std::vector<Structure>()),
            roles};
}

/// The class itself, the merger that took it, the nearest class that it was part of, or the largest.
ClassId nearestClass(const Classes& classes, ClassId id) {
    for (; !id.isEmpty(); id.removeLast())
        if (const ReactionClass* found = classes.find(id))
            return found->mergedInto.isEmpty() ? id : nearestClass(classes, {found->mergedInto});
    return classes.roots().empty() ? ClassId() : classes.roots()[0]->id;
}

} // namespace

/// Exchanges the document's project for another, and goes back to the class where that happened.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& description, Project other, std::optional<Analysis> prepared)
        : QUndoCommand(description), document_(document), other_(std::move(other)), prepared_(std::move(prepared)),
          class_(document.current_) {}

    void undo() override { swap(tr("Undo %1").arg(text())); }
    void redo() override { swap(std::exchange(done_, true) ? tr("Redo %1").arg(text()) : text()); }

private:
    void swap(const QString& action) {
        Analysis next = logged(document_.analysis_, withTestSetOf(other_, document_.project()), action,
                               prepared_ ? &*prepared_ : &document_.live());
        if (prepared_)
            prepared_ = document_.analysis_;
        other_ = document_.project();
        document_.show(std::move(next), class_);
    }

    Document& document_;
    Project other_;
    std::optional<Analysis> prepared_; ///< Of `other_`.
    ClassId class_;
    bool done_ = false;
};

Document::Document(QObject* parent) : QObject(parent), analysis_(emptyProject()), saved_(project()) {}

void Document::open(Analysis analysis, const QString& path, bool saved) {
    ++opening_;
    undo_.clear();
    select({});
    saved_ = saved ? analysis.project() : Project();
    path_ = path;
    current_.clear();
    show(std::move(analysis), {});
    Q_EMIT opened();
}

void Document::markSaved(const Project& project, const QString& path) {
    saved_ = project;
    path_ = path;
    Q_EMIT savedChanged();
}

void Document::show(Analysis analysis, const ClassId& current) {
    const bool sameRows = analysis.project().data == project().data;
    analysis_ = std::move(analysis);
    preview_.reset();
    const ClassId before = std::exchange(current_, nearestClass(analysis_.shown(), current));
    const bool deselects =
        std::erase_if(selection_, [&](int row) { return !sameRows || !analysis_.seen().usable(row); }) > 0;
    Q_EMIT changed();
    if (current_ != before)
        Q_EMIT currentChanged();
    Q_EMIT liveChanged();
    Q_EMIT savedChanged();
    if (deselects)
        Q_EMIT selectionChanged();
}

void Document::edit(const QString& description, const Project& edited, std::optional<Analysis> prepared) {
    if (edited == project())
        dropPreview();
    else
        undo_.push(new Swap(*this, description, edited, std::move(prepared)));
}

void Document::setTestSet(const QString& description, const TestSet& set) {
    Project edited = project();
    edited.testSet = set;
    show(logged(analysis_, edited, description), ClassId(current_));
}

void Document::preview(const Project& edited) {
    if (edited == live().project())
        return;
    preview_ = edited == project() ? std::nullopt : std::optional(Analysis(edited, &live()));
    Q_EMIT liveChanged();
}

void Document::dropPreview() {
    preview(project());
}

void Document::setCurrent(const ClassId& id) {
    const ClassId nearest = nearestClass(analysis_.shown(), id);
    if (nearest == current_)
        return;
    dropPreview();
    current_ = nearest;
    if (std::ranges::none_of(selection_, [&](int row) { return std::ranges::binary_search(current()->rows, row); }))
        select({});
    Q_EMIT currentChanged();
}

void Document::select(std::vector<int> rows) {
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    std::erase_if(rows,
                  [&](int row) { return row >= std::ssize(analysis_.seen().state) || !analysis_.seen().usable(row); });
    if (rows == selection_)
        return;
    selection_ = std::move(rows);
    Q_EMIT selectionChanged();
}

} // namespace barrierlab
