#include "app/cli/input.h"

#include "app/cli/output.h"
#include "core/analysis/changes.h"
#include "core/analysis/partition.h"
#include "core/analysis/test_set.h"
#include "core/base/text.h"
#include "core/project/geometry_files.h"
#include "core/project/project_file.h"
#include "core/project/reload.h"
#include "core/project/rule_text.h"

namespace barrierlab {
namespace {

const ReactionClass* findNamed(const Classes& classes, const ReactionClass& within, const QString& name) {
    if (classes.fullName(within).compare(name, Qt::CaseInsensitive) == 0)
        return &within;
    for (const ReactionClass& part : within.parts)
        if (const ReactionClass* found = findNamed(classes, part, name))
            return found;
    return nullptr;
}

/// "RULE" divides every class that it can; "RULE in CLASS" only that one, or its parts if it has any.
Project applySplit(Project project, const QString& text) {
    const Classes classes(project);
    std::vector<const ReactionClass*> targets = classes.leaves();
    QString ruleText = text;
    for (qsizetype at = 0; (at = text.indexOf(u" in ", at + 1)) >= 0;)
        if (const ReactionClass* named = classNamed(classes, text.sliced(at + 4))) {
            ruleText = text.first(at);
            targets = finestParts(*named);
            break;
        }
    if (ruleText == text && text.contains(u" in ") &&
        std::ranges::none_of(project.data->table.columns, [&](const Column& column) {
            return column.name.contains(u" in ") && text.contains(column.name, Qt::CaseInsensitive);
        }))
        requireClass(classes, text.section(" in ", 1), "--split");
    const Rule rule = asUsage("--split \"" + ruleText + u'"', [&] { return parseRule(ruleText, project.data->table); });
    std::erase_if(targets,
                  [&](const ReactionClass* target) { return partition(*project.data, rule, target->rows).size() < 2; });
    if (targets.empty())
        tell(Text::tr("--split \"%1\" divides no class.").arg(text));
    for (const ReactionClass* target : targets)
        project = withSplit(std::move(project), target->id, rule);
    return project;
}

Source told(Source source) {
    for (const QString& note : std::exchange(source.notes, {}))
        tell(note);
    return source;
}

/// The project on another table, with a step in its log.
Project movedTo(const Project& saved, Source source, const QString& action) {
    const Project project = withSource(saved, told(std::move(source)));
    tell(reloadReport(saved, project).join(u'\n'));
    return logged(Analysis(saved), project, action).project();
}

/// What is in the file, with what --append adds; a project, on the table that --reload names.
std::variant<Project, Source> readInput(const Input& input) {
    std::variant<Project, Source> read;
    explainingOptions("--", [&] {
        read = readSource(Origin{input.path, input.files.reading});
        if (input.reloadPath.isEmpty())
            return;
        const auto* saved = std::get_if<Project>(&read);
        if (!saved)
            throw UsageError(Text::tr("--reload needs a saved project as FILE."));
        std::vector<Origin> origins = originsOf(*saved, input.reloadPath);
        if (input.files.reading != ReadOptions())
            origins[0].options = input.files.reading;
        read = movedTo(*saved, readTables(origins, {}, saved->roles), Text::tr("Reload source"));
    });
    if (!input.files.appended.empty())
        explainingOptions("--append FILE --", [&] {
            if (const auto* saved = std::get_if<Project>(&read))
                read = movedTo(*saved, withAppended(sourceOf(*saved), input.files.appended, {}, saved->roles),
                               Text::tr("Append"));
            else
                read = told(withAppended(std::get<Source>(std::move(read)), input.files.appended));
        });
    return read;
}

} // namespace

void Input::declare(Options& options) {
    options.text("FILE", path, Text::tr("A table of reactions, or a saved project"), true);
    files.declare(options);
    columns.declare(options);
    options.text("--types", types, Text::tr("elements, bonds (the default), pattern, or a column"));
    options.texts(
        "--split", splits,
        Text::tr("RULE, or \"RULE in CLASS\"; repeat to nest. Rules: ring-opened<=4, ring-formed, reacting-ring, "
                 "ts-ring=each, strain>10, has:SMARTS, at:carbonyl, pattern, COLUMN<=3, COLUMN=value"));
    options.text("--reload", reloadPath,
                 Text::tr("A later version of a project's table, to carry its decisions over to"));
    options.text("--geometries", geometryPath,
                 Text::tr("An XYZ file, or a folder with one for each reaction, to keep in the project"));
    options.text("--save", savePath, Text::tr("Keep the result as a project"));
    options.whole("--seed", seed, Text::tr("Fixes all randomness (default 0)"));
}

Analysis Input::load() const {
    auto read = readInput(*this);
    auto* source = std::get_if<Source>(&read);
    const Project start = source ? columns.start(std::move(*source), types) : std::get<Project>(read);
    refuseOverwriting(savePath, sourceFiles(start));
    Project project = source ? start : columns.over(start);
    if (const auto level = typeLevelKeys.indexOf(types.toLower()); level >= 0)
        project.grouping = {static_cast<TypeLevel>(level)};
    else if (!types.isEmpty() && !project.column(types))
        throw UsageError(Text::tr("--types takes elements, bonds, pattern or a column's name, not \"%1\".").arg(types));
    else if (!types.isEmpty())
        project.grouping = {.column = project.column(types)->name};
    if (!geometryPath.isEmpty()) {
        const ImportedGeometries imported = importGeometries(project, geometryPath);
        project.geometries = imported.geometries;
        tell((QStringList(Text::tr("Reactions with new geometries: %1.").arg(imported.rows)) + imported.problems)
                 .join(u'\n'));
    }
    for (const QString& split : splits)
        project = applySplit(std::move(project), split);

    Analysis analysis =
        project == start ? Analysis(project) : logged(Analysis(start), project, Text::tr("Command line"));
    requireUsableRows(analysis.seen());
    tell(analysis.seen().problems);
    if (project.testSet.locked())
        tell(describeTestSet(analysis));
    return analysis;
}

FoldScheme Input::scheme(const QString& folds, const Project& project) const {
    return asUsage("--folds", [&] { return schemeNamed(folds, project.data->table, seed); });
}

void declareModels(Options& options, QString& models) {
    options.text("--models", models,
                 Text::tr("Some of %1, as A,B; mean is always added").arg(modelKeys().sliced(1).join(", ")));
}

std::vector<ModelKind> comparedModels(const QString& list) {
    std::vector<ModelKind> models = list.isEmpty() ? std::vector<ModelKind>() : modelsNamed("mean," + list);
    std::ranges::sort(models);
    return models;
}

void declareFolds(Options& options, QString& folds) {
    options.text("--folds", folds, Text::tr("A number of random folds (10), a column, reactant, type or scaffold"));
}

void Input::save(const Project& project) const {
    if (!savePath.isEmpty())
        saveProject(project, savePath);
}

const ReactionClass* classNamed(const Classes& classes, const QString& name) {
    if (const int place = name.trimmed().mid(1).toInt(); name.trimmed().startsWith(u'#') && place > 0)
        return place <= std::ssize(classes.leaves()) ? classes.leaves()[place - 1] : nullptr;
    for (const ReactionClass* root : classes.roots())
        if (const ReactionClass* found = findNamed(classes, *root, name.trimmed()))
            return found;
    return nullptr;
}

const ReactionClass& requireClass(const Classes& classes, const QString& name, const char* option) {
    if (const ReactionClass* found = classNamed(classes, name))
        return *found;
    throw UsageError(
        Text::tr("%1: there is no class \"%2\". Give its name as fit prints it, or its place as #1, #2, ...")
            .arg(option, name));
}

std::vector<ModelKind> modelsNamed(const QString& list) {
    return asUsage({}, [&] { return modelsIn(list); });
}

void refuseOverwriting(const QString& output, const QStringList& inputs) {
    if (wouldReplace(output, inputs))
        throw UsageError(Text::tr("Writing to %1 would replace an input file. Choose another name.").arg(output));
}

} // namespace barrierlab
