#include "app/cli/plot_options.h"

#include "app/cli/input.h"
#include "app/cli/setting_options.h"
#include "core/base/text.h"
#include "core/figure/parity_figure.h"
#include "core/figure/plot_kinds.h"
#include "core/io/numbers.h"

#include <QColor>

namespace barrierlab {
namespace {

void require(bool condition, const QString& option, const QString& wanted, const QString& value) {
    if (!condition)
        throw UsageError(Text::tr("%1 takes %2, not \"%3\".").arg(option, wanted, value));
}

void readRange(AxisSpec& axis, const QString& option, const QString& value) {
    const QStringList ends = value.split(u':');
    for (qsizetype at = 0; at < ends.size(); ++at) {
        require(ends.size() == 2 && (ends[at].isEmpty() || known(parseNumber(ends[at]))), option, "LOW:HIGH", value);
        if (!ends[at].isEmpty())
            (at == 0 ? axis.low : axis.high) = parseNumber(ends[at]);
    }
}

int rowNamed(const Analysis& analysis, const QString& name) {
    for (const int row : analysis.seen().usableRows())
        if (analysis.project().rowName(row) == name ||
            QStringLiteral("line %1").arg(analysis.project().data->table.lines[row]) == name)
            return row;
    throw UsageError(
        Text::tr("--pin: there is no reaction \"%1\". Give its id, or its line as \"line 12\".").arg(name));
}

void readSwitches(PlotSpec& plot, const QString& option, const QString& value) {
    static const std::map<QString, bool PlotSpec::*> switches{{"scheme", &PlotSpec::scheme},
                                                              {"legend", &PlotSpec::legend},
                                                              {"confidence", &PlotSpec::confidence},
                                                              {"prediction", &PlotSpec::prediction},
                                                              {"intervals", &PlotSpec::intervals}};
    for (const QString& key : value.toLower().split(u',')) {
        require(switches.contains(key), option, "scheme, legend, confidence, prediction, intervals", key);
        plot.*switches.at(key) = option == u"--show";
    }
}

/// Returns false for an option that this kind has no use for.
bool read(PlotSpec& plot, const PlotKind& kind, const QString& option, const QString& value, const Analysis& analysis) {
    const std::vector<Setting> settings = studySettings();
    if (const QString key = option.sliced(2); std::ranges::count(settings, key, &Setting::key) > 0) {
        if (const auto study = studyNamed(kind.key)) {
            plot.settings[key] = settingFor(*study, key, value);
            return true;
        }
        if (key != u"models")
            return false;
    }
    if (option == u"--class") {
        plot.subject = requireClass(analysis.shown(), value, "--class").id;
        return (kind.uses & PlotKind::Subject) != 0;
    }
    if (option == u"--pin") {
        plot.pins[rowNamed(analysis, value)];
        return (kind.uses & PlotKind::Reactions) != 0;
    }
    if (option == u"--count") {
        plot.count = value.toInt();
        require(plot.count >= 1 && plot.count <= mostPlots, option, Text::tr("a number from 1 to %1").arg(mostPlots),
                value);
        return (kind.uses & PlotKind::Count) != 0;
    }
    if (option == u"--models") {
        QStringList keys;
        std::ranges::transform(modelsNamed(value), std::back_inserter(keys), modelKey);
        plot.variant = keys.join(u',');
        return kind.key == u"parity" || kind.key == u"errors";
    }
    if (const auto at = QStringList{"--fit", "--order", "--rule"}.indexOf(option); at >= 0) {
        QStringList keys;
        std::ranges::transform(kind.variants, std::back_inserter(keys), [](const auto& one) { return one.first; });
        if (kind.key != QStringList{"class", "grid", "histogram"}[at])
            return false;
        require(keys.isEmpty() || keys.contains(value), option, keys.join(", "), value);
        plot.variant = value;
    } else if (option == u"--colours") {
        for (int style = 0; const QString& name : value.split(u',')) {
            require(QColor::isValidColorName(name), option, Text::tr("colours such as #0072b2 or navy"), name);
            plot.colours[style++] = QColor(name).name();
        }
    } else if (option == u"--show" || option == u"--hide") {
        readSwitches(plot, option, value);
    } else if (option.endsWith(u"-range")) {
        readRange(option == u"--x-range" ? plot.x : plot.y, option, value);
    } else {
        (option == u"--title" ? plot.title : option == u"--x-title" ? plot.x.title : plot.y.title) = value;
    }
    return true;
}

/// That of the first pin, or else the largest class that is split, or else the largest.
ClassId likeliestClass(const Classes& classes, const PlotSpec& plot) {
    if (!plot.pins.empty())
        return classes.leafOf(plot.pins.begin()->first)->id.first(1);
    const auto split =
        std::ranges::find_if(classes.roots(), [](const ReactionClass* root) { return !root->parts.empty(); });
    return (split != classes.roots().end() ? *split : classes.roots().at(0))->id;
}

/// A parity plot shows one model, so a list of them makes a plot of each.
std::vector<PlotSpec> oneForEachModel(const PlotSpec& plot) {
    std::vector<PlotSpec> plots;
    for (const ModelKind model : modelsNamed(plot.variant.isEmpty() ? "lines,gpr,svm" : plot.variant)) {
        PlotSpec& own = plots.emplace_back(plot);
        own.variant = modelKey(model);
        own.colours.clear();
        if (const int place = static_cast<int>(plots.size()) - 1; plot.colours.contains(place))
            own.colours[modelStyle(model)] = plot.colours.at(place);
    }
    return plots;
}

} // namespace

void PlotOptions::declare(Options& options) {
    const auto take = [this](const QString& option, const QString& value) {
        if (plots_.empty() ||
            (option == u"--kind" && std::ranges::count(plots_.back(), option, &Given::value_type::first) > 0))
            plots_.emplace_back();
        plots_.back().emplace_back(option, value);
    };
    QStringList kinds;
    std::ranges::transform(plotKinds(), std::back_inserter(kinds), &PlotKind::key);
    for (const auto& [name, help] : std::initializer_list<std::pair<const char*, QString>>{
             {"--kind",
              Text::tr("%1. Repeat it for several plots; what follows each belongs to it").arg(kinds.join(", "))},
             {"--class", Text::tr("Its name, or its place as #2 (default: the largest that is split)")},
             {"--fit", Text::tr("For class: straight, parallel, robust, marcus or blowers-masel")},
             {"--order", Text::tr("For grid: size, rmse or share")},
             {"--count", Text::tr("For grid: how many classes (9)")},
             {"--rule", Text::tr("For histogram: a rule as for --split (default: the class's own)")},
             {"--pin", Text::tr("The id of a reaction to draw at its point; may be repeated")},
             {"--title", Text::tr("Empty for none")},
             {"--x-title", Text::tr("The same for the x axis")},
             {"--y-title", Text::tr("The same for the y axis")},
             {"--x-range", Text::tr("LOW:HIGH; either may be left out")},
             {"--y-range", Text::tr("The same for the y axis")},
             {"--colours", Text::tr("Of the parts or models in their order, as #0072b2,navy")},
             {"--show",
              Text::tr("Some of scheme, legend, confidence, prediction and intervals; all but prediction are shown")},
             {"--hide", Text::tr("Some of the same")}})
        options.each(name, std::bind_front(take, QString(name)), help);
    declareSettings(options, [take](const QString& key, const QString& value) { take("--" + key, value); });
}

std::vector<PlotSpec> PlotOptions::specs(const Analysis& analysis) const {
    std::vector<PlotSpec> specs;
    for (const Given& given : plots_) {
        const auto named = std::ranges::find(given, QStringLiteral("--kind"), &Given::value_type::first);
        const PlotKind kind =
            asUsage("--kind", [&] { return plotKind(named == given.end() ? PlotSpec().kind : named->second); });
        PlotSpec plot{kind.key};
        for (const auto& [option, value] : given)
            if (option != u"--kind" && !read(plot, kind, option, value, analysis))
                throw UsageError(Text::tr("%1 does not apply to the kind \"%2\".").arg(option, kind.key));
        if (plot.subject.isEmpty())
            plot.subject = likeliestClass(analysis.shown(), plot);
        for (const auto& [row, place] : plot.pins)
            if ((kind.uses & PlotKind::Subject) != 0 &&
                !std::ranges::binary_search(analysis.shown().find(plot.subject)->rows, row))
                throw UsageError(
                    Text::tr("--pin: %1 is not in the class that is plotted.").arg(analysis.project().rowName(row)));
        std::ranges::move(kind.key == u"parity" ? oneForEachModel(plot) : std::vector{plot}, std::back_inserter(specs));
    }
    return specs;
}

} // namespace barrierlab
