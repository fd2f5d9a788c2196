#include "core/analysis/feature_set.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/chem/bond_features.h"
#include "core/project/row_identity.h"

#include <QRegularExpression>
#include <boost/math/distributions/normal.hpp>
#include <ranges>

namespace barrierlab {
namespace {

constexpr int widestRadius = 6;

/// How many numbers stand for an atom in a pooled set; 0 for any other set.
int labelSize(const QString& key) {
    return key == u"graphical" ? 2 : bondFeatures.contains(key) && key != u"one-hot";
}

int radiusIn(const QString& key) {
    return key.startsWith(u"morgan") ? key.back().digitValue() : -1;
}

void forUsableRows(const Observations& seen, const Progress& progress, const auto& work) {
    parallelFor(seen.state.size(), [&](int row) {
        progress.check();
        if (seen.usable(row))
            work(row);
    });
}

} // namespace

std::vector<std::pair<QString, QString>> featureChoices() {
    std::vector<std::pair<QString, QString>> choices{{"fragments", Text::tr("Fragments")},
                                                     {"descriptors", Text::tr("Descriptor columns")}};
    for (int radius = 0; radius <= widestRadius; ++radius)
        choices.emplace_back("morgan" + QString::number(radius), Text::tr("Morgan difference, radius %1").arg(radius));
    const QStringList names{Text::tr("Graphical"), Text::tr("Charge"), Text::tr("Charge by type"),
                            Text::tr("Random by type"), Text::tr("One-hot")};
    for (qsizetype at = 0; at < names.size(); ++at)
        choices.emplace_back(bondFeatures[at], names[at]);
    return choices;
}

QStringList featuresNamed(const QString& list) {
    static const QRegularExpression separator(QStringLiteral(R"(\s*[,+]\s*)"));
    QStringList keys, given = list.trimmed().toLower().split(separator);
    std::ranges::copy(featureChoices() | std::views::keys, std::back_inserter(keys));
    for (const QString& key : given)
        if (!keys.contains(key))
            throw Error(Text::tr("There are no features \"%1\". The choices are %2.").arg(key, keys.join(", ")));
    keys.removeIf([&](const QString& key) { return !given.contains(key); });
    return keys;
}

QString describeFeatures(const QStringList& keys) {
    QStringList names;
    for (const auto& [key, name] : featureChoices())
        if (keys.contains(key))
            names << name;
    return names.join(QStringLiteral(" + "));
}

std::vector<Hash> rowIdentities(const Classes& classes) {
    std::vector<Hash> identities(classes.seen().state.size());
    const QStringList columns = identifyingColumns(classes.project());
    forUsableRows(classes.seen(), {}, [&](int row) { identities[row] = rowIdentity(classes.project(), row, columns); });
    return identities;
}

bool hasComputedCharges(const Classes& classes) {
    const auto& charges = classes.project().geometries->charges;
    return std::ranges::all_of(classes.seen().usableRows(), [&](int row) {
        const Reaction& reaction = *classes.project().data->structures[row].reaction;
        const auto found = charges.find(reaction.smiles);
        return found != charges.end() && found->second.size() == reaction.atoms.size();
    });
}

FeatureSet::FeatureSet(const Classes& classes, QStringList keys, Hash seed)
    : classes_(classes), keys_(std::move(keys)), seed_(seed) {
    const Project& project = classes.project();
    if (project.roles.reaction.isEmpty()) {
        if (const Column* kinds = project.column(project.grouping.column); keys_.removeOne("fragments") && kinds)
            labels_.push_back(kinds);
        if (keys_.size() > keys_.count("descriptors"))
            throw Error(Text::tr("These features need structures, and the table has no reaction SMILES."));
    }
    const QStringList further =
        keys_.contains("descriptors") ? QStringList(project.roles.energy) + project.roles.descriptors : QStringList();
    for (const QString& name : QStringList(project.xColumn()) + further)
        if (const Column* column = project.column(name); column && column->numeric && !columns_.contains(name))
            columns_ << name;
        else if (column && !column->numeric && std::ranges::count(labels_, column) == 0)
            labels_.push_back(column);
}

FragmentBlocks FeatureSet::fragmentsOf(int row) const {
    FragmentBlocks blocks;
    for (const QString& key : keys_)
        if (key == u"fragments" || radiusIn(key) >= 0)
            std::ranges::move(key == u"fragments" ? anchoredFragments(reaction(row))
                                                  : morganFragments(reaction(row), radiusIn(key)),
                              std::back_inserter(blocks));
        else if (key == u"one-hot")
            blocks.push_back(pooledTypes(reaction(row)));
    for (const Column* column : labels_) // A label is a block that holds one fragment.
        blocks.push_back({{entryHash(*column, row)}});
    return blocks;
}

QString FeatureSet::fragmentName(int row, int block, const Fragment& fragment) const {
    QStringList names, elements;
    for (const QString& key : keys_) {
        names += key == u"fragments" ? anchoredBlockNames()
                 : key == u"one-hot" ? QStringList(Text::tr("atom type"))
                                     : QStringList();
        for (int radius = 0; radius <= radiusIn(key); ++radius)
            names << Text::tr("Morgan radius %1").arg(radius);
    }
    if (block >= names.size()) {
        const Column& label = *labels_[block - names.size()];
        return label.name + " = " + label.cells[row];
    }
    for (const int atom : {fragment.first, fragment.second})
        if (atom >= 0)
            elements << elementSymbol(reaction(row).atoms[atom].element);
    return elements.isEmpty() ? names[block] : elements.join(u'/') + ", " + names[block];
}

QStringList FeatureSet::numberNames() const {
    QStringList names = columns_;
    for (const QString& key : keys_)
        for (const QString& bonds : {Text::tr("formed"), Text::tr("broken")})
            for (const QString& pool : {Text::tr("min"), Text::tr("max")})
                for (int at = 0, size = labelSize(key); at < 2 * size; ++at)
                    names << QStringLiteral("%1 %2 (%3, %4)")
                                 .arg(size == 1     ? describeFeatures({key})
                                      : at % 2 == 0 ? Text::tr("Element")
                                                    : Text::tr("Neighbours"),
                                      QString::number(1 + at / size), bonds, pool);
    return names;
}

void FeatureSet::addPooled(const QString& key, Features& features, const Progress& progress) const {
    const Observations& seen = classes_.seen();
    std::vector<std::vector<double>> labels(seen.state.size());
    if (key.endsWith(u"charge"))
        forUsableRows(seen, progress, [&, computed = hasComputedCharges(classes_)](int row) {
            labels[row] = computed ? classes_.project().geometries->charges.at(reaction(row).smiles)
                                   : gasteigerCharges(reaction(row));
        });
    std::map<int, Moments> chargesOfType;
    if (key == u"type-charge")
        for (const int row : seen.usableRows())
            for (std::size_t atom = 0; atom < labels[row].size(); ++atom)
                chargesOfType[atomType(reaction(row).atoms[atom])].add(labels[row][atom], 0);
    const auto labelOf = [&](const Atom& atom) -> std::vector<double> {
        if (key == u"graphical")
            return {1.0 * atom.element, 1.0 * atom.on[Reactants].degree};
        if (key == u"type-charge")
            return {chargesOfType.at(atomType(atom)).meanX};
        return {quantile(boost::math::normal(), std::ldexp((mix(seed_, atomType(atom)) >> 12) + 0.5, -52))};
    };
    const std::size_t first = features.columns.size();
    features.columns.resize(first + 8L * labelSize(key), std::vector<double>(labels.size(), missing));
    forUsableRows(seen, progress, [&](int row) {
        if (key != u"charge") {
            labels[row].clear();
            for (const Atom& atom : reaction(row).atoms)
                std::ranges::copy(labelOf(atom), std::back_inserter(labels[row]));
        }
        for (std::size_t column = first; const double value : pooledBonds(reaction(row), labels[row], labelSize(key)))
            features.columns[column++][row] = value;
    });
}

Features FeatureSet::features(const Progress& progress) const {
    const Project& project = classes_.project();
    const Observations& seen = classes_.seen();
    Features features{.groups = rowIdentities(classes_), .firstIsLinear = !seen.xName.isEmpty()};
    for (const QString& name : columns_)
        features.columns.push_back(name == project.xColumn() ? seen.x : project.column(name)->numbers);
    for (const QString& key : keys_)
        if (labelSize(key) > 0)
            addPooled(key, features, progress);

    features.fragments.resize(seen.state.size());
    forUsableRows(seen, progress, [&](int row) { features.fragments[row] = hashesOf(fragmentsOf(row)); });
    const std::size_t blocks = std::ranges::max(features.fragments, {}, &std::vector<std::vector<Hash>>::size).size();
    for (auto& fragments : features.fragments)
        fragments.resize(blocks);
    return features;
}

} // namespace barrierlab
