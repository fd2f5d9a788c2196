#include "core/compute/slurm.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/file.h"

#include <QProcess>
#include <QThread>

namespace barrierlab {
namespace {

const QString tasksFile = QStringLiteral("xtb-slurm.tasks"), scriptFile = QStringLiteral("xtb-slurm.sh"),
              jobFile = QStringLiteral("xtb-slurm.job");

struct Reply {
    bool succeeded;
    QString output, complaint;
};

Reply ask(const QString& program, const QStringList& arguments, const QDir& folder) {
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start(program, arguments);
    if (!process.waitForStarted())
        throw Error(Text::tr("Cannot start %1: %2").arg(program, process.errorString()));
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
            QString::fromUtf8(process.readAllStandardOutput()).trimmed(),
            QString::fromUtf8(process.readAllStandardError()).simplified()};
}

bool isQueued(const QString& job, const QDir& folder) {
    const Reply reply = ask("squeue", {"--noheader", "--format=%i", "--jobs=" + job}, folder);
    if (!reply.succeeded && !reply.complaint.contains(u"Invalid job id")) // Slurm forgets jobs that have ended.
        throw Error(reply.complaint);
    return !reply.output.isEmpty();
}

QString submit(const std::vector<Task>& tasks, const QDir& folder, const Cluster& cluster, double seconds) {
    const qsizetype parts = std::min<qsizetype>(cluster.parts, std::ssize(tasks));
    writeFile(folder.filePath(tasksFile), QByteArrayList(tasks.begin(), tasks.end()).join('\n'));
    writeFile(folder.filePath(scriptFile),
              QStringLiteral("#!/bin/sh\n"
                             "#SBATCH --job-name=barrierlab\n"
                             "#SBATCH --array=0-%1\n"
                             "#SBATCH --output=xtb-slurm-%A_%a.log\n"
                             "exec '%2' compute-part . --part \"$SLURM_ARRAY_TASK_ID\" --parts %3 "
                             "--jobs \"${SLURM_CPUS_PER_TASK:-1}\" --timeout %4\n")
                  .arg(QString::number(parts - 1), QString(cluster.program).replace("'", "'\\''"),
                       QString::number(parts), QString::number(seconds))
                  .toUtf8());
    const Reply reply = ask("sbatch", QStringList("--parsable") + cluster.options + QStringList(scriptFile), folder);
    if (!reply.succeeded)
        throw Error(Text::tr("Slurm refused the job. %1").arg(reply.complaint));
    const QString job = reply.output.section(u';', 0, 0);
    writeFile(folder.filePath(jobFile), job.toUtf8());
    return job;
}

} // namespace

void runOnCluster(const std::vector<Task>& tasks, ResultStore& store, const Cluster& cluster, double seconds,
                  const std::function<void(const QString&)>& tell, const Progress& progress) {
    const QDir& folder = store.folder();
    const auto open = [&](double allowed = 0) {
        store.catchUp();
        return store.lacking(tasks, allowed);
    };
    const auto await = [&](const QString& job) {
        tell(Text::tr("Waiting for Slurm job %1. It goes on if you interrupt this; the same command then takes it up.")
                 .arg(job));
        for (int pause = 1; isQueued(job, folder); pause = std::min(pause + 1, 30)) {
            progress.reach(1 - 1.0 * open().size() / tasks.size());
            QThread::sleep(pause);
        }
        QFile::remove(folder.filePath(jobFile));
    };
    if (folder.exists(jobFile))
        await(QString::fromUtf8(readFile(folder.filePath(jobFile))));
    if (const std::vector<Task> rest = open(seconds); !rest.empty())
        await(submit(rest, folder, cluster, seconds));
    if (const std::size_t left = open().size(); left > 0)
        throw Error(
            Text::tr("The job ended with calculations left: %1. Its logs are in %2. The same command submits the rest.")
                .arg(QString::number(left), folder.path()));
}

void runPart(ResultStore& store, std::size_t part, std::size_t parts, const Workers& workers) {
    const QByteArrayList all = readFile(store.folder().filePath(tasksFile)).split('\n');
    std::vector<Task> own;
    for (std::size_t at = part; at < all.size(); at += std::max<std::size_t>(parts, 1))
        own.push_back(all[at]);
    runTasks(own, store, workers);
}

} // namespace barrierlab
