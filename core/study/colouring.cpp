#include "core/study/colouring.h"

#include "core/base/text.h"
#include "core/figure/labels.h"
#include "core/figure/palette.h"

#include <QHash>
#include <ranges>

namespace barrierlab {
namespace {

/// The commonest labels have a style each, and the rest are grey.
Colouring byLabel(Typeset title, const Observations& seen, const std::function<QString(int)>& labelOf) {
    constexpr std::size_t mostStyles = 6;
    std::map<QString, std::vector<int>> holders;
    for (const int row : seen.usableRows())
        holders[labelOf(row)].push_back(row);
    std::vector<std::pair<QString, std::vector<int>>> groups(holders.begin(), holders.end());
    std::ranges::stable_sort(groups, std::greater(), [](const auto& group) { return group.second.size(); });
    Colouring colouring{std::move(title), std::vector<int>(seen.state.size(), neutral)};
    for (const auto& [label, rows] : groups | std::views::take(mostStyles)) {
        for (const int row : rows)
            colouring.styles[row] = colouring.legend.size();
        colouring.legend.emplace_back(colouring.legend.size(), label.isEmpty() ? Text::tr("(empty)") : label.left(60));
    }
    if (groups.size() > mostStyles)
        colouring.legend.emplace_back(neutral, Text::tr("%1 others").arg(groups.size() - mostStyles));
    return colouring;
}

/// Steps that hold about equally many rows; `signedScale` mirrors them about 0. A few distinct values are labels.
Colouring byNumber(Typeset title, const Observations& seen, const std::function<double(int)>& valueOf,
                   bool signedScale = false) {
    const std::vector<int> rows = seen.usableRows();
    std::vector<double> values, cuts;
    for (const int row : rows)
        if (const double value = valueOf(row); known(value))
            values.insert(values.end(), {value, signedScale ? -value : value});
    std::ranges::sort(values);
    for (int step = 1; step < shadeCount && !values.empty(); ++step)
        cuts.push_back(values[step * values.size() / shadeCount]);
    if (std::ranges::unique(values).begin() - values.begin() < shadeCount)
        return byLabel(std::move(title), seen, [&](int row) { return shownBriefly(valueOf(row)); });
    // Cuts are rounded to a tenth of a usual step, so that the legend is short and exact.
    const int decimals =
        std::clamp(1 - static_cast<int>(std::floor(std::log10(std::max(1e-9, (cuts.back() - cuts[0]) / 5)))), 0, 9);
    for (double& cut : cuts)
        cut = std::round(cut * std::pow(10, decimals)) / std::pow(10, decimals);
    const int first = signedScale ? firstSignedShade : firstShade;
    Colouring colouring{std::move(title), std::vector<int>(seen.state.size(), neutral)};
    std::set<int> used;
    for (const int row : rows) {
        if (const double value = valueOf(row); known(value))
            colouring.styles[row] = first + (std::ranges::upper_bound(cuts, value) - cuts.begin());
        used.insert(colouring.styles[row]);
    }
    for (const int style : used | std::views::reverse) {
        const int step = style - first;
        colouring.legend.emplace_back(
            style, style == neutral ? Text::tr("No value")
                   : step == 0      ? "< " + shown(cuts[0], decimals)
                   : step == shadeCount - 1
                       ? "≥ " + shown(cuts.back(), decimals)
                       : Text::tr("%1 to %2").arg(shown(cuts[step - 1], decimals), shown(cuts[step], decimals)));
    }
    return colouring;
}

} // namespace

Colouring colourBy(const QString& by, const Classes& classes) {
    const Observations& seen = classes.seen();
    const Project& project = classes.project();
    if (by == u"class") {
        QHash<const ReactionClass*, QString> names;
        for (const ReactionClass* leaf : classes.leaves())
            names[leaf] = classes.fullName(*leaf);
        return byLabel(Text::tr("Class"), seen, [&](int row) { return names[classes.leafOf(row)]; });
    }
    if (by == u"residual")
        return byNumber(
            withUnit(Text::tr("Held-out residual"), seen.unit), seen,
            [&](int row) { return seen.y[row] - classes.heldOut(row); }, true);
    if (by == u"barrier")
        return byNumber(yTitle(seen), seen, [&](int row) { return seen.y[row]; });
    const QString name = by.startsWith(columnPrefix) ? by.sliced(columnPrefix.size()) : by;
    const Column& column = requireColumn(project.data->table, name);
    const Scale scale = seen.scaleOf(column.name);
    return column.numeric ? byNumber(headerIn(column.name, scale.unit), seen,
                                     [&](int row) { return scale.factor * project.number(row, column); })
                          : byLabel(column.name, seen, [&](int row) { return column.cells[row]; });
}

} // namespace barrierlab
