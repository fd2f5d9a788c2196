#pragma once

#include "core/chem/whole_reaction.h"

#include <QJsonObject>
#include <map>

namespace barrierlab {

/// They are the same in every language. docs/compute.md defines them.
QStringList descriptorNames();

/// What the worker has found of a reaction's electrons, by the atoms of its WholeReaction.
class Electronics {
public:
    /// `reactants` has the result of each of the reactants' species; `path` may be empty. `whole` must outlive it.
    Electronics(const WholeReaction& whole, const std::vector<QJsonObject>& reactants, const QJsonObject& path);

    std::vector<double> reactantCharges() const; ///< For each atom of the Reaction.

    /// In the order of `descriptorNames`; `missing` where the reaction has no such atom or bond, or no transition
    /// state.
    std::vector<double> descriptors(const Reaction& reaction) const;

private:
    using PerAtom = std::vector<double>;
    using PerBond = std::map<AtomPair, double>;

    const WholeReaction& whole_;
    std::map<QString, PerAtom> ofAtoms_; ///< In the reactants. An atom has its molecule's global values.
    PerAtom saddleCharges_;
    PerBond orders_, saddleOrders_;
};

} // namespace barrierlab
