#include "core/chem/solvents.h"

#include "core/chem/solvent_table.h"

#include <GraphMol/RDKitBase.h>
#include <GraphMol/SmilesParse/SmilesParse.h>
#include <GraphMol/SmilesParse/SmilesWrite.h>
#include <QHash>
#include <QRegularExpression>
#include <algorithm>
#include <cmath>

namespace barrierlab {
namespace {

using Properties = std::vector<double>;
constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
constexpr qsizetype longestCell = 200;

/// Without case, punctuation, the "n-" of a straight chain, or a deuteration mark such as "-d6".
QString nameKey(const QString& name) {
    static const QRegularExpression noise(R"(^n-(?=but|bu|prop|pr|pent|hex|hept|oct)|-d\d+$|[^a-z0-9])");
    return name.trimmed().normalized(QString::NormalizationForm_KC).toLower().remove(noise);
}

/// Null if the text is no valid SMILES.
std::unique_ptr<RDKit::RWMol> moleculeOf(const QString& smiles) {
    try {
        return RDKit::v2::SmilesParse::MolFromSmiles(smiles.toStdString(),
                                                     {.allowCXSMILES = false, .parseName = false});
    } catch (const std::exception&) {
        return nullptr;
    }
}

Properties propertiesOf(const SolventEntry& entry, const RDKit::RWMol& molecule) {
    double aromatic = 0, halogen = 0;
    for (const RDKit::Atom* atom : molecule.atoms()) {
        const int element = atom->getAtomicNum();
        aromatic += element == 6 && atom->getIsAromatic();
        halogen += element == 9 || element == 17 || element == 35;
    }
    const double atoms = std::max(1U, molecule.getNumAtoms());
    return {entry.permittivity, entry.refractiveIndex, entry.acidity,
            entry.basicity,     aromatic / atoms,      halogen / atoms};
}

struct SolventIndex {
    QHash<QString, Properties> byName, bySmiles;
};

const SolventIndex& solventIndex() {
    static const SolventIndex index = [] {
        SolventIndex made;
        for (const SolventEntry& entry : solventTable) {
            const auto molecule = moleculeOf(entry.smiles);
            const Properties properties = propertiesOf(entry, *molecule);
            made.bySmiles[QString::fromStdString(RDKit::MolToSmiles(*molecule))] = properties;
            for (const QString& name : QString(entry.names).split(u';'))
                made.byName[nameKey(name)] = properties;
        }
        return made;
    }();
    return index;
}

/// Empty if the solvent is unknown.
Properties pureSolvent(const QString& name) {
    if (name.trimmed().isEmpty() || name.size() > longestCell)
        return {};
    if (Properties named = solventIndex().byName.value(nameKey(name)); !named.empty())
        return named;
    const auto molecule = moleculeOf(name.trimmed());
    return molecule ? solventIndex().bySmiles.value(QString::fromStdString(RDKit::MolToSmiles(*molecule)))
                    : Properties();
}

double amountIn(QString text) {
    return text.replace(u',', u'.').toDouble();
}

QStringList partsOf(const QString& text) {
    static const QRegularExpression between(
        R"(\s*(?:[/:;]|\+(?!\])|,\s|\s(?:in|and|-)\s|(?<=[a-z]{3})[-–](?=water|H2O))\s*)", anyCase);
    return text.split(between, Qt::SkipEmptyParts);
}

/// "MeOH/water 80:20" or "4:1 MeOH:water".
std::vector<SolventShare> sharesByRatio(QString text) {
    static const QRegularExpression ratio(
        R"([(\s=,]*(?<![\w-])(\d+(?:[.,]\d+)?(?:\s*[:/]\s*\d+(?:[.,]\d+)?)+)[\s%),]*)");
    const QRegularExpressionMatch match = ratio.match(text);
    const QStringList amounts = partsOf(match.captured(1));
    const QStringList names = partsOf(text.remove(ratio));
    std::vector<SolventShare> shares(names.size() == amounts.size() ? names.size() : 0);
    for (std::size_t at = 0; at < shares.size(); ++at)
        shares[at] = {names[at], amountIn(amounts[at])};
    return shares;
}

/// "70% THF + 30% water", "10% water in dioxane", or "80% EtOH", whose rest is water by convention.
std::vector<SolventShare> sharesByPercent(const QString& text) {
    static const QRegularExpression percent(R"(\(?(?<![\w.,])(\d+(?:[.,]\d+)?)\s*%\)?\s*(?:aq(?:ueous|\.|\b))?)",
                                            anyCase);
    std::vector<SolventShare> shares;
    QStringList unmeasured;
    double rest = 100;
    for (QString part : partsOf(text))
        if (const QRegularExpressionMatch match = percent.match(part); match.hasMatch()) {
            shares.push_back({part.remove(percent), amountIn(match.captured(1))});
            rest -= shares.back().amount;
        } else
            unmeasured << part;
    if (shares.size() == 1 && unmeasured.isEmpty() &&
        (rest == 0 || pureSolvent(shares[0].name) != pureSolvent("water")))
        unmeasured << QStringLiteral("water");
    if (shares.empty() || unmeasured.size() > 1 || (unmeasured.isEmpty() && std::abs(rest) > 1))
        return {};
    if (!unmeasured.isEmpty())
        shares.push_back({unmeasured[0], rest});
    return shares;
}

} // namespace

QStringList solventNames() {
    QStringList names;
    for (const SolventEntry& entry : solventTable)
        if (entry.permittivity > 1)
            names << QString(entry.names).section(u';', 0, 0);
    static const QRegularExpression prefix(QStringLiteral("^[^-]{1,5}-"));
    std::ranges::sort(names, {}, [](QString name) { return name.remove(prefix).toLower(); });
    return names;
}

QStringList solventPropertyNames() {
    return {"solvent log permittivity", "solvent refractive index",  "solvent H-bond acidity",
            "solvent H-bond basicity",  "solvent aromatic fraction", "solvent halogen fraction"};
}

std::optional<Properties> solventProperties(std::span<const SolventShare> shares) {
    Properties mean(solventPropertyNames().size());
    double total = 0;
    for (const SolventShare& share : shares) {
        if (share.amount == 0)
            continue;
        const Properties pure = pureSolvent(share.name);
        if (pure.empty() || !std::isfinite(share.amount) || share.amount < 0)
            return std::nullopt;
        total += share.amount;
        for (std::size_t at = 0; at < mean.size(); ++at)
            mean[at] += (pure[at] - mean[at]) * (share.amount / total);
    }
    if (total == 0)
        return std::nullopt;
    mean[0] = std::log10(mean[0]);
    return mean;
}

std::optional<Properties> solventProperties(const QString& cell) {
    static const QRegularExpression basis(R"(,?\s*(\(\s*[vw]\s*[/:]\s*[vw]\s*\)|\b[vw]\s*[/:]\s*[vw]\b))", anyCase);
    if (cell.size() > longestCell)
        return std::nullopt;
    const QString text = QString(cell).remove(basis);
    for (const std::vector<SolventShare>& shares :
         {std::vector<SolventShare>{{text, 1}}, sharesByRatio(text), sharesByPercent(text)})
        if (auto properties = solventProperties(shares))
            return properties;
    return std::nullopt;
}

} // namespace barrierlab
