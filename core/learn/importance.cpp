#include "core/learn/importance.h"

#include "core/base/pick.h"
#include "core/learn/cross_validation.h"
#include "core/learn/metrics.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace barrierlab {
namespace {

constexpr std::size_t mostTraining = 2000, mostScored = 200;

Fold bootstrap(const std::vector<Hash>& groups, Hash seed) {
    const std::set<Hash> distinct(groups.begin(), groups.end());
    const std::vector<Hash> urn(distinct.begin(), distinct.end());
    std::set<Hash> drawn;
    for (std::size_t draw = 0; draw < urn.size(); ++draw)
        drawn.insert(urn[mix(seed, draw) % urn.size()]);
    std::vector<int> order(groups.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int row) { return mix(seed, row, 1); });
    Fold fold;
    for (const int row : order)
        if (const bool trains = drawn.contains(groups[row]);
            trains ? fold.training.size() < mostTraining : fold.heldOut.size() < mostScored)
            (trains ? fold.training : fold.heldOut).push_back(row);
    return fold;
}

/// The fold's training rows, then its held-out rows, then those again for each feature, with that one shuffled.
KernelModels withShuffles(const Samples& table, bool firstIsLinear, const Fold& fold) {
    const std::size_t count = table.x.cols(), scored = fold.heldOut.size();
    std::vector<int> rows = fold.training;
    for (std::size_t copy = 0; copy <= count; ++copy)
        rows.insert(rows.end(), fold.heldOut.begin(), fold.heldOut.end());
    Features features{.groups = pick(table.groups, rows), .firstIsLinear = firstIsLinear};
    for (std::size_t feature = 0; feature < count; ++feature) {
        const Eigen::VectorXd values = table.x(rows, feature);
        std::vector<double>& column = features.columns.emplace_back(values.begin(), values.end());
        // The rows are in random order, so each takes a random other's value from its neighbour.
        const auto copy = std::span(column).subspan(fold.training.size() + (feature + 1) * scored, scored);
        std::ranges::rotate(copy, copy.begin() + 1);
    }
    const Eigen::VectorXd targets = table.y(rows);
    return {std::move(features), {targets.begin(), targets.end()}, {.seed = table.seed}};
}

} // namespace

std::vector<std::vector<double>> permutationImportance(const Samples& table, bool firstIsLinear, const Learner& learner,
                                                       const Progress& progress) {
    std::vector<std::vector<double>> rises;
    for (int sample = 0; sample < importanceSamples; ++sample) {
        const Fold fold = bootstrap(table.groups, mix(table.seed, sample));
        const std::size_t trained = fold.training.size(), scored = fold.heldOut.size();
        if (scored < 2)
            continue;
        std::vector<int> rows(trained + (table.x.cols() + 1) * scored);
        std::iota(rows.begin(), rows.end(), 0);
        const std::vector<Prediction> predicted = learner(
            withShuffles(table, firstIsLinear, fold), std::span(rows).first(trained), std::span(rows).subspan(trained),
            progress.part(1.0 * sample / importanceSamples, (sample + 1.0) / importanceSamples));
        const Eigen::VectorXd observed = table.y(fold.heldOut);
        const auto error = [&](std::size_t copy) {
            return score({observed.data(), scored}, std::span(predicted).subspan(copy * scored, scored)).mae;
        };
        std::vector<double>& rise = rises.emplace_back();
        for (const double intact = error(0); std::ssize(rise) < table.x.cols();)
            rise.push_back(error(rise.size() + 1) - intact);
    }
    return rises;
}

} // namespace barrierlab
