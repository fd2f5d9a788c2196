#pragma once

#include "core/analysis/models.h"
#include "core/analysis/new_reactions.h"

namespace barrierlab {

/// What the models say of one new reaction.
struct Forecast {
    int row = 0;     ///< In `Forecasts::classes`.
    QString problem; ///< Why it has no prediction; else empty.
    std::map<ModelKind, Prediction> barrier;
    std::vector<NearRow> nearest; ///< Training rows; only if GPR or SVM was asked for.
    QStringList warnings;         ///< Why it lies outside what the data support.
    double measured = missing;
    bool trainedOn = false; ///< The training rows hold it, its reverse or a stereoisomer.

    /// The measured barrier, if scoring against it is fair.
    double scored() const { return trainedOn ? missing : measured; }
};

struct Forecasts {
    Table table; ///< The new reactions as they were given.
    Classes classes;
    std::vector<ModelKind> models; ///< Warnings, rates and ranks go by the first.
    std::vector<Forecast> rows;
    std::vector<std::vector<int>>
        contests; ///< Indices of rows that compete for the same reactants, lowest barrier first.
    QStringList notes;

    const Prediction& leading(int index) const { return rows[index].barrier.at(models[0]); }
};

/// Trains the models on the kept rows, and predicts the table's. Throws Error.
Forecasts forecast(const Classes& scored, Table table, std::vector<ModelKind> models, Hash seed,
                   const Progress& progress = {}, const Learning& learning = {});

/// Whether some reaction was not predicted for want of its x.
bool lacksEnergies(const Forecasts& forecasts);

/// Of the contests whose barriers are all measured: how many there are, and in how many the lowest was predicted
/// lowest.
struct TopOne {
    int contests = 0, right = 0;
};
TopOne topOneAccuracy(const Forecasts& forecasts);

/// Reads pasted text: a table, or one reaction on each line followed by its x and the project's other inputs.
Table parsePasted(const QString& text, const Project& project);

} // namespace barrierlab
