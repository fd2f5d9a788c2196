#include "core/learn/encoding.h"

#include "core/base/parallel.h"
#include "core/learn/line.h"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

namespace barrierlab {
namespace {

constexpr int mostOwnWeights = 1500; ///< Fragments with a weight of their own,
constexpr int rowsForOwnWeight = 20; ///< and the training rows that must hold such a fragment.

/// Calls `visit(key, origin)` for each fragment of a row, with another key for each copy.
void forFragments(const Features& features, int row, const auto& visit) {
    if (features.fragments.empty())
        return;
    int block = 0;
    for (const auto& hashes : features.fragments[row]) {
        int copy = 0;
        for (std::size_t at = 0; at < hashes.size(); ++at) {
            copy = at > 0 && hashes[at] == hashes[at - 1] ? copy + 1 : 0;
            visit(hashes[at] + mix(block, copy), FragmentOrigin{block, copy, hashes[at]});
        }
        ++block;
    }
}

/// Sorts the rows by content, in a way that no change of unit alters, and then shuffles them.
std::vector<int> canonicalOrder(const Features& features, std::span<const double> targets, RowSpan rows, Hash seed) {
    std::vector<std::tuple<Hash, std::vector<double>, Hash, int>> contents(rows.size());
    parallelFor(rows.size(), [&](std::size_t at) {
        auto& [hash, numbers, group, row] = contents[at];
        row = rows[at];
        group = features.groups.empty() ? 0 : features.groups[row];
        forFragments(features, row, [&hash](Hash key, const FragmentOrigin&) { hash += key; });
        for (const auto& column : features.columns)
            numbers.push_back(known(column[row]) ? column[row] : std::numeric_limits<double>::infinity());
        numbers.push_back(targets[row]);
    });
    std::ranges::sort(contents);
    std::vector<int> order(rows.size());
    for (std::size_t at = 0; at < order.size(); ++at) {
        order[at] = std::get<int>(contents[at]);
        std::swap(order[at], order[mix(seed, at) % (at + 1)]);
    }
    return order;
}

Spread scaleOf(std::span<const double> values, RowSpan rows) {
    Moments moments;
    for (const int row : rows)
        if (known(values[row]))
            moments.add(values[row], 0);
    return {moments.meanX, moments.xVaries() ? std::sqrt(moments.xx / moments.n) : 0};
}

using Coordinates = boost::unordered_flat_map<Hash, int>;

/// Numbers the fragments of the training rows, and enters their weights and origins in `encoding`.
Coordinates listFragments(const Features& features, RowSpan rows, Encoding& encoding, const Progress& progress) {
    Space& space = encoding.space;
    struct Entry {
        Hash key;
        FragmentOrigin origin;
        int rows;
    };
    std::vector<Entry> entries;
    Coordinates coordinates;
    for (const int row : rows) {
        progress.check();
        forFragments(features, row, [&](Hash key, const FragmentOrigin& origin) {
            const auto [found, isNew] = coordinates.try_emplace(key, entries.size());
            if (isNew)
                entries.push_back({key, origin, 0});
            ++entries[found->second].rows;
        });
    }
    std::ranges::stable_sort(entries, std::greater{}, &Entry::rows);

    for (int block = 0; block < space.blocks; ++block)
        space.weightOfFragment.push_back(space.numbers + block);
    encoding.origins.resize(space.blocks);
    for (const Entry& entry : entries) {
        encoding.origins.push_back(entry.origin);
        const bool own = entry.rows >= rowsForOwnWeight && space.blockOfCommon.size() < mostOwnWeights;
        coordinates[entry.key] = space.weightOfFragment.size();
        space.weightOfFragment.push_back(own ? space.weights() : space.numbers + entry.origin.block);
        if (own)
            space.blockOfCommon.push_back(entry.origin.block);
    }
    return coordinates;
}

} // namespace

Points pointersTo(const std::vector<KernelPoint>& points) {
    Points pointers(points.size());
    std::ranges::transform(points, pointers.begin(), [](const KernelPoint& point) { return &point; });
    return pointers;
}

double Spread::standardise(double value) const {
    // The grid removes the rounding that a change of unit leaves, which an optimiser would amplify.
    constexpr double grid = 0x1p-32, farthest = 1e6;
    if (!known(value) || deviation == 0)
        return 0;
    return grid * std::round(std::clamp((value - mean) / deviation, -farthest, farthest) / grid);
}

Encoding encode(const Features& features, std::span<const double> targets, RowSpan training, RowSpan queries, Hash seed,
                const Progress& progress) {
    const std::vector<int> rows = canonicalOrder(features, targets, training, seed);
    Encoding encoding{.target = scaleOf(targets, rows)};
    std::vector<std::pair<int, Spread>> kept;
    for (std::size_t column = 0; column < features.columns.size(); ++column)
        if (const Spread scale = scaleOf(features.columns[column], rows); scale.deviation > 0)
            kept.emplace_back(column, scale);
        else
            encoding.droppedColumns.push_back(column);

    Space& space = encoding.space;
    space.numbers = kept.size();
    space.firstIsLinear = features.firstIsLinear && !kept.empty() && kept.front().first == 0;
    for (const auto& blocks : features.fragments)
        space.blocks = std::max<int>(space.blocks, blocks.size());
    const Coordinates coordinates = listFragments(features, rows, encoding, progress);

    const auto pointsOf = [&](RowSpan some) {
        std::vector<KernelPoint> points(some.size());
        parallelFor(some.size(), [&](std::size_t at) {
            progress.check();
            KernelPoint& point = points[at];
            point.row = some[at];
            for (const auto& [column, scale] : kept)
                point.numbers.push_back(scale.standardise(features.columns[column][point.row]));
            forFragments(features, point.row, [&](Hash key, const FragmentOrigin& origin) {
                const auto found = coordinates.find(key);
                point.fragments.push_back(found == coordinates.end() ? origin.block : found->second);
            });
            std::ranges::sort(point.fragments);
        });
        return points;
    };
    encoding.training = pointsOf(rows);
    encoding.queries = pointsOf(queries);
    for (std::size_t at = 0; at < rows.size(); ++at) {
        encoding.training[at].target = encoding.target.standardise(targets[rows[at]]);
        encoding.training[at].group = mix(seed, features.groups.empty() ? at : features.groups[rows[at]]);
    }
    return encoding;
}

} // namespace barrierlab
