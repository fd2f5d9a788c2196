// Cancels each analysis at several moments, and prints the longest that it took to stop.
// usage: cancel_benchmark FILE

#include "core/io/file.h"
#include "core/io/read_table.h"
#include "core/study/study.h"

#include <QElapsedTimer>
#include <cstdio>
#include <thread>

using namespace barrierlab;

int main(int argc, char** argv) {
    if (argc != 2)
        return 2;
    const Table table = parseTable(readFile(argv[1]));
    Project project = startProject({}, table, findRoles(table));
    for (const Study& study : studies()) {
        qint64 longest = 0;
        for (const int milliseconds : {20, 150, 400, 1100, 2900}) {
            project.memo = {};
            const Analysis analysis(project);
            std::jthread worker([&](const std::stop_token& stop) {
                try {
                    study.run({analysis, {.settings = {{"method", "umap"}}}, {}, {stop}});
                } catch (const Cancelled&) {
                    return;
                }
            });
            std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
            QElapsedTimer clock;
            clock.start();
            worker = {};
            longest = std::max(longest, clock.elapsed());
        }
        std::printf("%s: %lld ms\n", qPrintable(study.key), longest);
    }
}
