#pragma once

#include <QJsonObject>

namespace barrierlab {

/// Does one calculation: the lowest conformer of a molecule, or the path of a reaction. core/compute/task.h gives the
/// keys of both. A failure is answered with its cause.
QJsonObject answer(const QJsonObject& task);

} // namespace barrierlab
