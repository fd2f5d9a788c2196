#pragma once

#include "core/io/read_options.h"
#include "core/io/roles.h"
#include "core/project/figure_spec.h"
#include "core/project/geometry.h"
#include "core/project/memo.h"

#include <set>

namespace barrierlab {

/// How reactions are grouped into types: by their bonds, or by a column of the user's.
struct Grouping {
    TypeLevel level = TypeLevel::Bonds;
    QString column;

    bool operator==(const Grouping&) const = default;
};

/// The words for the levels on the command line and in project files, in the order of TypeLevel.
inline const QStringList typeLevelKeys{"elements", "bonds", "pattern"};

/// Classes that are fitted as one.
struct Merger {
    QString key;
    std::vector<ClassId> members; ///< Types, parts, or earlier mergers.

    bool operator==(const Merger&) const = default;
};

/// A number that is used in place of a cell's, in the unit of the cell's column.
struct Correction {
    double value = 0;
    QString reason;

    bool operator==(const Correction&) const = default;
};

/// The class that a row is fitted in, whatever its bonds say. It has no effect while that class's type does not exist.
struct Move {
    ClassId to;
    QString reason;

    bool operator==(const Move&) const = default;
};

/// Reactions that nothing shows or uses until they are revealed.
struct TestSet {
    double fraction = 0; ///< 0 if there is no test set.
    int seed = 0;
    bool revealed = false;
    std::vector<int> rows; ///< Ascending. They follow from the fraction, the seed and the reactions.
    QStringList columns;   ///< Without structures: those that told repeats apart when it was locked.

    bool locked() const { return fraction > 0 && !revealed; }
    bool operator==(const TestSet&) const = default;
};

struct LogEntry;

/// How a project came to be as it is. Two projects that differ only in this are equal.
struct Log {
    std::vector<std::shared_ptr<const LogEntry>> entries;

    bool operator==(const Log&) const { return true; }
};

/// Everything that the user has decided about a dataset. A small value: fits are derived from it, and undo swaps it.
struct Project {
    std::shared_ptr<const Dataset> data;
    Roles roles;
    QString axis; ///< The column on the x axis, if it is not `roles.energy`.
    Grouping grouping;
    std::map<ClassId, Rule> splits; ///< Those of other groupings are kept, and have no effect.
    /// For splits that were grown automatically: how many times larger the class's held-out squared error is when the
    /// rules are found afresh in each fold. Every figure for the class includes it.
    std::map<ClassId, double> optimism;
    std::vector<Merger> mergers;
    std::map<ClassId, QString> names;
    std::map<int, QString> exclusions;                         ///< Rows, each with the reason.
    std::map<std::pair<int, QString>, Correction> corrections; ///< By row and column.
    std::map<int, Move> moves;
    std::map<int, QString> notes;
    std::set<int> kept;          ///< Rows that were reviewed and kept.
    std::map<int, QString> maps; ///< Atom-mapped SMILES that the user has put in place of a row's.
    QString source;              ///< The path of the table that `data` was read from, if it is known.
    ReadOptions reading;
    std::vector<Origin> appended; ///< The files whose rows follow those of `source`.
    /// What energies are shown in, if not the barrier's unit. Cuts and corrections stay in their columns' units.
    std::optional<EnergyUnit> displayUnit;

    std::vector<FigureSpec> figures;
    std::shared_ptr<const Geometries> geometries = noGeometries();

    // Undo leaves these alone.
    TestSet testSet;
    Log log;
    Memo memo;

    const QString& xColumn() const { return axis.isEmpty() ? roles.energy : axis; }
    const Column* column(const QString& name) const { return name.isEmpty() ? nullptr : data->table.find(name); }

    /// The unit of all results.
    EnergyUnit unit() const { return displayUnit ? *displayUnit : barrierUnit(roles); }
    /// How a column's numbers are shown. Energies other than the axes keep their own unit until one is chosen.
    Scale scaleOf(const QString& column) const;
    Scale scaleOf(const Rule& rule) const; ///< The same for a rule's cuts.

    /// The number in a cell, or its correction.
    double number(int row, const Column& column) const;

    /// The row's entry in the id column, or else its line.
    QString rowName(int row) const;

    bool operator==(const Project&) const = default;
};

/// The reactions in that column. With no column, every row has the same empty graph.
std::vector<Structure> structuresIn(const Table& table, const QString& column, const Progress& progress = {});

/// A project on a table, with nothing decided yet. Throws Error if the roles do not fit.
Project startProject(QString name, Table table, const Roles& given, const Progress& progress = {});

// Edits. Each returns the project as it is afterwards.

/// Splits nested in the class stay if only the cuts have moved.
Project withSplit(Project project, const ClassId& id, const Rule& rule);
Project withoutSplit(Project project, const ClassId& id);
Project withMerger(Project project, std::vector<ClassId> members);
Project withoutMerger(Project project, const QString& key);
Project withName(Project project, const ClassId& id, const QString& name); ///< An empty name restores the default.
Project withExclusions(Project project, std::span<const int> rows, const QString& reason);
Project withoutExclusions(Project project, std::span<const int> rows);
/// `column` is the barrier's or the energy's. The cell's own value removes the correction. Throws Error for any other
/// column, and for a value that is not finite.
Project withCorrection(Project project, int row, const QString& column, double value, const QString& reason);
Project withMove(Project project, int row, const ClassId& to, const QString& reason); ///< An empty id moves it back.
Project withNote(Project project, int row, const QString& note);                      ///< An empty note removes it.
Project withKept(Project project, std::span<const int> rows); ///< Excluded rows among them are restored.
/// Locks away each reaction, with its repeats and reverses, with probability `fraction`.
Project withTestSet(Project project, double fraction, int seed);
/// Decisions about derived columns that are no longer there are dropped.
Project withRoles(Project project, const Roles& given, const Progress& progress = {});
/// The same, at once, with the roles and data of a project that `withRoles` has made of an earlier state of this one.
Project withColumnsOf(Project project, const Project& other);

} // namespace barrierlab
