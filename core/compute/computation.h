#pragma once

#include "core/base/missing.h"
#include "core/compute/workers.h"
#include "core/project/dataset.h"
#include "core/project/geometry.h"
#include "core/project/level.h"

namespace barrierlab {

inline constexpr int mostComputedAtoms = 150;

/// Reaction energies are always computed.
struct Request {
    Level level;
    bool descriptors = true, barriers = true;
};

/// What was computed for one reaction. Energies are in kcal/mol, from the separate molecules.
struct Outcome {
    QString problem; ///< Why something that was asked for is not there; else empty.
    double energy = missing, barrier = missing, imaginary = missing, steps = missing;
    std::vector<double> descriptors{}; ///< In the order of `descriptorNames`; empty if there are none.
    std::vector<double> charges{};     ///< For each atom of the Reaction, in the reactants.
    std::shared_ptr<const Geometry> geometry{};
};

/// The calculations that some rows need, each distinct molecule once.
class Computation {
public:
    /// Rows that are refused, as unbalanced ones are, need none. Throws Error for a solvent, or a column of them, that
    /// is not known.
    Computation(const Dataset& data, std::span<const int> rows, Request request, const Progress& progress = {});

    const Request& request() const { return request_; }
    const std::vector<Task>& tasks() const { return tasks_; }

    /// By row. The store must have all tasks.
    std::map<int, Outcome> outcomes(const ResultStore& store) const;

private:
    struct Item {
        int row = 0;
        std::shared_ptr<const Reaction> reaction;
        WholeReaction whole;
        QJsonObject conditions;
        QString refusal;
    };
    Outcome outcomeOf(const Item& item, const ResultStore& store) const;

    Request request_;
    std::vector<Item> items_;
    std::vector<Task> tasks_;
};

} // namespace barrierlab
