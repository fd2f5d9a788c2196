#include "core/learn/design.h"

#include <algorithm>
#include <unordered_set>

namespace barrierlab {
namespace {

std::vector<int> chooseFragments(const Encoding& encoding, std::size_t most) {
    const int rows = static_cast<int>(encoding.training.size());
    std::vector<int> counts(encoding.origins.size()), chosen;
    std::vector<Hash> holders(counts.size());
    for (int at = 0; at < rows; ++at)
        for (const Hash row = mix(0, at); const int fragment : encoding.training[at].fragments) {
            ++counts[fragment];
            holders[fragment] += row;
        }
    std::unordered_set<Hash> taken;
    for (int fragment = 0; fragment < std::ssize(counts); ++fragment)
        if (counts[fragment] > 0 && counts[fragment] < rows && taken.insert(holders[fragment]).second)
            chosen.push_back(fragment);
    std::ranges::stable_sort(chosen, {}, [&](int fragment) { return std::abs(2 * counts[fragment] - rows); });
    chosen.resize(std::min(chosen.size(), most));
    return chosen;
}

} // namespace

Design designOf(const Encoding& encoding, int mostFragments, const Progress& progress) {
    Design design{.target = encoding.target};
    const int numbers = encoding.space.numbers;
    for (int column = 0; std::ssize(design.numbers) < numbers; ++column)
        if (!std::ranges::binary_search(encoding.droppedColumns, column))
            design.numbers.push_back(column);
    std::vector<int> columnOf(encoding.origins.size(), -1);
    for (const int fragment : chooseFragments(encoding, mostFragments)) {
        columnOf[fragment] = numbers + design.fragments.size();
        design.fragments.push_back(encoding.origins[fragment]);
    }
    const auto tableOf = [&](const std::vector<KernelPoint>& points) {
        Eigen::MatrixXd table = Eigen::MatrixXd::Zero(points.size(), numbers + design.fragments.size());
        for (std::size_t at = 0; at < points.size(); ++at) {
            progress.check();
            std::ranges::copy(points[at].numbers, table.row(at).begin());
            for (const int fragment : points[at].fragments)
                if (columnOf[fragment] >= 0)
                    table(at, columnOf[fragment]) = 1;
        }
        if (encoding.space.firstIsLinear && !design.fragments.empty())
            table.col(0) *= 3;
        return table;
    };
    design.queries = tableOf(encoding.queries);
    design.training = {tableOf(encoding.training), Eigen::VectorXd(encoding.training.size())};
    for (const KernelPoint& point : encoding.training) {
        design.training.y[std::ssize(design.rows)] = point.target;
        design.training.groups.push_back(point.group);
        design.rows.push_back(point.row);
    }
    return design;
}

} // namespace barrierlab
