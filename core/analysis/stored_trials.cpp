#include "core/analysis/stored_trials.h"

#include "core/project/roles_json.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <ranges>

namespace barrierlab {
namespace {

constexpr int methodVersion = 1; ///< Raise it whenever a slow model comes to give other predictions.

constexpr std::array parts{std::pair("value", &Prediction::value), std::pair("lower", &Prediction::lower),
                           std::pair("upper", &Prediction::upper)};

QString fingerprintOf(const Classes& scored, const Round& round, const Learning& learning) {
    const Project& project = scored.project();
    const Observations& seen = scored.seen();
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const auto add = [&](const auto& values) {
        const auto bytes = std::as_bytes(std::span(values.data(), values.size()));
        hash.addData(QByteArray::number(std::ssize(bytes)));
        hash.addData(bytes);
    };
    add(std::array<Hash, 2>{methodVersion, round.scheme.seed});
    add(QJsonDocument(rolesJson(project.roles)).toJson());
    add(seen.x);
    add(seen.y);
    add(seen.state);
    for (const Fold& fold : round.folds->folds) {
        add(fold.training);
        add(fold.heldOut);
    }
    for (const int row : seen.usableRows())
        add(project.data->structures[row].reaction->smiles);
    const QString classes = project.roles.reaction.isEmpty() ? project.grouping.column : QString();
    for (const QString& name : project.roles.descriptors + QStringList(classes))
        if (const Column* column = project.column(name))
            std::ranges::for_each(column->cells, add);
    if (learning.features.join(u',').contains(u"charge") && hasComputedCharges(scored))
        std::ranges::for_each(std::views::values(project.geometries->charges), add);
    return hash.result().toHex();
}

} // namespace

StoredTrials::StoredTrials(const Classes& scored, const Round& round, const Learning& learning)
    : scored_(scored), round_(round), fingerprint_(fingerprintOf(scored, round, learning)),
      variant_((learning.features == usualFeatures ? "" : " from " + learning.features.join(u',')) +
               (learning.clips ? ", clipped" : "")) {}

QString StoredTrials::slot(const QString& name) const {
    return QStringLiteral("%1 on %2 folds by %3%4")
        .arg(name, QString::number(round_.folds->folds.size()), spellScheme(round_.scheme), variant_);
}

std::optional<Trial> StoredTrials::recall(ModelKind kind, QStringList& notes) const {
    const QJsonObject json = scored_.project().memo.recall(slot(modelKey(kind)), fingerprint_);
    Trial trial{std::vector<Prediction>(scored_.seen().state.size()), static_cast<int>(round_.folds->folds.size()),
                json["seconds"].toDouble(), json["classes"].toDouble(missing)};
    for (const auto& [key, part] : parts) {
        const QJsonArray values = json[key].toArray();
        if (values.size() != std::ssize(trial.heldOut))
            return std::nullopt;
        for (qsizetype row = 0; row < values.size(); ++row)
            trial.heldOut[row].*part = values[row].toDouble(missing);
    }
    notes += json["notes"].toVariant().toStringList();
    return trial;
}

void StoredTrials::keep(ModelKind kind, const Trial& trial, const QStringList& notes) const {
    QJsonObject json{
        {"seconds", trial.seconds}, {"classes", trial.classes}, {"notes", QJsonArray::fromStringList(notes)}};
    for (const auto& [key, part] : parts) {
        QJsonArray values;
        std::ranges::transform(trial.heldOut, std::back_inserter(values), part);
        json[key] = values;
    }
    scored_.project().memo.keep(slot(modelKey(kind)), fingerprint_, json);
}

StoredTrials::Numbers StoredTrials::remembered(const QString& name, const std::function<Numbers()>& compute) const {
    const Memo& memo = scored_.project().memo;
    Numbers numbers;
    for (const QJsonValue list : memo.recall(slot(name), fingerprint_).value("numbers").toArray()) {
        std::vector<double>& values = numbers.emplace_back();
        for (const QJsonValue value : list.toArray())
            values.push_back(value.toDouble(missing));
    }
    if (!numbers.empty())
        return numbers;
    numbers = compute();
    QJsonArray lists;
    for (const std::vector<double>& values : numbers) {
        QJsonArray list;
        std::ranges::copy(values, std::back_inserter(list));
        lists << list;
    }
    memo.keep(slot(name), fingerprint_, {{"numbers", lists}});
    return numbers;
}

} // namespace barrierlab
