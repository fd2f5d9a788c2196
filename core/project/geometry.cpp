#include "core/project/geometry.h"

#include "core/project/project_json.h"

#include <QJsonDocument>
#include <ranges>

namespace barrierlab {
namespace {

QJsonArray listOf(auto&& numbers) {
    QJsonArray list;
    for (const double number : numbers)
        list << number;
    return list;
}

} // namespace

const std::shared_ptr<const Geometries>& noGeometries() {
    static const auto none = std::make_shared<const Geometries>();
    return none;
}

std::vector<double> numbersIn(const QJsonValue& list) {
    std::vector<double> numbers;
    for (const QJsonValue number : list.toArray())
        numbers.push_back(number.toDouble());
    return numbers;
}

Positions positionsIn(const QJsonArray& numbers) {
    Positions positions(numbers.size() / 3);
    for (qsizetype at = 0; double& number : positions | std::views::join)
        number = numbers[at++].toDouble();
    return positions;
}

QByteArray geometriesJson(const Geometries& geometries) {
    QJsonArray rows, charges;
    for (const auto& [row, geometry] : geometries.ofRow) {
        QJsonObject one{{"row", row},
                        {"source", geometry->source},
                        {"computed", geometry->computed},
                        {"elements", listOf(geometry->elements)}};
        for (qsizetype stage = 0; stage < stageKeys.size(); ++stage)
            one[stageKeys[stage]] = listOf(geometry->frames[stage] | std::views::join);
        rows << one;
    }
    for (const auto& [smiles, values] : geometries.charges)
        charges << QJsonObject{{"reaction", QString::fromStdString(smiles)}, {"values", listOf(values)}};
    return QJsonDocument(QJsonObject{{"geometries", rows}, {"charges", charges}}).toJson(QJsonDocument::Compact);
}

Geometries geometriesIn(const QByteArray& json, int rowCount) {
    const QJsonDocument document = QJsonDocument::fromJson(json);
    requireIntact(document.isObject());
    Geometries geometries;
    for (const QJsonValue one : document["geometries"].toArray()) {
        Geometry geometry{.source = one["source"].toString(), .computed = one["computed"].toBool()};
        for (const QJsonValue element : one["elements"].toArray())
            geometry.elements.push_back(element.toInt());
        for (qsizetype stage = 0; Positions& frame : geometry.frames) {
            frame = positionsIn(one[stageKeys[stage++]].toArray());
            requireIntact(frame.empty() || frame.size() == geometry.elements.size());
        }
        const int row = one["row"].toInt(-1);
        requireIntact(row >= 0 && row < rowCount &&
                      std::ranges::all_of(
                          geometry.elements, [](int element) { return element > 0 && element <= heaviestElement; }));
        geometries.ofRow[row] = std::make_shared<const Geometry>(std::move(geometry));
    }
    for (const QJsonValue one : document["charges"].toArray())
        geometries.charges[one["reaction"].toString().toStdString()] = numbersIn(one["values"]);
    return geometries;
}

} // namespace barrierlab
