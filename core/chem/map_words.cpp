#include "core/chem/map_words.h"

#include "core/base/text.h"
#include "core/chem/formula.h"
#include "core/chem/map_check.h"

#include <algorithm>
#include <ranges>

namespace barrierlab {
namespace {

/// The formulas of the unchanged molecules that could, or could not, relay a hydrogen that moves.
QString bystanders(const Reaction& reaction, bool relays) {
    const bool hydrogenMoves = std::ranges::any_of(std::views::iota(0, static_cast<int>(reaction.atoms.size())),
                                                   [&](int atom) { return isMovingHydrogen(reaction, atom); });
    QStringList formulas;
    for (const std::vector<int>& atoms : unchangedMolecules(reaction))
        if (relays == (reaction.mapping.searched() && hydrogenMoves &&
                       std::ranges::any_of(atoms, [&](int atom) { return canRelay(reaction.atoms[atom]); })))
            formulas << formulaOf(reaction, atoms, Reactants);
    formulas.removeDuplicates();
    return formulas.join(QStringLiteral(", "));
}

} // namespace

QString mapOriginKey(MapOrigin origin) {
    return QStringList{"given", "completed", "automatic", "corrected"}[static_cast<int>(origin)];
}

QStringList mapDoubts(const Reaction& reaction) {
    QStringList doubts;
    if (!reaction.mapping.searched())
        return doubts;
    if (reaction.mapping.rivals > 0)
        doubts << Text::tr(
                      "The atom map is tied: %1 types need equally few bond changes, give or take a proton transfer.")
                      .arg(reaction.mapping.rivals + 1);
    if (bondChanges(reaction) == 0)
        doubts << Text::tr("The atom map breaks and forms no bond. An identity reaction needs its map given.");
    if (reaction.mapping.capped)
        doubts << Text::tr("The search for an atom map stopped at its limit: a better one may exist.");
    if (const QString relays = bystanders(reaction, true); !relays.isEmpty())
        doubts << Text::tr("Possible participant: %1 comes out unchanged, but could relay a hydrogen.").arg(relays);
    return doubts;
}

QStringList describeMap(const Reaction& reaction) {
    QStringList lines;
    if (reaction.mapping.origin != MapOrigin::Given)
        lines << QStringList{Text::tr("Atom map completed automatically."), Text::tr("Mapped automatically."),
                             Text::tr("Atom map corrected by hand.")}[static_cast<int>(reaction.mapping.origin) - 1];
    lines << mapDoubts(reaction);
    if (const QString others = bystanders(reaction, false); !others.isEmpty())
        lines << Text::tr("Possible participant: %1 comes out unchanged.").arg(others);
    return lines;
}

} // namespace barrierlab
