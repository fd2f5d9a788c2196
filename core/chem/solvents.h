#pragma once

#include <QStringList>
#include <optional>
#include <span>
#include <vector>

namespace barrierlab {

/// One solvent of a mixture. Amounts count only relative to each other.
struct SolventShare {
    QString name;
    double amount = 0;
};

QStringList solventNames(); ///< One for each that is known, in alphabetical order.

/// What the numbers of `solventProperties` are, as column names. They are the same in every language.
QStringList solventPropertyNames();

/// The properties of a solvent given by name, synonym or SMILES, or of a mixture such as "MeOH/water 80:20",
/// "70% THF + 30% water" or "80% aq. EtOH". Nothing if a solvent is unknown or the proportions are not stated.
std::optional<std::vector<double>> solventProperties(const QString& cell);

/// The same for a mixture given in parts, as their weighted mean. Parts whose amount is 0 are ignored.
std::optional<std::vector<double>> solventProperties(std::span<const SolventShare> shares);

} // namespace barrierlab
