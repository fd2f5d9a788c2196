#include "core/project/figure_spec.h"

#include "core/base/text.h"
#include "core/project/project_json.h"

#include <QRegularExpression>
#include <algorithm>

namespace barrierlab {
namespace {

constexpr std::array switches{std::pair("scheme", &PlotSpec::scheme), std::pair("legend", &PlotSpec::legend),
                              std::pair("confidence", &PlotSpec::confidence),
                              std::pair("prediction", &PlotSpec::prediction),
                              std::pair("intervals", &PlotSpec::intervals)};

template <class Value>
QJsonValue orNull(const std::optional<Value>& value) {
    return value ? QJsonValue(*value) : QJsonValue();
}

std::optional<QString> textIn(const QJsonValue& json) {
    return json.isString() ? std::optional(json.toString()) : std::nullopt;
}

std::optional<double> numberIn(const QJsonValue& json) {
    return json.isDouble() ? std::optional(json.toDouble()) : std::nullopt;
}

QJsonObject axisJson(const AxisSpec& axis) {
    return {{"title", orNull(axis.title)},
            {"low", orNull(axis.low)},
            {"high", orNull(axis.high)},
            {"basis", orNull(axis.basis)}};
}

AxisSpec axisIn(const QJsonValue& json) {
    return {textIn(json["title"]), numberIn(json["low"]), numberIn(json["high"]), textIn(json["basis"])};
}

QJsonValue placeJson(const std::optional<Place>& place) {
    return place ? QJsonValue(QJsonArray{place->x, place->y}) : QJsonValue();
}

Place placeIn(const QJsonValue& json) {
    return {json[0].toDouble(), json[1].toDouble()};
}

QJsonObject plotJson(const PlotSpec& plot) {
    QJsonObject colours, pins, legends;
    for (const auto& [style, colour] : plot.colours)
        colours[QString::number(style)] = colour;
    for (const auto& [row, place] : plot.pins)
        pins[QString::number(row)] = placeJson(place);
    for (const auto& [part, place] : plot.legends)
        legends[QString::number(part)] = placeJson(place);
    QJsonObject json{{"kind", plot.kind},           {"class", QJsonArray::fromStringList(plot.subject)},
                     {"variant", plot.variant},     {"count", plot.count},
                     {"title", orNull(plot.title)}, {"title_basis", orNull(plot.titleBasis)},
                     {"x", axisJson(plot.x)},       {"y", axisJson(plot.y)},
                     {"colours", colours},          {"pins", pins},
                     {"legends", legends}};
    for (const auto& [key, member] : switches)
        json[key] = plot.*member;
    QJsonObject settings;
    for (const auto& [key, value] : plot.settings)
        settings[key] = value;
    json["settings"] = settings;
    return json;
}

PlotSpec plotIn(const QJsonValue& json, int rowCount) {
    PlotSpec plot{.kind = json["kind"].toString(),
                  .subject = json["class"].toVariant().toStringList(),
                  .variant = json["variant"].toString(),
                  .count = json["count"].toInt(),
                  .title = textIn(json["title"]),
                  .titleBasis = textIn(json["title_basis"]),
                  .x = axisIn(json["x"]),
                  .y = axisIn(json["y"])};
    for (const auto& [key, member] : switches)
        plot.*member = json[key].toBool();
    for (const QString& key : json["settings"].toObject().keys())
        plot.settings[key] = json["settings"][key].toString();
    for (const QString& style : json["colours"].toObject().keys())
        plot.colours[style.toInt()] = json["colours"][style].toString();
    for (const QString& row : json["pins"].toObject().keys()) {
        requireIntact(row.toInt() >= 0 && row.toInt() < rowCount);
        const QJsonValue place = json["pins"][row];
        plot.pins[row.toInt()] = place.isArray() ? std::optional(placeIn(place)) : std::nullopt;
    }
    for (const QString& part : json["legends"].toObject().keys())
        plot.legends[part.toInt()] = placeIn(json["legends"][part]);
    return plot;
}

} // namespace

std::vector<PaperPreset> paperPresets() {
    const QString one = Text::tr("%1, one column"), two = Text::tr("%1, two columns");
    return {{"acs", one.arg("ACS"), {}},
            {"acs-wide", two.arg("ACS"), {.width = 177.8}},
            {"rsc", one.arg("RSC"), {.width = 83}},
            {"rsc-wide", two.arg("RSC"), {.width = 171}},
            {"nature", one.arg("Nature"), {.width = 89, .letters = "a"}},
            {"nature-wide", two.arg("Nature"), {.width = 183, .letters = "a"}},
            {"slide", Text::tr("Slide, 16:9"), {.width = 254, .height = 142.9, .fontSize = 14, .dotsPerInch = 300}}};
}

void checkPaper(const Paper& paper) {
    const auto require = [](double value, int least, int most, const QString& what) {
        if (!(value >= least && value <= most))
            throw Error(Text::tr("%1 must be from %2 to %3.").arg(what).arg(least).arg(most));
    };
    require(paper.width, 20, 1000, Text::tr("The width in mm"));
    require(paper.height, 0, 1000, Text::tr("The height in mm"));
    require(paper.fontSize, 4, 48, Text::tr("The font size in points"));
    require(paper.columns, 0, 12, Text::tr("The number of columns"));
    require(paper.dotsPerInch, 50, 2400, Text::tr("The resolution in dots per inch"));
}

QString fileStem(const FigureSpec& figure) {
    static const QRegularExpression unsafe(QStringLiteral(R"([^\p{L}\p{N}]+)"));
    const QString stem = QString(figure.name).replace(unsafe, " ").simplified().replace(u' ', u'-').toLower().left(80);
    return stem.isEmpty() ? QStringLiteral("figure") : stem;
}

std::vector<FigureSpec> withFigure(std::vector<FigureSpec> figures, const FigureSpec& figure) {
    const auto namesake = std::ranges::find(figures, fileStem(figure), fileStem);
    (namesake == figures.end() ? figures.emplace_back() : *namesake) = figure;
    return figures;
}

QJsonArray figuresJson(const std::vector<FigureSpec>& figures) {
    QJsonArray json;
    for (const FigureSpec& figure : figures) {
        QJsonArray plots;
        std::ranges::transform(figure.plots, std::back_inserter(plots), plotJson);
        const Paper& paper = figure.paper;
        json << QJsonObject{{"name", figure.name},         {"plots", plots},
                            {"width", paper.width},        {"height", paper.height},
                            {"font_size", paper.fontSize}, {"columns", paper.columns},
                            {"dpi", paper.dotsPerInch},    {"letters", paper.letters},
                            {"folds", figure.folds},       {"seed", QString::number(figure.seed)},
                            {"format", figure.format},     {"with_data", figure.withData}};
    }
    return json;
}

std::vector<FigureSpec> figuresIn(const QJsonArray& json, int rowCount) {
    std::vector<FigureSpec> figures;
    for (const QJsonValue one : json) {
        FigureSpec figure{.name = one["name"].toString(),
                          .paper = {one["width"].toDouble(), one["height"].toDouble(), one["font_size"].toDouble(),
                                    one["columns"].toInt(), one["dpi"].toInt(), one["letters"].toString()},
                          .folds = one["folds"].toString(),
                          .seed = one["seed"].toString().toULongLong(),
                          .format = one["format"].toString(),
                          .withData = one["with_data"].toBool()};
        for (const QJsonValue plot : one["plots"].toArray())
            figure.plots.push_back(plotIn(plot, rowCount));
        requireIntact(!figure.plots.empty() && figureFormats.contains(figure.format));
        figures.push_back(std::move(figure));
    }
    return figures;
}

} // namespace barrierlab
