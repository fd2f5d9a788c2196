#include "core/chem/formula.h"

#include <map>

namespace barrierlab {
namespace {

using Counts = std::map<QString, int>;

void add(Counts& counts, const Atom& atom, Side side, int times) {
    counts[elementSymbol(atom.element)] += times;
    counts[elementSymbol(1)] += times * atom.on[side].hydrogens;
}

QString spelled(const Counts& counts) {
    QString formula;
    for (const bool first : {true, false})
        for (const auto& [symbol, count] : counts)
            if (count > 0 && first == (symbol == u"C" || symbol == u"H"))
                formula += count > 1 ? symbol + QString::number(count) : symbol;
    return formula;
}

} // namespace

QString formulaOf(const Reaction& reaction, std::span<const int> atoms, Side side) {
    Counts counts;
    for (const int atom : atoms)
        add(counts, reaction.atoms[atom], side, 1);
    return spelled(counts);
}

QString reactantFormula(const Reaction& reaction, int atom) {
    const std::vector<int> distances = reaction.distancesOn(Reactants, atom);
    Counts counts;
    int charge = 0;
    for (std::size_t other = 0; other < distances.size(); ++other)
        if (distances[other] >= 0) {
            add(counts, reaction.atoms[other], Reactants, 1);
            charge += reaction.atoms[other].on[Reactants].charge;
        }
    QString formula = spelled(counts);
    for (QChar& letter : formula)
        letter = letter.isDigit() ? QChar(u'₀' + letter.digitValue()) : letter;
    return formula + QString(std::abs(charge), charge > 0 ? u'⁺' : u'⁻');
}

QString surplusFormula(const Reaction& reaction, Side side) {
    Counts counts;
    for (const Atom& atom : reaction.atoms)
        for (const Side only : bothSides)
            if (!atom.on[1 - only].present)
                add(counts, atom, only, only == side ? 1 : -1);
    return spelled(counts);
}

} // namespace barrierlab
