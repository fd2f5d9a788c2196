#pragma once

#include "app/cli/role_options.h"
#include "app/cli/table_files.h"
#include "core/analysis/analysis.h"
#include "core/analysis/fold_scheme.h"
#include "core/analysis/models.h"
#include "core/project/origins.h"

namespace barrierlab {

/// The options that every command has: which file, how to read it, how to split it, and where to keep the result.
struct Input {
    QString path, types, reloadPath, geometryPath, savePath;
    TableFiles files;
    RoleOptions columns;
    QStringList splits;
    std::uint64_t seed = 0;

    void declare(Options& options);

    /// Reads the file, applies the options, and lists the rows that cannot be used on standard error.
    Analysis load() const;

    /// What --folds and --seed ask for.
    FoldScheme scheme(const QString& folds, const Project& project) const;

    /// Writes the project if --save was given.
    void save(const Project& project) const;
};

void declareFolds(Options& options, QString& folds);
void declareModels(Options& options, QString& models);

/// What --models asks for, with the mean; empty if it is not given.
std::vector<ModelKind> comparedModels(const QString& list);

/// The class that the user means: by its full name, or by its place in the list of classes as "#2".
const ReactionClass* classNamed(const Classes& classes, const QString& name);

/// The same, but throws UsageError if there is no such class. `option` is where it was named.
const ReactionClass& requireClass(const Classes& classes, const QString& name, const char* option);

/// The models in a list such as "gpr,lines", each once. Throws UsageError, with the keys that there are.
std::vector<ModelKind> modelsNamed(const QString& list);

/// Throws UsageError if writing to `output` would destroy one of the inputs.
void refuseOverwriting(const QString& output, const QStringList& inputs);

} // namespace barrierlab
