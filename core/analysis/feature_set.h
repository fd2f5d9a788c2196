#pragma once

#include "core/analysis/classes.h"
#include "core/chem/fragments.h"
#include "core/learn/features.h"

namespace barrierlab {

/// Keys and names of what models can learn from; see docs/analyses.md. The x axis goes with every one.
std::vector<std::pair<QString, QString>> featureChoices();

inline const QStringList usualFeatures{"fragments", "descriptors"};
inline const QStringList bondFeatures{"graphical", "charge", "type-charge", "random", "one-hot"};

/// The keys in a list such as "morgan3+descriptors", in a fixed order. Throws Error, with the keys that there are.
QStringList featuresNamed(const QString& list);
QString describeFeatures(const QStringList& keys);

/// Whether every usable row has GFN2-xTB's charges, which then take the place of Gasteiger's.
bool hasComputedCharges(const Classes& classes);

/// The union of some of those choices, for one project. `classes` must outlive it.
class FeatureSet {
public:
    /// Throws Error if it needs structures that the project lacks.
    FeatureSet(const Classes& classes, QStringList keys, Hash seed);

    Features features(const Progress& progress = {}) const;

    const QStringList& columns() const { return columns_; } ///< Of the table. They are the first of the numbers.
    QStringList numberNames() const;                        ///< One for each of `Features::columns`.

    FragmentBlocks fragmentsOf(int row) const;
    /// Such as "far heteroatom: C, Cl", for a fragment of that row.
    QString fragmentName(int row, int block, const Fragment& fragment) const;

private:
    const Reaction& reaction(int row) const { return *classes_.project().data->structures[row].reaction; }
    void addPooled(const QString& key, Features& features, const Progress& progress) const;

    const Classes& classes_;
    QStringList keys_, columns_;
    std::vector<const Column*> labels_;
    Hash seed_;
};

/// For each usable row, a hash that it shares with its repeats and reverses.
std::vector<Hash> rowIdentities(const Classes& classes);

} // namespace barrierlab
