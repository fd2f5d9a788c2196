#include "core/project/project_json.h"

#include "core/base/text.h"
#include "core/chem/substructure.h"
#include "core/project/map_corrections.h"
#include "core/project/roles_json.h"
#include "core/project/rule_text.h"

#include <QJsonArray>

namespace barrierlab {
namespace {

QStringList strings(const QJsonValue& value) {
    return value.toVariant().toStringList();
}

ClassId classId(const QJsonValue& value) {
    requireIntact(!value.toArray().isEmpty());
    return strings(value);
}

QJsonObject ruleJson(const Rule& rule) {
    QJsonArray cuts;
    std::ranges::copy(rule.cuts, std::back_inserter(cuts));
    QJsonObject json{
        {"property", propertyKey(rule.property)}, {"cuts", cuts}, {"cuts_go_up", rule.cutsGoUp}, {"value", rule.value}};
    if (rule.property == Property::Column)
        json["column"] = rule.column;
    if (rule.property == Property::Picked) {
        QJsonArray rows;
        std::ranges::copy(rule.rows, std::back_inserter(rows));
        json["rows"] = rows;
    }
    if (rule.property == Property::Fact)
        json["fact"] = factKey(rule.fact);
    if (rule.property == Property::Substructure)
        json["search"] = QJsonObject{{"pattern", rule.search.pattern},
                                     {"in_products", rule.search.side == Products},
                                     {"at_reacting_atoms", rule.search.atReactingAtoms}};
    return json;
}

int rowIn(const QJsonValue& json, const Project& project) {
    const int row = json.toInt(-1);
    requireIntact(row >= 0 && row < project.data->table.rowCount());
    return row;
}

void addRowDecisions(QJsonObject& json, const Project& project) {
    QJsonArray exclusions, corrections, moves, notes, kept, maps;
    for (const auto& [row, reason] : project.exclusions)
        exclusions << QJsonObject{{"row", row}, {"reason", reason}};
    for (const auto& [cell, correction] : project.corrections)
        corrections << QJsonObject{
            {"row", cell.first}, {"column", cell.second}, {"value", correction.value}, {"reason", correction.reason}};
    for (const auto& [row, move] : project.moves)
        moves << QJsonObject{{"row", row}, {"to", QJsonArray::fromStringList(move.to)}, {"reason", move.reason}};
    for (const auto& [row, note] : project.notes)
        notes << QJsonObject{{"row", row}, {"note", note}};
    for (const int row : project.kept)
        kept << QJsonObject{{"row", row}};
    for (const auto& [row, smiles] : project.maps)
        maps << QJsonObject{{"row", row}, {"smiles", smiles}};
    json["maps"] = maps;
    json["exclusions"] = exclusions;
    json["corrections"] = corrections;
    json["moves"] = moves;
    json["notes"] = notes;
    json["kept"] = kept;
}

void readRowDecisions(Project& read, const QJsonObject& decisions) {
    for (const QJsonValue json : decisions["exclusions"].toArray())
        read.exclusions[rowIn(json["row"], read)] = json["reason"].toString();
    for (const QJsonValue json : decisions["corrections"].toArray()) {
        const Column* column = read.column(json["column"].toString());
        requireIntact(column && json["value"].isDouble());
        read.corrections[{rowIn(json["row"], read), column->name}] = {json["value"].toDouble(),
                                                                      json["reason"].toString()};
    }
    for (const QJsonValue json : decisions["moves"].toArray())
        read.moves[rowIn(json["row"], read)] = {classId(json["to"]), json["reason"].toString()};
    for (const QJsonValue json : decisions["notes"].toArray())
        read.notes[rowIn(json["row"], read)] = json["note"].toString();
    for (const QJsonValue json : decisions["kept"].toArray())
        read.kept.insert(rowIn(json["row"], read));
    std::map<int, QString> maps;
    for (const QJsonValue json : decisions["maps"].toArray())
        maps[rowIn(json["row"], read)] = json["smiles"].toString();
    read = withMaps(std::move(read), std::move(maps));
}

Rule ruleIn(const QJsonValue& json, const Project& project) {
    const auto property = propertyWithKey(json["property"].toString());
    requireIntact(property.has_value());
    const QJsonValue search = json["search"];
    Rule rule{.property = *property,
              .cutsGoUp = json["cuts_go_up"].toBool(),
              .column = json["column"].toString(),
              .value = json["value"].toString(),
              .search = {search["pattern"].toString(), search["in_products"].toBool() ? Products : Reactants,
                         search["at_reacting_atoms"].toBool()}};
    for (const QJsonValue cut : json["cuts"].toArray())
        rule.cuts.push_back(cut.toDouble());
    for (const QJsonValue row : json["rows"].toArray())
        rule.rows.push_back(rowIn(row, project));
    requireIntact(std::ranges::is_sorted(rule.cuts) && std::ranges::is_sorted(rule.rows) &&
                  (rule.property != Property::Column || project.column(rule.column)));
    if (rule.property == Property::Substructure)
        const Substructure valid(rule.search.pattern);
    if (rule.property == Property::Fact) {
        const auto fact = factWithKey(json["fact"].toString());
        requireIntact(fact.has_value());
        rule.fact = *fact;
    }
    return rule;
}

} // namespace

void requireIntact(bool condition) {
    if (!condition)
        throw Error(Text::tr("The project file is damaged."));
}

QJsonObject decisionsJson(const Project& project) {
    const auto list = QJsonArray::fromStringList;
    QJsonArray splits, mergers, names;
    for (const auto& [id, rule] : project.splits)
        splits << QJsonObject{{"class", list(id)},
                              {"rule", ruleJson(rule)},
                              {"optimism", project.optimism.contains(id) ? project.optimism.at(id) : QJsonValue()}};
    for (const Merger& merger : project.mergers) {
        QJsonArray members;
        std::ranges::transform(merger.members, std::back_inserter(members), list);
        mergers << QJsonObject{{"key", merger.key}, {"members", members}};
    }
    for (const auto& [id, name] : project.names)
        names << QJsonObject{{"class", list(id)}, {"name", name}};
    QJsonObject json{{"roles", rolesJson(project.roles)},
                     {"axis", project.axis},
                     {"display_unit", project.displayUnit ? unitName(*project.displayUnit) : QString()},
                     {"types", QJsonObject{{"level", typeLevelKeys[static_cast<int>(project.grouping.level)]},
                                           {"column", project.grouping.column}}},
                     {"splits", splits},
                     {"mergers", mergers},
                     {"names", names}};
    addRowDecisions(json, project);
    return json;
}

Project withDecisions(const Project& project, const QJsonObject& decisions) {
    Project read = withRoles({.data = project.data,
                              .roles = project.roles,
                              .maps = project.maps,
                              .source = project.source,
                              .reading = project.reading,
                              .appended = project.appended,
                              .figures = project.figures,
                              .geometries = project.geometries,
                              .testSet = project.testSet,
                              .log = project.log,
                              .memo = project.memo},
                             rolesIn(decisions));
    read.axis = decisions["axis"].toString();
    read.displayUnit = unitIn(decisions["display_unit"].toString());
    const auto level = typeLevelKeys.indexOf(decisions["types"]["level"].toString());
    requireIntact(level >= 0);
    read.grouping = {static_cast<TypeLevel>(level), decisions["types"]["column"].toString()};
    for (const QString& name :
         QStringList{read.roles.reaction, read.roles.barrier, read.roles.energy, read.axis, read.grouping.column} +
             read.roles.descriptors)
        requireIntact(name.isEmpty() || read.column(name));
    for (const QJsonValue split : decisions["splits"].toArray()) {
        read.splits[classId(split["class"])] = ruleIn(split["rule"], read);
        if (split["optimism"].isDouble())
            read.optimism[classId(split["class"])] = std::max(1.0, split["optimism"].toDouble());
    }
    for (const QJsonValue json : decisions["mergers"].toArray()) {
        Merger& merger = read.mergers.emplace_back(json["key"].toString());
        for (const QJsonValue member : json["members"].toArray())
            merger.members.push_back(classId(member));
    }
    for (const QJsonValue name : decisions["names"].toArray())
        read.names[classId(name["class"])] = name["name"].toString();
    readRowDecisions(read, decisions);
    return read;
}

} // namespace barrierlab
