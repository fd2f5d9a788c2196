#include "core/figure/parity_figure.h"

#include "core/base/text.h"
#include "core/figure/labels.h"

namespace barrierlab {

int modelStyle(ModelKind kind) {
    return std::array<int, modelCount>{5, 11, 8, 0, 4, 1, 2, 3, 7, 10, 9, 6, 15, 17, 13}[static_cast<int>(kind)];
}

std::vector<Figure> parityFigures(const Round& round, std::span<const ModelKind> models, const Observations& seen,
                                  bool withIntervals) {
    const std::vector<int> rows = seen.usableRows();
    if (rows.empty())
        return std::vector<Figure>(models.size());
    const auto [least, most] = std::ranges::minmax(rows, {}, [&](int row) { return seen.y[row]; });
    const double margin = seen.y[most] > seen.y[least] ? 0.08 * (seen.y[most] - seen.y[least]) : 1;
    const Range range{seen.y[least] - margin, seen.y[most] + margin};

    std::vector<Figure> figures;
    for (const ModelKind kind : models) {
        Figure& figure =
            figures.emplace_back(Figure{.title = modelName(kind),
                                        .x = {yTitle(seen), range},
                                        .y = {withUnit(Text::tr("Predicted"), seen.unit), range},
                                        .equalAxes = true,
                                        .placeholder = Text::tr("%1 has not run yet.").arg(modelName(kind))});
        if (figures.size() > 1)
            figure.y.title = {};
        const Metrics errors = scoreTrial(round, kind, seen, rows);
        if (errors.n == 0)
            continue;
        figure.points = {{.style = modelStyle(kind)}, {.excluded = true}};
        int outside = 0;
        for (const int row : rows) {
            const Prediction& predicted = round.trials.at(kind).heldOut[row];
            const double half = withIntervals && known(predicted.upper) ? (predicted.upper - predicted.lower) / 2 : 0;
            figure.points[seen.kept(row) ? 0 : 1].points.push_back({seen.y[row], predicted.value, row, half});
            outside += predicted.value < range.low || predicted.value > range.high;
        }
        figure.guides = {{Guide::Diagonal}};
        figure.legend = {{Text::tr("RMSE %1").arg(seen.shown(errors.rmse))}};
        if (outside > 0)
            figure.title = Text::tr("%1 (%2 off scale)").arg(modelName(kind)).arg(outside);
    }
    return figures;
}

} // namespace barrierlab
