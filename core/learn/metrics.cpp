#include "core/learn/metrics.h"

#include "core/learn/line.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

namespace barrierlab {
namespace {

struct Mean {
    int n = 0, clusters = 0;
    double value = missing, error = missing;

    /// The 95% interval of Student's t around an estimate that has this mean's standard error.
    Prediction around(double estimate) const {
        if (!known(error))
            return {estimate};
        const double half = error * quantile(boost::math::students_t(clusters - 1), 0.975);
        return {estimate, estimate - half, estimate + half};
    }
};

/// Each row's cluster as a number below the count of rows. Without groups, each row is its own.
std::vector<int> numberClusters(std::size_t rows, std::span<const Hash> groups) {
    std::vector<int> numbers(rows);
    boost::unordered_flat_map<Hash, int> firstRows(groups.size());
    for (std::size_t row = 0; row < rows; ++row)
        numbers[row] = groups.empty() ? row : firstRows.try_emplace(groups[row], row).first->second;
    return numbers;
}

/// The mean of the known values of `term(row)`, with its cluster-robust standard error.
Mean meanOf(std::span<const int> clusterOf, const auto& term) {
    std::vector<std::pair<double, int>> clusters(clusterOf.size());
    double total = 0;
    Mean mean;
    for (std::size_t row = 0; row < clusterOf.size(); ++row)
        if (const double value = term(row); known(value)) {
            auto& [sum, size] = clusters[clusterOf[row]];
            sum += value;
            total += value;
            mean.clusters += ++size == 1;
            ++mean.n;
        }
    if (mean.n > 0)
        mean.value = total / mean.n;
    double squares = 0;
    for (const auto& [sum, size] : clusters)
        squares += std::pow(sum - size * mean.value, 2);
    if (mean.clusters > 1)
        mean.error = std::sqrt(squares * mean.clusters / (mean.clusters - 1)) / mean.n;
    return mean;
}

/// The first-order change in an RMSE that a row's residual makes (the delta method).
double shareOfRmse(double residual, double rmse) {
    return residual * residual * (rmse > 0 ? 0.5 / rmse : 0);
}

} // namespace

Metrics score(std::span<const double> observed, std::span<const Prediction> predicted, std::span<const Hash> groups) {
    const std::vector<int> clusters = numberClusters(observed.size(), groups);
    const auto mean = [&](const auto& term) { return meanOf(clusters, term); };
    const auto residual = [&](int row) { return observed[row] - predicted[row].value; };
    const Mean absolute = mean([&](int row) { return std::abs(residual(row)); });
    const double rmse = std::sqrt(mean([&](int row) { return std::pow(residual(row), 2); }).value);
    const Mean covered = mean([&](int row) -> double {
        const auto [value, lower, upper] = predicted[row];
        return known(residual(row) + lower + upper) ? lower <= observed[row] && observed[row] <= upper : missing;
    });
    Moments spread;
    for (std::size_t row = 0; row < observed.size(); ++row)
        if (known(residual(row)))
            spread.add(0, observed[row]);
    return {.n = absolute.n,
            .mae = absolute.value,
            .rmse = rmse,
            .r2 = spread.yVaries() ? 1 - rmse * rmse * spread.n / spread.yy : missing,
            .coverage = covered.value,
            .maeError = absolute.error,
            .rmseError = mean([&](int row) { return shareOfRmse(residual(row), rmse); }).error,
            .coverageError = covered.error};
}

Difference pairedDifference(std::span<const double> observed, std::span<const Prediction> first,
                            std::span<const Prediction> second, std::span<const Hash> groups) {
    std::vector<double> shared(observed.begin(), observed.end());
    for (std::size_t row = 0; row < shared.size(); ++row)
        if (!known(first[row].value + second[row].value))
            shared[row] = missing;
    const double rmseFirst = score(shared, first).rmse, rmseSecond = score(shared, second).rmse;
    const std::vector<int> clusters = numberClusters(shared.size(), groups);
    const Mean absolute = meanOf(clusters, [&](int row) {
        return std::abs(shared[row] - first[row].value) - std::abs(shared[row] - second[row].value);
    });
    const Mean squared = meanOf(clusters, [&](int row) {
        return shareOfRmse(shared[row] - first[row].value, rmseFirst) -
               shareOfRmse(shared[row] - second[row].value, rmseSecond);
    });
    return {absolute.n, absolute.around(absolute.value), squared.around(rmseFirst - rmseSecond)};
}

double conformalBound(std::vector<double> residuals) {
    std::erase_if(residuals, [](double residual) { return !known(residual); });
    std::ranges::sort(residuals, {}, [](double residual) { return std::abs(residual); });
    const std::size_t rank = (19 * (residuals.size() + 1) + 19) / 20;
    return rank <= residuals.size() ? std::abs(residuals[rank - 1]) : missing;
}

} // namespace barrierlab
