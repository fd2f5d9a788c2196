#include "core/analysis/advice.h"

#include "core/analysis/analysis.h"
#include "core/base/text.h"
#include "core/project/rule_text.h"

namespace barrierlab {

Advice adviceFrom(const Suggestion& suggestion, const Classes& classes, bool namesClass) {
    const QString name = classes.fullName(*classes.find(suggestion.id)),
                  change = beforeAndAfter(classes.seen(), suggestion.score.before, suggestion.score.after);
    QStringList details{
        name, suggestion.words,
        Text::tr("Held-out RMSE %1 for this rule: %2.").arg(change, describeVerdict(suggestion.verdict)),
        spellRule(suggestion.rule)};
    if (suggestion.alike > 0)
        details << Text::tr("Rules that divide the class nearly alike: %1.").arg(suggestion.alike);
    return {namesClass ? name + ": " + suggestion.words : suggestion.words,
            QStringLiteral("%1 / %2 · %3").arg(suggestion.sizes[0]).arg(suggestion.sizes[1]).arg(change),
            details.join(u'\n'),
            suggestion.example,
            suggestion.id,
            suggestion.verdict,
            {{suggestion.rule}}};
}

Advice adviceFrom(const Explanation& explanation, const ClassId& id, int selected, int others) {
    return {explanation.words,
            Text::tr("%1 of %2; others: %3").arg(explanation.caught).arg(selected).arg(explanation.others),
            explanation.words + u'\n' +
                Text::tr("True of %1 of the %2 selected, and of %3 of the %4 others.")
                    .arg(explanation.caught)
                    .arg(selected)
                    .arg(explanation.others)
                    .arg(others),
            explanation.example,
            id,
            std::nullopt,
            id.isEmpty() ? decltype(explanation.conditions)() : explanation.conditions};
}

std::vector<Advice> whereGprWins(const Classes& scored, const Round& round) {
    const Observations& seen = scored.seen();
    std::multimap<double, Advice, std::greater<>> byGap;
    for (const ReactionClass* leaf : scored.leaves()) {
        const Metrics gpr = scoreTrial(round, ModelKind::Gpr, seen, leaf->rows);
        const Score& line = leaf->fit().heldOut;
        if (const double gap = line.squares - gpr.n * gpr.rmse * gpr.rmse; gap > 0 && !leaf->fit().line.leans())
            byGap.emplace(
                gap,
                Advice{
                    scored.fullName(*leaf),
                    Text::tr("n %1 · line %2, GPR %3").arg(line.n).arg(seen.shown(line.rmse()), seen.shown(gpr.rmse)),
                    scored.fullName(*leaf), leaf->rows[0], leaf->id});
    }
    std::vector<Advice> advice;
    for (auto entry = byGap.begin(); entry != byGap.end() && advice.size() < 20; ++entry)
        advice.push_back(entry->second);
    return advice;
}

} // namespace barrierlab
