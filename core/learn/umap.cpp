// UMAP (McInnes, Healy and Melville, arXiv:1802.03426).

#include "core/learn/cholesky.h"
#include "core/learn/reduction.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace barrierlab {
namespace {

using Eigen::MatrixXd;

constexpr int neighbourhood = 15; // A point counts as one of its own neighbours.
constexpr int negativeSamples = 5;

struct Neighbour {
    double distance = 0;
    int point = 0;
    double weight = 0;
};

/// A k-d tree of the columns of a matrix: the middle of each range of `order` splits it along its widest axis.
class NeighbourTree {
public:
    NeighbourTree(MatrixXd columns, const Progress& progress)
        : points(std::move(columns)), order(points.cols()), axes(points.cols()) {
        std::iota(order.begin(), order.end(), 0);
        split(0, order.size(), progress);
    }

    /// The other points that are nearest, in order.
    std::vector<Neighbour> nearest(int point, int count) const {
        std::vector<Neighbour> found(count, {HUGE_VAL});
        search(0, order.size(), point, found);
        for (Neighbour& neighbour : found)
            neighbour.distance = std::sqrt(neighbour.distance);
        return found;
    }

private:
    static constexpr int leafSize = 12;

    void split(int first, int end, const Progress& progress) {
        if (end - first <= leafSize)
            return;
        progress.check();
        const auto range = std::span(order).subspan(first, end - first);
        const MatrixXd inside = points(Eigen::placeholders::all, range);
        const int middle = (first + end) / 2;
        (inside.rowwise().maxCoeff() - inside.rowwise().minCoeff()).maxCoeff(&axes[middle]);
        std::ranges::nth_element(range, range.begin() + (middle - first), {},
                                 [&](int point) { return points(axes[middle], point); });
        split(first, middle, progress);
        split(middle + 1, end, progress);
    }

    /// Distances in `found` are squared here.
    void search(int first, int end, int point, std::vector<Neighbour>& found) const {
        const auto offer = [&](int other) {
            const double square = (points.col(other) - points.col(point)).squaredNorm();
            if (other == point || square >= found.back().distance)
                return;
            found.pop_back();
            found.insert(std::ranges::upper_bound(found, square, {}, &Neighbour::distance), {square, other});
        };
        if (end - first <= leafSize) {
            std::for_each(order.begin() + first, order.begin() + end, offer);
            return;
        }
        const int middle = (first + end) / 2;
        const double gap = points(axes[middle], point) - points(axes[middle], order[middle]);
        offer(order[middle]);
        for (const bool below : {gap < 0, gap >= 0}) {
            search(below ? first : middle + 1, below ? middle : end, point, found);
            if (gap * gap >= found.back().distance)
                break;
        }
    }

    MatrixXd points;
    std::vector<int> order, axes;
};

/// Weights fall from 1 at the nearest neighbour, at the rate that makes them sum to log₂ of the neighbourhood.
void weigh(std::vector<Neighbour>& neighbours) {
    const double nearest = neighbours.front().distance, farthest = neighbours.back().distance;
    double low = 1e-3 * farthest, high = 2 * farthest;
    for (int step = 0; step < 16; ++step) {
        const double width = std::sqrt(low * high);
        double sum = 0;
        for (Neighbour& neighbour : neighbours)
            sum += neighbour.weight = width > 0 ? std::exp((nearest - neighbour.distance) / width) : 1;
        (sum > std::log2(neighbourhood) ? high : low) = width;
    }
}

struct Edge {
    int from = 0, to = 0;
    float weight = 0;
};

/// The fuzzy union of the rows' neighbourhoods, with each edge in both directions.
std::vector<Edge> fuzzyGraph(const MatrixXd& table, const Progress& progress) {
    const int size = table.rows(), count = std::min(neighbourhood, size) - 1;
    const NeighbourTree tree(table.transpose(), progress);
    std::vector<std::vector<Neighbour>> neighbours(size);
    forPanels(size, progress, [&](int first, int width) {
        for (int point = first; point < first + width; ++point) {
            progress.check();
            weigh(neighbours[point] = tree.nearest(point, count));
        }
    });
    // By rank first: successive edges then move different points, so the processor can overlap them.
    std::vector<Edge> edges;
    for (int rank = 0; rank < count; ++rank)
        for (int from = 0; from < size; ++from) {
            progress.check();
            const auto [distance, to, there] = neighbours[from][rank];
            const auto back = std::ranges::find(neighbours[to], from, &Neighbour::point);
            const bool mutual = back != neighbours[to].end();
            const float weight = mutual ? there + back->weight - there * back->weight : there;
            edges.push_back({from, to, weight});
            if (!mutual)
                edges.push_back({to, from, weight});
        }
    return edges;
}

/// The gradient per unit of offset, tabulated by the leading bits of the squared distance: 32 steps to each doubling.
struct Forces {
    static constexpr int shift = 18, steps = 1 << (31 - shift);
    std::array<float, steps> attraction{}, repulsion{};

