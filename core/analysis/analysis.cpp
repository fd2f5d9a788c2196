#include "core/analysis/analysis.h"

#include "core/base/text.h"

namespace barrierlab {

QString beforeAndAfter(const Observations& seen, const Score& before, const Score& after) {
    const QString first = seen.shown(before.rmse()), second = seen.shown(after.rmse());
    return first == second ? first : first + QStringLiteral(" → ") + second;
}

Analysis inEnglish(const Analysis& analysis) {
    const InEnglish english;
    return InEnglish::matters ? Analysis(analysis.project()) : analysis;
}

Score scoreWithoutSplit(const Classes& classes, const ClassId& id) {
    Score total = classes.score();
    if (const ReactionClass* whole = classes.find(id))
        total.squares += whole->fit().heldOut.squares - classes.score(*whole).squares;
    return total;
}

QString datasetFigure(const Analysis& analysis) {
    const Classes& classes = analysis.scored();
    const auto figure = [&](Scope scope) {
        return beforeAndAfter(classes.seen(), classes.unsplitScore(scope), classes.score(scope));
    };
    const int excluded = classes.seen().count(RowState::Excluded);
    QString text = figure(KeptRows);
    if (excluded > 0)
        text += Text::tr(" (%1 counting the %2 excluded)").arg(figure(AllRows)).arg(excluded);
    if (const int locked = classes.seen().count(RowState::Locked); locked > 0)
        text += Text::tr(", %L1 locked away").arg(locked);
    if (analysis.project().axis != classes.project().axis)
        text += classes.seen().xName.isEmpty() ? Text::tr(", as class means")
                                               : Text::tr(", against %1").arg(classes.seen().xName);
    return text;
}

} // namespace barrierlab
