#include "core/report/report_tables.h"

#include "core/analysis/class_summary.h"
#include "core/analysis/comparison_tables.h"
#include "core/analysis/verdict.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/figure/labels.h"
#include "core/figure/sketches.h"

namespace barrierlab {
namespace {

void addDrawings(ReportTable& table, const QString& header, QSizeF room, const Progress& progress,
                 const std::function<Depiction(std::size_t)>& draw) {
    table.room = room;
    table.drawings.resize(table.sheet.rows.size());
    parallelFor(table.drawings.size(), [&](std::size_t row) {
        progress.check();
        table.drawings[row] = draw(row);
    });
    if (std::ranges::any_of(table.drawings, [](const Depiction& one) { return !one.svg.isEmpty(); }))
        table.drawn = header;
}

QString count(std::ptrdiff_t number) {
    return QString::number(number);
}

} // namespace

ReportTable datasetTable(const Analysis& analysis) {
    const Project& project = analysis.project();
    const Observations& seen = analysis.seen();
    ReportTable table{Text::tr("The dataset."), {{Text::tr("Item"), Text::tr("Value")}}};
    const auto add = [&](const QString& item, const QString& value) {
        if (!value.isEmpty() && value != u"0")
            table.sheet.rows.push_back({item, value});
    };
    for (const auto& [name, sha256] : project.data->table.files) {
        add(Text::tr("Source"), name);
        add(QStringLiteral("SHA-256"), sha256);
    }
    add(Text::tr("Rows read"), count(seen.usableCount() + seen.count(RowState::Locked) + std::ssize(seen.problems)));
    add(Text::tr("Rows fitted"), count(seen.count(RowState::Kept)));
    add(Text::tr("Rows excluded"), count(seen.count(RowState::Excluded)));
    add(Text::tr("Rows locked away as a test set"), count(seen.count(RowState::Locked)));
    add(Text::tr("Rows that cannot be used"), count(std::ssize(seen.problems)));
    add(Text::tr("Reactions"), project.roles.reaction);
    add(Text::tr("Barrier (y)"), project.roles.barrier);
    add(Text::tr("Axis (x)"), project.xColumn());
    add(Text::tr("Further inputs"), project.roles.descriptors.join(", "));
    add(Text::tr("Unit of the results"), seen.unitLabel());
    return table;
}

ReportTable classTable(const Analysis& analysis, const Comparison& comparison, const Progress& progress) {
    const Classes& classes = analysis.shown();
    const Observations& seen = classes.seen();
    const bool level = seen.xName.isEmpty(), excluded = seen.count(RowState::Excluded) > 0;
    ReportTable table{{}, {{Text::tr("Class"), "n", level ? Text::tr("Mean") : Text::tr("Line")}}};
    QStringList& header = table.sheet.header;
    header << (level ? Text::tr("SD") : QStringLiteral("R²"))
           << (level ? Text::tr("RMSE mean") : Text::tr("RMSE line"));
    if (excluded)
        header << Text::tr("with excluded");
    std::vector<ModelKind> kernels;
    for (const auto& [kind, trial] : comparison.main.trials)
        if (usesKernel(kind))
            header << Text::tr("RMSE %1").arg(modelName(kernels.emplace_back(kind)));
    bool anyLeans = false, anyUncredited = false;
    for (const ReactionClass* leaf : classes.leaves()) {
        const ClassFit& fit = leaf->fit();
        const bool leans = fit.line.leans(), uncredited = !analysis.isCredited(*leaf);
        anyLeans |= leans;
        anyUncredited |= uncredited;
        QStringList& row = table.sheet.rows.emplace_back(
            QStringList{classes.fullName(*leaf) + (leans ? " *" : "") + (uncredited ? " †" : ""), count(fit.size()),
                        level ? seen.shown(fit.line.line().intercept) : equation(fit).plain(),
                        level ? seen.shown(fit.errors().deviation) : shown(fit.errors().r2),
                        seen.shown(classes.quotedScore(*leaf).rmse())});
        if (excluded)
            row << seen.shown(classes.quotedScore(*leaf, AllRows).rmse());
        for (const ModelKind kind : kernels)
            row << seen.shown(scoreTrial(comparison.main, kind, analysis.scored().seen(), leaf->rows).rmse);
    }
    QStringList said{
        Text::tr("The classes, with held-out errors in %1. A class's own fit leaves out one reaction at a time.")
            .arg(seen.unitLabel())};
    if (!kernels.empty())
        said << Text::tr("GPR and SVM are trained on all classes (%1).").arg(describeScheme(comparison.main.scheme));
    if (anyLeans)
        said << Text::tr("* Under five reactions: what is given is a prediction that leans on a coarser class.");
    if (anyUncredited)
        said << Text::tr(
            "† Rests on what is not known before the barrier is, and does not count in the overall errors.");
    table.caption = said.join(u' ');
    addDrawings(table, Text::tr("Scheme"), {40, 18}, progress,
                [&](std::size_t row) { return schemeSketch(classes.project(), *classes.leaves()[row]); });
    return table;
}

ReportTable splitTable(const Analysis& analysis, const Progress& progress) {
    const Classes& classes = analysis.shown();
    const Observations& seen = classes.seen();
    ReportTable table{
        Text::tr("The splits and mergers, with the class's held-out RMSE in %1 for that rule. The verdict "
                 "allows for the search among all candidate rules. Automatic splits are scored together, at the class "
                 "that they were grown from.")
            .arg(seen.unitLabel()),
        {{Text::tr("Class"), Text::tr("Rule"), Text::tr("Parts (n)"), Text::tr("Before"), Text::tr("After"),
          Text::tr("Verdict")}}};
    for (const JudgedSplit& split : judgeSplits(analysis, progress)) {
        QStringList parts;
        for (const ReactionClass& part : split.whole->parts)
            parts << QStringLiteral("%1 (%2)").arg(classes.name(part), count(part.fit().size()));
        // Automatic splits are judged as a whole, at the class that they were grown from.
        const bool grown = classes.isGrown(*split.whole),
                   below = grown && !classes.project().optimism.contains(split.whole->id);
        table.sheet.rows.push_back(
            {split.name, split.rule, parts.join("; "), seen.shown(below ? missing : split.score.before.rmse()),
             seen.shown(below ? missing : (grown ? classes.score(*split.whole) : split.score.after).rmse()),
             grown ? Text::tr("automatic") : split.verdictInWords()});
    }
    for (const Merger& merger : classes.project().mergers)
        if (const ReactionClass* merged = classes.find({merger.key})) {
            QStringList members;
            for (const ClassId& id : merger.members)
                if (const ReactionClass* member = classes.find(id))
                    members << QStringLiteral("%1 (%2)").arg(classes.fullName(*member), count(member->fit().size()));
            table.sheet.rows.push_back({classes.fullName(*merged),
                                        Text::tr("merger"),
                                        members.join("; "),
                                        seen.shown(merged->apart.rmse()),
                                        seen.shown(merged->fit().heldOut.rmse()),
                                        {}});
        }
    return table;
}

ReportTable exclusionTable(const Analysis& analysis, const Progress& progress) {
    const Classes& classes = analysis.shown();
    const Project& project = classes.project();
    const Observations& seen = classes.seen();
    ReportTable table{
        Text::tr("Every excluded reaction, with its barrier and what its class predicts, in %1.").arg(seen.unitLabel()),
        {{Text::tr("Row"), Text::tr("Class"), Text::tr("Barrier"), Text::tr("Predicted"), Text::tr("Reason")}}};
    std::vector<int> rows;
    for (const auto& [row, reason] : project.exclusions)
        if (seen.usable(row)) {
            rows.push_back(row);
            table.sheet.rows.push_back({project.rowName(row), classes.fullName(*classes.leafOf(row)),
                                        seen.shown(seen.y[row]), seen.shown(classes.heldOut(row)),
                                        reason.isEmpty() ? Text::tr("none given") : reason});
        }
    addDrawings(table, Text::tr("Reaction"), {66, 42}, progress,
                [&](std::size_t at) { return reactionSketch(project, rows[at], {16, 11}); });
    return table;
}

ReportTable exclusionEffectTable(const Analysis& analysis, const Comparison& comparison) {
    const Classes& scored = analysis.scored();
    const Observations& seen = scored.seen();
    ReportTable table{
        Text::tr("Held-out errors in %1, without and with the excluded reactions. In the first row they are "
                 "fitted too; the other models are scored on them, but never trained on them.")
            .arg(seen.unitLabel()),
        {{Text::tr("Model"), Text::tr("RMSE without"), Text::tr("RMSE with"), Text::tr("MAE without"),
          Text::tr("MAE with")}}};
    if (seen.count(RowState::Excluded) == 0)
        return table;
    table.sheet.rows.push_back({Text::tr("Class lines"), seen.shown(scored.score().rmse()),
                                seen.shown(scored.score(AllRows).rmse()), shown(missing), shown(missing)});
    for (const ModelSummary& model : summarise(comparison, seen))
        table.sheet.rows.push_back({modelName(model.kind), seen.shown(model.kept.rmse),
                                    seen.shown(model.withExcluded.rmse), seen.shown(model.kept.mae),
                                    seen.shown(model.withExcluded.mae)});
    return table;
}

ReportTable alterationTable(const Analysis& analysis) {
    const Classes& classes = analysis.shown();
    const Project& project = classes.project();
    ReportTable table{Text::tr("Rows that were altered."),
                      {{Text::tr("Row"), Text::tr("Alteration"), Text::tr("Reason")}}};
    const auto add = [&](int row, const QString& what, const QString& reason) {
        if (classes.seen().usable(row))
            table.sheet.rows.push_back({project.rowName(row), what, reason});
    };
    for (const auto& [cell, correction] : project.corrections)
        add(cell.first,
            Text::tr("%1 corrected from %2 to %3")
                .arg(cell.second, project.column(cell.second)->cells[cell.first], shownBriefly(correction.value)),
            correction.reason);
    for (const auto& [row, move] : project.moves)
        if (const ReactionClass* to = classes.find(move.to))
            add(row, Text::tr("Moved to %1").arg(classes.fullName(*to)), move.reason);
    for (const auto& [row, smiles] : project.maps)
        add(row,
            Text::tr("Atom map corrected: %1")
                .arg(describeType(*project.data->structures[row].reaction, TypeLevel::Bonds)),
            {});
    return table;
}

ReportTable problemTable(const Observations& seen) {
    constexpr std::size_t most = 500;
    ReportTable table{seen.problems.size() > most ? Text::tr("The first %1 rows that cannot be used.").arg(most)
                                                  : Text::tr("Rows that cannot be used."),
                      {{Text::tr("File line"), Text::tr("Cause")}}};
    for (const Problem& problem : std::span(seen.problems).first(std::min(most, seen.problems.size())))
        table.sheet.rows.push_back({count(problem.line), problem.message});
    return table;
}

} // namespace barrierlab