    Forces() {
        constexpr double a = 1.576943460, b = 0.895060878; // 1 / (1 + a d²ᵇ) fitted to a least distance of 0.1.
        for (int step = 0; step < stepOf(HUGE_VALF); ++step) {
            const double square = std::bit_cast<float>((2 * step + 1) << (shift - 1)), power = a * std::pow(square, b);
            attraction[step] = -2 * b * power / (square * (1 + power));
            repulsion[step] = 2 * b / ((0.001 + square) * (1 + power));
        }
    }

    static int stepOf(float square) { return std::bit_cast<std::uint32_t>(square) >> shift & (steps - 1); }
};

/// Stochastic gradient descent from `start`, on one thread so that it repeats. `Lanes` is 4, for SIMD, or dynamic.
template <int Lanes>
MatrixXd layOut(const MatrixXd& start, const std::vector<Edge>& edges, Hash seed, const Progress& progress) {
    using Point = Eigen::Array<float, Lanes, 1>;
    static const Forces forces;
    const auto gradient = [](const Point& offset, const auto& force) -> Point {
        return (offset * force[Forces::stepOf(offset.square().sum())]).min(4.0F).max(-4.0F);
    };
    const int size = start.rows(), dimensions = start.cols(), epochs = size <= 10000 ? 500 : 200;
    Eigen::Array<float, Lanes, Eigen::Dynamic> points;
    points.setZero(std::max(Lanes, dimensions), size);
    points.topRows(dimensions) = start.transpose().cast<float>();

    std::array<Edge, 1024> due;
    for (int epoch = 0; epoch < epochs; ++epoch) {
        progress.reach(1.0 * epoch / epochs);
        const float rate = 1 - 1.0F * epoch / epochs;
        for (std::size_t first = 0; first < edges.size(); first += due.size()) {
            progress.check();
            // An edge acts in the share of epochs that its weight gives. Picking without a branch is much faster.
            int count = 0;
            for (const Edge& edge : std::span(edges).subspan(first, std::min(due.size(), edges.size() - first))) {
                due[count] = edge;
                count += static_cast<int>((epoch + 1) * edge.weight) - static_cast<int>(epoch * edge.weight);
            }
            Hash random = mix(seed, epoch, first);
            for (const Edge& edge : std::span(due).first(count)) {
                const Point pull = rate * gradient(points.col(edge.from) - points.col(edge.to), forces.attraction);
                points.col(edge.to) -= pull;
                points.col(edge.from) += pull;
                Point push = Point::Zero(points.rows());
                for (int sample = 0; sample < negativeSamples; ++sample) {
                    random = random * 6364136223846793005 + 1442695040888963407; // Knuth's MMIX generator.
                    push += gradient(points.col(edge.from) - points.col((random >> 32) * size >> 32), forces.repulsion);
                }
                points.col(edge.from) += rate * push;
            }
        }
    }
    const MatrixXd layout = points.topRows(dimensions).transpose().template cast<double>();
    return layout.rowwise() - layout.colwise().mean();
}

} // namespace

MatrixXd umap(const MatrixXd& table, int dimensions, Hash seed, const Progress& progress) {
    // Equal rows are laid out as one, or they would fill each other's neighbourhoods and drift off as islands.
    std::vector<int> order(table.rows()), distinct, places(table.rows());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](int first, int second) {
        progress.check();
        return std::ranges::lexicographical_compare(table.row(first), table.row(second));
    });
    for (const int row : order) {
        if (distinct.empty() || table.row(row) != table.row(distinct.back()))
            distinct.push_back(row);
        places[row] = distinct.size() - 1;
    }
    if (distinct.size() < 2)
        return MatrixXd::Zero(table.rows(), dimensions);

    const MatrixXd points = table(distinct, Eigen::placeholders::all);
    MatrixXd start = principalComponents(points, dimensions, progress.part(0, 0.01)).scores;
    for (auto axis : start.colwise())
        if (const double range = axis.maxCoeff() - axis.minCoeff(); range > 0)
            axis *= 10 / range;
    const MatrixXd layout = (dimensions <= 4 ? layOut<4> : layOut<Eigen::Dynamic>)(start, fuzzyGraph(points, progress),
                                                                                   seed, progress.part(0.1, 1));
    progress.reach(1);
    return layout(places, Eigen::placeholders::all);
}

} // namespace barrierlab
