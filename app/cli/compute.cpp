#include "app/cli/headless.h"
#include "app/cli/input.h"
#include "app/cli/output.h"
#include "core/analysis/changes.h"
#include "core/base/text.h"
#include "core/compute/computed_columns.h"
#include "core/compute/slurm.h"
#include "core/io/csv.h"
#include "core/io/eyring.h"
#include "core/io/file.h"
#include "core/io/guess_roles.h"
#include "core/io/headers.h"
#include "core/project/derived_columns.h"
#include "core/project/origins.h"
#include "core/project/project_file.h"
#include "core/project/test_rows.h"
#include "core/project/xyz.h"

namespace barrierlab {
namespace {

struct WorkerOptions {
    std::uint64_t jobs = 0;
    double seconds = Workers().seconds;

    void declare(Options& options) {
        options.whole("--jobs", jobs, Text::tr("How many calculations run at once (default: one on each core)"));
        options.number("--timeout", seconds, Text::tr("The seconds that one may take (600)"));
    }

    Workers workers() const {
        constexpr int mostJobs = 4096, longest = 10'000'000;
        if (!(seconds > 0 && seconds <= longest) || jobs > mostJobs)
            throw UsageError(Text::tr("--timeout must be above 0 and at most %1, and --jobs at most %2.")
                                 .arg(longest)
                                 .arg(mostJobs));
        return {static_cast<int>(jobs), seconds};
    }
};

struct Compute {
    QString path, output, xyz, work, savePath, what = QStringLiteral("barrier,descriptors"), solvent, temperature;
    ReadOptions reading;
    Roles given;
    QStringList ids, sbatch;
    std::uint64_t parts = 0, seed = 0;
    WorkerOptions running;

    void declare(Options& options) {
        options.text("FILE", path, Text::tr("A table of reactions, which needs no barriers, or a saved project"), true);
        options.text("--sheet", reading.sheet, Text::tr("The sheet of FILE"));
        options.text("--encoding", reading.encoding, Text::tr("The encoding of FILE"));
        options.text("--reaction", given.reaction, Text::tr("The column of reaction SMILES"));
        options.text("--barrier", given.barrier, Text::tr("For --save: the column of your own barriers"));
        options.text("--what", what, Text::tr("Some of energy, descriptors and barrier (default: all)"));
        options.texts("--row", ids,
                      Text::tr("The id of a reaction to compute, or \"line 12\"; may be repeated (default: all)"));
        options.text("--solvent", solvent, Text::tr("An implicit solvent, or the column that names each row's"));
        options.text("--free-energy", temperature,
                     Text::tr("Add thermal corrections at this temperature, such as 298.15 or 25C"));
        running.declare(options);
        options.text("--work", work,
                     Text::tr("The folder that keeps finished calculations (default: OUT.work, removed at the end)"));
        options.whole("--slurm", parts, Text::tr("Run as a Slurm job array of this size"));
        options.texts("--sbatch", sbatch,
                      Text::tr("An option for sbatch, as --sbatch=--time=2:00:00; may be repeated"));
        options.whole("--seed", seed, Text::tr("Has no effect: the search is the same every time"));
        options.text("--xyz", xyz, Text::tr("Also write the geometries to this file"));
        options.text("--save", savePath, Text::tr("Keep the result as a project"));
        options.text("-o,--output", output, Text::tr("The CSV file to write"), true);
    }

    Request requestOn(const Table& table) const {
        const QStringList wanted = what.toLower().remove(u' ').split(u',');
        for (const QString& one : wanted)
            if (!QStringList{"energy", "descriptors", "barrier"}.contains(one))
                throw UsageError(
                    Text::tr("%1 takes %2, not \"%3\".").arg("--what", "energy, descriptors, barrier", one));
        const double kelvin = temperature.isEmpty() ? 0 : parseKelvin(temperature, TemperatureUnit::Kelvin);
        if (!known(kelvin))
            throw UsageError(Text::tr("%1 takes %2, not \"%3\".").arg("--free-energy", "298.15, 25C", temperature));
        const Column* solvents = solvent.isEmpty() ? nullptr : table.find(solvent);
        return {{solvents ? solvents->name : solvent.trimmed(), solvents != nullptr, kelvin},
                wanted.contains("descriptors"),
                wanted.contains("barrier")};
    }

    bool hasBarriers(const Table& table) const {
        const Roles guessed = guessRoles(table, given).roles;
        return !guessed.barrier.isEmpty() || !guessed.rates.column.isEmpty() ||
               std::ranges::any_of(table.columns, namesBarrier, &Column::name);
    }

    /// It may have no barriers, and then serves only to name and to compute its rows.
    Project reactionsIn(const Source& source) const {
        Table table = source.table;
        Roles roles = guessRoles(table, given).roles;
        if (!savePath.isEmpty() && hasBarriers(table)) // Whatever is unclear is said before the work.
            findRoles(table, given);
        roles = deriveColumns(table, {.reaction = roles.reaction,
                                      .barrier = roles.barrier,
                                      .id = roles.id,
                                      .reactants = roles.reactants,
                                      .products = roles.products,
                                      .units = roles.units});
        std::vector<Structure> structures = structuresIn(table, roles.reaction);
        return {std::make_shared<const Dataset>(source.name, std::move(table), std::move(structures)), roles};
    }

