#include "core/compute/task.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/chem/solvents.h"

#include <QJsonDocument>
#include <cmath>

namespace barrierlab {
namespace {

constexpr int taskVersion = 1; ///< Raise it whenever the worker comes to give other results, so that none is reused.

/// tblite's name for each solvent that ALPB has parameters for, and ours.
constexpr auto fittedSolvents = std::to_array<std::pair<const char*, const char*>>({{"water", "O"},
                                                                                    {"methanol", "CO"},
                                                                                    {"ethanol", "CCO"},
                                                                                    {"octanol", "1-octanol"},
                                                                                    {"acetone", "acetone"},
                                                                                    {"acetonitrile", "CC#N"},
                                                                                    {"aniline", "aniline"},
                                                                                    {"benzene", "benzene"},
                                                                                    {"toluene", "toluene"},
                                                                                    {"hexane", "hexane"},
                                                                                    {"chcl3", "chloroform"},
                                                                                    {"ch2cl2", "ClCCl"},
                                                                                    {"cs2", "S=C=S"},
                                                                                    {"dioxane", "1,4-dioxane"},
                                                                                    {"ether", "diethyl ether"},
                                                                                    {"thf", "THF"},
                                                                                    {"ethylacetate", "ethyl acetate"},
                                                                                    {"dmf", "DMF"},
                                                                                    {"dmso", "DMSO"},
                                                                                    {"nitromethane", "nitromethane"}});

Task taskOf(QJsonObject task) {
    task["version"] = taskVersion;
    return QJsonDocument(task).toJson(QJsonDocument::Compact);
}

} // namespace

QJsonObject conditionsFor(const QString& solvent, double kelvin) {
    QJsonObject conditions;
    if (kelvin > 0)
        conditions["kelvin"] = kelvin;
    if (solvent.isEmpty())
        return conditions;
    const auto properties = solventProperties(solvent);
    if (!properties)
        throw Error(Text::tr("The solvent \"%1\" is not known.").arg(solvent));
    if (const double permittivity = std::round(100 * std::pow(10, properties->front())) / 100; permittivity > 1)
        conditions["permittivity"] = permittivity;
    for (const auto& [its, ours] : fittedSolvents)
        if (solventProperties(ours) == properties)
            conditions["solvent"] = its;
    return conditions;
}

Task moleculeTask(const Species& species, QJsonObject conditions) {
    conditions["molecule"] = QString::fromStdString(species.smiles);
    conditions["unpaired"] = species.unpaired;
    return taskOf(std::move(conditions));
}

Task pathTask(const Reaction& reaction, QJsonObject conditions) {
    conditions["reaction"] = QString::fromStdString(reaction.smiles);
    return taskOf(std::move(conditions));
}

} // namespace barrierlab
