#pragma once

#include "core/analysis/observations.h"
#include "core/figure/cloud.h"
#include "core/figure/figure.h"

#include <functional>

namespace barrierlab {

/// Named rows of numbers.
struct StudyTable {
    static constexpr int energy = -1; ///< In place of a number of decimals.
    struct Heading {
        QString key, title;
        int decimals = energy;
    };
    struct Row {
        QString name;
        std::vector<double> values;
        std::vector<int> reactions{};                            ///< Those that it stands for, if any.
        std::function<Depiction(DepictionOptions)> drawing = {}; ///< May be null. Safe to call from any thread.
    };

    QString key, title, caption;
    std::vector<Heading> headings; ///< The first is for the names.
    std::vector<Row> rows{};
    bool listsReactions = false; ///< It has a row for each, and so is for files alone.

    Sheet forReading(const Observations& seen) const;
    Sheet forComputing() const;                                             ///< Headed by the keys, with every digit.
    std::vector<Depiction> drawings(const DepictionOptions& options) const; ///< One a row, or none if no row has one.
};

/// What a study has found.
struct StudyResult {
    std::vector<Figure> figures;
    std::vector<StudyTable> tables;
    QString verdict; ///< The result, in a sentence or two.
    QStringList notes;
    std::optional<Cloud> cloud; ///< On screen it stands in for the figures, which show it from three sides.
};

} // namespace barrierlab
