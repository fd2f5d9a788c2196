#include "core/learn/winner.h"

#include "core/base/parallel.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <unordered_map>

namespace barrierlab {
namespace {

constexpr int resamplings = 1000, fewestGroups = 5;

double quantile(const std::vector<double>& sorted, double fraction) {
    const double place = fraction * (sorted.size() - 1);
    return std::lerp(sorted[std::floor(place)], sorted[std::ceil(place)], place - std::floor(place));
}

} // namespace

Prediction correctedWinnerError(std::span<const double> observed, std::span<const std::vector<Prediction>> heldOut,
                                std::span<const Hash> groups, Hash seed, const Progress& progress) {
    // A resampling needs only each group's size and its sum of errors under each model.
    Eigen::MatrixXd sums = Eigen::MatrixXd::Zero(observed.size(), heldOut.size());
    Eigen::VectorXd sizes = Eigen::VectorXd::Zero(observed.size());
    std::unordered_map<Hash, int> numbers;
    for (std::size_t row = 0; row < observed.size(); ++row) {
        progress.check();
        const auto error = [&](const std::vector<Prediction>& model) {
            return std::abs(observed[row] - model[row].value);
        };
        if (!std::ranges::all_of(heldOut, known, error))
            continue;
        const int group = numbers.try_emplace(groups.empty() ? row : groups[row], numbers.size()).first->second;
        ++sizes[group];
        for (std::size_t model = 0; model < heldOut.size(); ++model)
            sums(group, model) += error(heldOut[model]);
    }
    const int count = numbers.size();
    if (heldOut.empty() || count < fewestGroups)
        return {};

    std::vector<double> errors(resamplings);
    parallelFor(resamplings, [&](int resampling) {
        progress.check();
        const Hash stream = mix(seed, resampling);
        Eigen::VectorXd drawn = Eigen::VectorXd::Zero(count);
        for (int draw = 0; draw < count; ++draw)
            ++drawn[(mix(stream, draw) >> 32) * count >> 32];
        Eigen::Index winner = 0;
        (sums.topRows(count).transpose() * drawn).eval().minCoeff(&winner);
        const Eigen::VectorXd leftOut = (1 - drawn.array()).max(0);
        const double rows = leftOut.dot(sizes.head(count));
        errors[resampling] = rows > 0 ? leftOut.dot(sums.col(winner).head(count)) / rows : missing;
    });
    progress.reach(1);
    std::erase_if(errors, [](double error) { return !known(error); });
    if (errors.empty())
        return {};
    std::ranges::sort(errors);
    return {std::accumulate(errors.begin(), errors.end(), 0.0) / errors.size(), quantile(errors, 0.025),
            quantile(errors, 0.975)};
}

} // namespace barrierlab
