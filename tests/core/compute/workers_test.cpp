#include "core/compute/workers.h"

#include "core/base/error.h"
#include "core/io/file.h"

#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace barrierlab {
namespace {

/// Its worker notes each task in a file and answers it, unless the task says otherwise.
class WorkerPool : public testing::Test {
protected:
    WorkerPool() {
        writeFile(
            workers.program,
            "#!/bin/sh\nwhile read -r task; do echo \"$task\" >>\"$0.log\"; case $task in\n"
            "crash) kill -KILL $$ ;; hang) read -r never ;; *) echo noise; echo '{\"energy\": 1}' ;; esac; done\n");
        QFile::setPermissions(workers.program, QFile::ReadOwner | QFile::ExeOwner);
    }
    QByteArray asked() const { return readFile(workers.program + ".log"); }

    QTemporaryDir folder;
    Workers workers{1, 600, folder.filePath("worker")};
    ResultStore store{folder.filePath("work")};
};

TEST_F(WorkerPool, ACrashOrAHangCostsOneTask) {
    runTasks({"a", "crash", "b"}, store, workers);
    workers.seconds = 0.2;
    runTasks({"hang"}, store, workers);
    EXPECT_EQ(store.find("b")["energy"], 1);
    EXPECT_THAT(store.find("crash")["failure"].toString().toStdString(), testing::HasSubstr("crashed"));
    EXPECT_THAT(store.find("hang")["failure"].toString().toStdString(), testing::HasSubstr("0.2 s"));
    EXPECT_THAT(store.lacking({"a", "crash", "hang"}, 0.2), testing::ElementsAre("crash"));
    EXPECT_THAT(store.lacking({"a", "crash", "hang"}, 5), testing::ElementsAre("crash", "hang"));
}

TEST_F(WorkerPool, CancelledWorkResumesWhereItStopped) {
    std::stop_source stop;
    EXPECT_THROW(runTasks({"a", "b", "c"}, store, workers, {stop.get_token(), [&](double) { stop.request_stop(); }}),
                 Cancelled);
    writeFile(store.folder().filePath("torn.xtb-results"), "c\t{\"energy\": 2");
    ResultStore later(store.folder().path());
    runTasks({"a", "b", "c"}, later, workers);
    EXPECT_EQ(asked(), "a\nb\nc\n");
    EXPECT_EQ(later.find("c")["energy"], 1);
}

TEST_F(WorkerPool, DiscardingLeavesOtherFilesAlone) {
    runTasks({"a"}, store, workers);
    writeFile(store.folder().filePath("mine.txt"), "x");
    store.discard();
    EXPECT_EQ(QDir(store.folder().path()).entryList(QDir::Files), QStringList("mine.txt"));
    EXPECT_THROW(runTasks({"b"}, store, {.program = folder.filePath("none")}), Error);
}

} // namespace
} // namespace barrierlab
