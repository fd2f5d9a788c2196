#include "core/learn/regressor_parts.h"

#include "core/base/parallel.h"
#include "core/learn/cholesky.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace barrierlab {

using Eigen::MatrixXd;
using Eigen::VectorXd;

std::vector<int> firstIndices(int count) {
    std::vector<int> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
}

std::vector<Hash> separableGroups(const Samples& samples, int rows) {
    std::vector<Hash> groups(samples.groups.begin(), samples.groups.begin() + rows);
    if (std::ranges::adjacent_find(groups, std::not_equal_to{}) == groups.end())
        std::iota(groups.begin(), groups.end(), 0);
    return groups;
}

std::vector<std::vector<int>> rowsOfGroups(const Samples& samples, int rows) {
    std::vector<std::vector<int>> members;
    std::unordered_map<Hash, std::size_t> numbers(rows);
    for (int row = 0; const Hash group : separableGroups(samples, samples.y.size())) {
        if (row < rows && numbers.try_emplace(group, members.size()).second)
            members.emplace_back();
        if (const auto found = numbers.find(group); found != numbers.end())
            members[found->second].push_back(row);
        ++row;
    }
    return members;
}

std::vector<Fold> innerFolds(const Samples& samples, int rows, int count, int enough) {
    const std::vector<Hash> groups = separableGroups(samples, rows);
    // Where one fold drawn by lot is large enough and about its due size, balancing would only cost time.
    Fold drawn;
    for (int row = 0; row < rows; ++row)
        (mix(samples.seed, groups[row]) % count == 0 ? drawn.heldOut : drawn.training).push_back(row);
    if (drawn.heldOut.size() >= std::max(enough, 500) && drawn.heldOut.size() <= 1.2 * rows / count)
        return {drawn};

    std::vector<Fold> folds = foldsFrom(groupedFolds(groups, count, samples.seed));
    std::size_t used = 0;
    for (int heldOut = 0; used < folds.size() && heldOut < enough; ++used)
        heldOut += folds[used].heldOut.size();
    folds.resize(used);
    return folds;
}

std::vector<Prediction> withHalfWidth(const VectorXd& values, double half) {
    std::vector<Prediction> predictions;
    predictions.reserve(values.size());
    for (const double value : values)
        predictions.push_back({value, value - half, value + half});
    return predictions;
}

Scatter scatterOf(const Terms& terms, const VectorXd& y, RowSpan rows, const Progress& progress) {
    // Sums are taken about the first row, which makes those of a constant term exactly zero.
    const Eigen::RowVectorXd origin = terms(rows.first(1));
    constexpr int piece = 256;
    const int count = rows.size(), size = origin.size() + 1, stripes = std::clamp(count / 2000, 1, 8);
    std::vector<Scatter> sums(stripes, {Eigen::RowVectorXd::Zero(size), MatrixXd::Zero(size, size)});
    parallelFor(stripes, [&](int stripe) {
        for (int first = stripe * piece; first < count; first += stripes * piece) {
            stripe == 0 ? progress.reach(1.0 * first / count) : progress.check();
            const RowSpan some = rows.subspan(first, std::min(piece, count - first));
            MatrixXd table(some.size(), size);
            table.leftCols(size - 1) = terms(some).rowwise() - origin;
            table.col(size - 1) = y(some);
            sums[stripe].means += table.colwise().sum() / count;
            sums[stripe].products.selfadjointView<Eigen::Lower>().rankUpdate(table.transpose());
        }
    });
    auto& [means, products] = sums.front();
    for (int stripe = 1; stripe < stripes; ++stripe) {
        means += sums[stripe].means;
        products += sums[stripe].products;
    }
    products.noalias() -= count * means.transpose() * means;
    means.head(size - 1) += origin;
    return {means, products.selfadjointView<Eigen::Lower>()};
}

VectorXd planeAt(const Terms& terms, RowSpan rows, const Eigen::RowVectorXd& means, const VectorXd& slopes,
                 const Progress& progress) {
    const double intercept = means[slopes.size()] - means.head(slopes.size()).dot(slopes);
    VectorXd values(rows.size());
    forPanels(rows.size(), progress, [&](int first, int width) {
        values.segment(first, width) = (terms(rows.subspan(first, width)) * slopes).array() + intercept;
    });
    return values;
}

} // namespace barrierlab
