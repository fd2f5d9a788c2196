#include "core/study/ranked_bars.h"

#include <ranges>

namespace barrierlab {

Figure rankedBars(std::span<const RankedBar> bars, const Typeset& quantity) {
    Figure figure;
    Range reach{0, 0};
    for (const auto& [label, value, error, style] : bars | std::views::reverse) {
        const double level = figure.y.categories.size(), spread = known(error) ? error : 0;
        figure.y.categories << label;
        figure.bars.push_back({{{0, value, level + 0.33, level - 0.33}}, style});
        figure.curves.push_back({{value - error, value + error}, {level, level}, style});
        reach = {std::fmin(reach.low, value - spread), std::fmax(reach.high, value + spread)};
    }
    figure.x = {quantity, Range{1.05 * reach.low, reach.high > 0 ? 1.05 * reach.high : 1}};
    return figure;
}

void pinDrawings(Figure& bars, const StudyTable& table, std::size_t most) {
    for (std::size_t at = 0; at < bars.bars.size() && bars.pins.size() < most; ++at)
        if (const StudyTable::Row& row = table.rows[at]; row.drawing) {
            const std::size_t level = bars.bars.size() - 1 - at;
            bars.pins.push_back({{bars.bars[level].bars[0].right, 1.0 * level},
                                 row.drawing({.room = QSizeF(10, 9) * naturalBondLength, .print = true}),
                                 row.name});
        }
}

} // namespace barrierlab
