#include "app/computing.h"

#include "core/base/text.h"
#include "core/compute/new_inputs.h"
#include "core/io/file.h"
#include "core/project/geometry_files.h"
#include "core/project/test_rows.h"
#include "core/project/xyz.h"
#include "widgets/controls/labels.h"
#include "widgets/panels/compute_dialog.h"

#include <QFileDialog>
#include <QMenu>

namespace barrierlab {
namespace {

/// The project may be edited while this runs. It then runs again, which the store makes quick.
void compute(Document& document, QWidget* window, const ComputeOrder& order) {
    const Project given = document.project();
    document.jobs().run(
        {QStringLiteral("compute"), Text::tr("Computing")},
        [given, order](const Progress& progress) {
            ResultStore store(cacheFor(given));
            const Computed computed =
                computeHere(*given.data, order.rows, order.request, store, progress.part(0, 0.98));
            return std::pair(Analysis(withComputed(given, computed, order.adoption, progress.part(0.98, 1))),
                             computed.summary());
        },
        [=, &document](const std::pair<Analysis, QString>& result) {
            const Project& now = document.project();
            if (now == given) {
                document.edit(Text::tr("Compute"), result.first.project(), result.first);
                showReport(
                    window, Text::tr("Compute"),
                    {result.second + u' ' +
                     Text::tr(
                         "The new columns are at the right of the table. \"status\" gives each failure's cause.")});
            } else if (const Column* reactions = now.column(given.roles.reaction);
                       reactions && reactions->cells == given.column(given.roles.reaction)->cells) {
                compute(document, window, order);
            } else {
                showProblem(window, Text::tr("The table has changed. Compute again to take up what was finished."));
            }
        });
}

void import(Document& document, QWidget* window, const QString& path) {
    if (path.isEmpty())
        return;
    const Project given = document.project();
    document.jobs().run(
        {QStringLiteral("geometries"), Text::tr("Reading")},
        [given, path](const Progress& progress) { return importGeometries(given, path, progress); },
        [=, &document](const ImportedGeometries& imported) {
            Project project = document.project();
            if (project.data != given.data || project.geometries != given.geometries)
                return import(document, window, path);
            project.geometries = imported.geometries;
            document.edit(Text::tr("Import geometries"), project);
            showReport(window, Text::tr("Import geometries"),
                       QStringList(Text::tr("Reactions with new geometries: %1.").arg(imported.rows)) +
                           imported.problems);
        });
}

void askAndExport(Document& document, QWidget* window) {
    const QString path =
        askSavePath(window, Text::tr("Export geometries"), Text::tr("XYZ files (*.xyz)"), "geometries.xyz");
    if (path.isEmpty())
        return;
    document.jobs().run(
        {QStringLiteral("export"), Text::tr("Exporting"), true},
        [project = document.project(), path](const Progress&) {
            QByteArray frames;
            for (const auto& [row, geometry] : project.geometries->ofRow)
                frames += isLocked(project, row) ? QByteArray() : toXyz(project.rowName(row), *geometry);
            writeFile(path, frames);
            return true;
        },
        [](bool) {});
}

} // namespace

void addComputingActions(QMenu& menu, Document& document, QWidget* window) {
    QAction* run =
        menu.addAction(Text::tr("Com&pute…"), QKeySequence(Qt::CTRL | Qt::Key_K), window, [&document, window] {
            if (const auto order = askWhatToCompute(window, document.project(), document.selection()))
                compute(document, window, *order);
        });
    QMenu* imports = menu.addMenu(Text::tr("&Import geometries"));
    imports->addAction(Text::tr("From one XYZ &file…"), window, [&document, window] {
        import(document, window,
               QFileDialog::getOpenFileName(window, Text::tr("Import geometries"), {}, Text::tr("XYZ files (*.xyz)")));
    });
    imports->addAction(Text::tr("From a folder for &each reaction…"), window, [&document, window] {
        import(document, window, QFileDialog::getExistingDirectory(window, Text::tr("The folder that holds them")));
    });
    QAction* exports = menu.addAction(Text::tr("&Export geometries…"), window,
                                      [&document, window] { askAndExport(document, window); });
    const auto enable = [=, &document] {
        run->setEnabled(document.current() && !document.project().roles.reaction.isEmpty() &&
                        !document.jobs().running("compute"));
        imports->setEnabled(document.current());
        exports->setEnabled(!document.project().geometries->ofRow.empty());
    };
    enable();
    QObject::connect(&document, &Document::changed, run, enable);
    QObject::connect(&document.jobs(), &Jobs::changed, run, enable);
    QObject::connect(&document, &Document::opened, run, [&document] {
        for (const char* kind : {"compute", "geometries"})
            document.jobs().cancel(kind);
    });
}

} // namespace barrierlab