    std::vector<int> rowsOf(const Project& project) const {
        std::vector<int> rows = allRows(project.data->table);
        for (const QString& id : ids)
            if (std::ranges::none_of(rows, [&](int row) { return project.rowName(row) == id; }))
                throw UsageError(Text::tr("--row: there is no reaction \"%1\".").arg(id));
        std::erase_if(rows, [&](int row) { return !ids.isEmpty() && !ids.contains(project.rowName(row)); });
        return rows;
    }

    /// With no barriers of the user's, the computed ones are the project's.
    Project projectWith(std::variant<Project, Source> read, const Computed& computed) const {
        if (auto* source = std::get_if<Source>(&read)) {
            if (!hasBarriers(source->table))
                computed.addTo(source->table);
            const Roles roles = findRoles(source->table, given);
            read = startProject(std::move(*source), roles);
        }
        const Project& before = std::get<Project>(read);
        return logged(Analysis(before),
                      withComputed(before, computed, {.energyAsAxis = before.roles.energy.isEmpty() && ids.isEmpty()}),
                      Text::tr("Compute"))
            .project();
    }

    void write(const Project& project, Computed computed) const {
        std::erase_if(computed.outcomes, [&](const auto& one) { return isLocked(project, one.first); });
        writeFile(output, toSpreadsheetCsv(computed.sheet(asRead(project.data->table), barrierUnit(project.roles))));
        QByteArray frames;
        std::vector<Problem> problems = project.data->table.malformed;
        for (const auto& [row, outcome] : computed.outcomes)
            if (outcome.geometry)
                frames += toXyz(project.rowName(row), *outcome.geometry);
            else if (!outcome.problem.isEmpty())
                problems.push_back({project.data->table.lines[row], outcome.problem});
        if (!xyz.isEmpty())
            writeFile(xyz, frames);
        tell(problems);
    }

    void run() const {
        const Workers workers = running.workers();
        const CoreApplication application;
        std::variant<Project, Source> read;
        explainingOptions("--", [&] { read = readSource(Origin{path, reading}); });
        const Project project =
            std::holds_alternative<Project>(read) ? std::get<Project>(read) : reactionsIn(std::get<Source>(read));
        for (const QString& target : {output, xyz, savePath})
            if (!target.isEmpty()) {
                refuseOverwriting(target, sourceFiles(project)
                                              << (target == savePath && read.index() == 0 ? QString() : path));
                requireWritable(target);
            }
        if (project.roles.reaction.isEmpty())
            throw Error(Text::tr("No column holds reaction SMILES. Name one with --reaction."));
        const Computation computation(*project.data, rowsOf(project), requestOn(project.data->table));

        ResultStore store(work.isEmpty() ? output + ".work" : work);
        const std::vector<Task>& tasks = computation.tasks();
        if (const std::size_t done = tasks.size() - store.lacking(tasks, workers.seconds).size(); done > 0)
            tell(Text::tr("Going on from %1 of %2 calculations.").arg(done).arg(tasks.size()));
        const Progress progress = toldProgress(Text::tr("Computing"));
        if (parts > 0)
            runOnCluster(
                tasks, store,
                {static_cast<int>(std::min<std::uint64_t>(parts, 1'000'000)), sbatch,
                 QCoreApplication::applicationFilePath()},
                workers.seconds, [](const QString& line) { tell(line); }, progress);
        else
            runTasks(tasks, store, workers, progress);

        const Computed computed{computation.request(), computation.outcomes(store)};
        write(project, computed);
        if (!savePath.isEmpty())
            saveProject(projectWith(std::move(read), computed), savePath);
        if (work.isEmpty())
            store.discard();
        if (std::ranges::none_of(computed.outcomes, [](const auto& one) { return known(one.second.energy); }))
            throw Error(computed.summary());
        print(computed.summary());
    }
};

struct ComputePart {
    QString folder;
    std::uint64_t part = 0, parts = 1;
    WorkerOptions running;

    void declare(Options& options) {
        options.text("FOLDER", folder, Text::tr("The work folder"), true);
        options.whole("--part", part, Text::tr("Which part, from 0"));
        options.whole("--parts", parts, Text::tr("How many there are"));
        running.declare(options);
    }

    void run() const {
        const CoreApplication application;
        ResultStore store(folder);
        runPart(store, part, parts, running.workers());
    }
};

} // namespace

Command computeCommand() {
    return makeCommand<Compute>(
        "compute", Text::tr("Reaction energies, descriptors and verified transition states by GFN2-xTB"),
        "barrierlab compute reactions.csv --solvent water --xyz geometries.xyz -o computed.csv");
}

Command computePartCommand() {
    return makeCommand<ComputePart>("compute-part", Text::tr("One job of the array that compute --slurm submits"),
                                    "barrierlab compute-part out.csv.work --part 0 --parts 8");
}

} // namespace barrierlab
