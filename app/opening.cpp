// The part of ProjectFiles that reads: opening, appending, reloading, and the columns' roles.

#include "app/project_files.h"
#include "app/recovery.h"
#include "core/project/derived_columns.h"
#include "core/project/origins.h"
#include "core/project/project_file.h"
#include "core/project/reload.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/reading_choice.h"
#include "widgets/panels/columns_dialog.h"

#include <QFileDialog>
#include <QMessageBox>

namespace barrierlab {
namespace {

const QString openJob = QStringLiteral("open");

Analysis analyse(const Project& project) {
    Analysis analysis(project);
    requireUsableRows(analysis.seen());
    return analysis;
}

/// Either an analysis, or a table whose columns the user must explain.
struct Reading {
    std::optional<Analysis> analysis;
    std::shared_ptr<Source> source; ///< Null for a saved project.
    Roles settled;
};

Reading readAndAnalyse(const std::vector<Origin>& origins, const Roles& given, const Progress& progress) {
    auto read = origins.size() == 1 ? readSource(origins[0], progress.part(0, 0.3))
                                    : readTables(origins, progress.part(0, 0.3));
    if (const auto* project = std::get_if<Project>(&read))
        return {analyse(*project)};
    const auto source = std::make_shared<Source>(std::get<Source>(std::move(read)));
    Roles roles;
    try {
        roles = findRoles(source->table, given);
        if (given == Roles() && deservesPreview(source->table, roles))
            return {std::nullopt, source, roles};
        checkRoles(source->table, roles);
    } catch (const UnclearRoles& unclear) {
        return {std::nullopt, source, unclear.settled};
    } catch (const Error&) {
        return {std::nullopt, source, roles};
    }
    Source taken{source->name, std::move(source->table), source->path, source->reading, source->appended};
    return {analyse(startProject(std::move(taken), roles, progress.part(0.3, 1))), source};
}

} // namespace

std::vector<Origin> ProjectFiles::askForFiles(const QString& title, const QString& filter) {
    std::vector<Origin> origins;
    for (const QString& path : QFileDialog::getOpenFileNames(window_, title, QFileInfo(recent().value(0)).path(),
                                                             filter + ";;" + tr("All files (*)")))
        origins.push_back({path});
    return origins;
}

void ProjectFiles::start(const QString& path) {
    recovery_->offer([this, path] { open(path); });
}

void ProjectFiles::open(const QString& path, const Roles& given) {
    openTogether({{path}}, given);
}

void ProjectFiles::openTogether(const std::vector<Origin>& origins, const Roles& given) {
    if (!origins.empty())
        whenSaved([this, origins, given] { read(origins, given); });
}

void ProjectFiles::askAndOpen() {
    openTogether(askForFiles(tr("Open"), tr("Tables and projects (%1 *.%2)").arg(tablePatterns, projectSuffix)));
}

void ProjectFiles::read(const std::vector<Origin>& origins, const Roles& roles) {
    const QString path = origins[0].path;
    runReading(
        document_.jobs(), {openJob, tr("Opening %1").arg(QFileInfo(path).fileName())}, window_, origins,
        [roles](const std::vector<Origin>& settled, const Progress& progress) {
            return readAndAnalyse(settled, roles, progress);
        },
        [this, path, given = document_.project()](const Reading& reading) {
            const auto proceed = [this, path, reading] {
                if (reading.source && !reading.source->notes.isEmpty())
                    showReport(window_, tr("Appended"), reading.source->notes);
                reading.analysis ? show(*reading.analysis, path, !reading.source)
                                 : askForRoles(path, reading.source, reading.settled);
            };
            document_.project() == given ? proceed() : whenSaved(proceed); // It may have been edited meanwhile.
        });
}

void ProjectFiles::askForRoles(const QString& path, const std::shared_ptr<Source>& source, const Roles& settled) {
    ColumnsDialog dialog(source->table, settled, window_);
    if (dialog.exec() != QDialog::Accepted)
        return;
    document_.jobs().run(
        {openJob, tr("Opening %1").arg(source->name)},
        [source, roles = dialog.roles()](const Progress& progress) {
            return analyse(startProject(*source, roles, progress));
        },
        [this, path](Analysis analysis) { show(std::move(analysis), path, false); });
}

void ProjectFiles::show(Analysis analysis, const QString& path, bool isProject) {
    if (!path.isEmpty() && path != examplePath)
        remember(path);
    const bool onDisk = isProject || (!path.isEmpty() && analysis.project().appended.empty());
    document_.open(std::move(analysis), isProject ? path : QString(), onDisk);
}

void ProjectFiles::editColumns() {
    const Project project = document_.project();
    ColumnsDialog dialog(project, window_);
    if (dialog.exec() != QDialog::Accepted)
        return;
    document_.jobs().run(
        {openJob, tr("Reading the columns")},
        [project, roles = dialog.roles()](const Progress& progress) {
            return analyse(withRoles(project, roles, progress)).project();
        },
        [this](const Project& read) {
            document_.edit(tr("Change columns"), withColumnsOf(document_.project(), read));
        });
}

void ProjectFiles::askAndAppend() {
    append(askForFiles(tr("Append"), tr("Tables (%1)").arg(tablePatterns)));
}

void ProjectFiles::append(const std::vector<Origin>& origins) {
    if (origins.empty())
        return;
    changeTable(tr("Append"), tr("Appending"), origins,
                [](const Project& project, const std::vector<Origin>& settled, const Progress& progress) {
                    return withAppended(sourceOf(project), settled, progress, project.roles);
                });
}

void ProjectFiles::reload() {
    std::vector<Origin> origins = originsOf(document_.project());
    for (Origin& origin : origins)
        if (origin.options.pasted.isEmpty() && !QFileInfo(origin.path).isFile()) {
            const QString name =
                origin.path.isEmpty() ? document_.project().data->name : QFileInfo(origin.path).fileName();
            origin.path = QFileDialog::getOpenFileName(window_, tr("Where is %1?").arg(name), namesake().path(),
                                                       tr("Tables (%1);;All files (*)").arg(tablePatterns));
            if (origin.path.isEmpty())
                return;
        }
    changeTable(tr("Reload source"), tr("Reloading"), origins,
                [](const Project& project, const std::vector<Origin>& settled, const Progress& progress) {
                    return readTables(settled, progress, project.roles);
                });
}

void ProjectFiles::changeTable(const QString& action, const QString& label, const std::vector<Origin>& origins,
                               const TableChange& change) {
    struct Changed {
        Project project;
        QStringList report;
        std::vector<Origin> settled;
    };
    const Project given = document_.project();
    runReading(
        document_.jobs(), {openJob, label}, window_, origins,
        [given, change](const std::vector<Origin>& settled, const Progress& progress) {
            Source source = change(given, settled, progress.part(0, 0.3));
            const QStringList notes = source.notes;
            const Project read = analyse(withSource(given, std::move(source), progress.part(0.3, 1))).project();
            return Changed{read, reloadReport(given, read) + notes, settled};
        },
        [=, this](const Changed& changed) {
            if (document_.project() != given) // It was edited meanwhile.
                return changeTable(action, label, changed.settled, change);
            document_.edit(action, changed.project);
            showReport(window_, action, changed.report);
        });
}

} // namespace barrierlab
