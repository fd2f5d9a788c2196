// Times the export of each kind of plot in each format, and the report, from a project that is already open.
// usage: figure_benchmark PROJECT    (with its models fitted, and its largest class split)

#include "app/cli/headless.h"
#include "core/figure/plot_kinds.h"
#include "core/project/open.h"
#include "widgets/print/export_figure.h"
#include "widgets/print/export_report.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QTemporaryDir>
#include <cstdio>

using namespace barrierlab;

int main(int argc, char** argv) {
    if (argc != 2)
        return 2;
    const Fonts fonts;
    const Analysis analysis(std::get<Project>(readSource(QString::fromLocal8Bit(argv[1]))));
    const QTemporaryDir folder;
    const auto timed = [&](const QString& name, const auto& write) {
        QElapsedTimer clock;
        clock.start();
        write(folder.filePath(name));
        std::printf("  %s %lld ms %.1f MB;", qPrintable(name), clock.elapsed(),
                    QFileInfo(folder.filePath(name)).size() / 1e6);
    };
    for (const PlotKind& kind : plotKinds()) {
        const FigureSpec figure = newFigure(analysis, {{kind.key, analysis.shown().roots()[0]->id}});
        for (const QString& format : figureFormats)
            timed(kind.key + u'.' + format, [&](const QString& path) { exportFigure(analysis, figure, path); });
        std::puts("");
    }
    for (const char* name : {"report.html", "report.pdf"})
        timed(name, [&](const QString& path) { exportReport(analysis, {}, path); });
    std::puts("");
}
