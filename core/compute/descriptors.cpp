#include "core/compute/descriptors.h"

#include "core/base/missing.h"
#include "core/chem/bond_features.h"
#include "core/project/geometry.h"

namespace barrierlab {
namespace {

/// The keys of a molecule's result, or of what is derived from it, and their names.
const std::vector<std::pair<QString, QString>> atomProperties{
    {"charges", "charge"}, {"fukui_plus", "Fukui+"}, {"fukui_minus", "Fukui-"}, {"surface", "accessible surface"}};
const std::vector<std::pair<QString, QString>> moleculeProperties{{"omega", "electrophilicity"},
                                                                  {"n", "nucleophilicity"}};
const QStringList roles{"centre", "entering", "leaving"};

} // namespace

QStringList descriptorNames() {
    QStringList names;
    for (const auto& [key, name] : atomProperties)
        for (const QString& place : roles + QStringList{"lowest", "highest"})
            names << QStringLiteral("reactant: %1 %2").arg(name, place);
    for (const auto& [key, name] : moleculeProperties)
        for (const QString& place : roles.first(2))
            names << QStringLiteral("reactant: %1 %2").arg(name, place);
    names << "reactant: bond order leaving" << "reactant: bond order breaking";
    for (const QString& place : roles)
        names << "TS: charge " + place;
    for (const char* bond : {"entering", "leaving", "forming", "breaking"})
        names << QStringLiteral("TS: bond order ") + bond;
    return names;
}

Electronics::Electronics(const WholeReaction& whole, const std::vector<QJsonObject>& reactants, const QJsonObject& path)
    : whole_(whole), saddleCharges_(numbersIn(path["charges"])) {
    const auto set = [&](const QString& key, int atom, double value) {
        ofAtoms_.try_emplace(key, whole.elements.size()).first->second[atom] = value;
    };
    for (std::size_t at = 0; at < reactants.size(); ++at) {
        const QJsonObject& result = reactants[at];
        const std::vector<int>& atoms = whole.species[Reactants][at].atoms;
        const double ionisation = result["ionisation"].toDouble(missing),
                     affinity = result["affinity"].toDouble(missing);
        for (qsizetype own = 0; own < std::ssize(atoms); ++own) {
            for (const auto& [key, name] : atomProperties)
                set(key, atoms[own], result[key][own].toDouble(missing));
            set("omega", atoms[own], std::pow(ionisation + affinity, 2) / (8 * (ionisation - affinity)));
            set("n", atoms[own], -ionisation);
        }
        for (const QJsonValue bond : result["orders"].toArray())
            orders_[std::minmax(atoms.at(bond[0].toInt()), atoms.at(bond[1].toInt()))] = bond[2].toDouble();
    }
    for (const QJsonValue bond : path["orders"].toArray())
        saddleOrders_[{bond[0].toInt(), bond[1].toInt()}] = bond[2].toDouble();
    saddleCharges_.resize(whole.elements.size(), missing);
}

std::vector<double> Electronics::reactantCharges() const {
    std::vector<double> charges(whole_.atomOf.size());
    std::ranges::transform(whole_.atomOf, charges.begin(),
                           [&](int atom) { return atom < 0 ? 0 : ofAtoms_.at("charges")[atom]; });
    return charges;
}

std::vector<double> Electronics::descriptors(const Reaction& reaction) const {
    std::array<int, 3> atoms = exchangeOf(reaction).atoms;
    for (int& atom : atoms)
        atom = atom < 0 ? -1 : whole_.atomOf[atom];
    const BondSet changing = differingBonds(whole_.bonds[Reactants], whole_.bonds[Products]);
    std::vector<double> values;
    const auto addRoles = [&](const PerAtom& property, std::size_t count) {
        for (const int atom : std::span(atoms).first(count))
            values.push_back(atom < 0 ? missing : property[atom]);
    };
    const auto addOrder = [&](const PerBond& orders, int partner) {
        const auto found = orders.find(std::minmax(atoms[0], partner));
        values.push_back(found == orders.end() ? missing : found->second);
    };
    const auto addMeanOrder = [&](const PerBond& orders, Side side) {
        double sum = 0, count = 0;
        for (const auto& [bond, order] : orders)
            if (changing.contains(bond) && whole_.bonds[side].contains(bond)) {
                sum += order;
                ++count;
            }
        values.push_back(count > 0 ? sum / count : missing);
    };
    for (const auto& [key, name] : atomProperties) {
        const PerAtom& property = ofAtoms_.at(key);
        addRoles(property, 3);
        double lowest = missing, highest = missing;
        for (const auto& [a, b] : changing) {
            lowest = std::fmin(lowest, std::fmin(property[a], property[b]));
            highest = std::fmax(highest, std::fmax(property[a], property[b]));
        }
        values.insert(values.end(), {lowest, highest});
    }
    for (const auto& [key, name] : moleculeProperties)
        addRoles(ofAtoms_.at(key), 2);
    addOrder(orders_, atoms[2]);
    addMeanOrder(orders_, Reactants);
    addRoles(saddleCharges_, 3);
    addOrder(saddleOrders_, atoms[1]);
    addOrder(saddleOrders_, atoms[2]);
    addMeanOrder(saddleOrders_, Products);
    addMeanOrder(saddleOrders_, Reactants);
    return values;
}

} // namespace barrierlab
