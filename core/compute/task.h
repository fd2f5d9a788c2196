#pragma once

// A task is one line of JSON for the worker, and is its own key. It has
//   "molecule" (SMILES) and "unpaired", or "reaction" (SMILES);
//   in a solvent "permittivity" and, if ALPB has parameters for it, "solvent"; for free energies "kelvin".
// Its result has "seconds", and "failure" with the cause or else, in hartree, Å, eV and cm⁻¹,
//   "energy", "thermal" (G − E), "gradients" (how many it took), "charges" and "orders" (two atoms and their bond's);
//   for a molecule "positions", "surface", "ionisation", "affinity", "fukui_minus" and "fukui_plus";
//   for a reaction "frames", "imaginary" and "steps". All but the frames are of its highest transition state.

#include "core/chem/whole_reaction.h"

#include <QJsonObject>

namespace barrierlab {

using Task = QByteArray;

/// What all tasks in a solvent, or with none, at a temperature or with 0, have in common. Throws Error if the solvent
/// is not known.
QJsonObject conditionsFor(const QString& solvent, double kelvin);

Task moleculeTask(const Species& species, QJsonObject conditions);
Task pathTask(const Reaction& reaction, QJsonObject conditions);

} // namespace barrierlab
