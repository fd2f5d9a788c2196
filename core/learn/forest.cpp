#include "core/base/parallel.h"
#include "core/learn/metrics.h"
#include "core/learn/regressor_parts.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <functional>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace barrierlab {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr int trees = 100, calibrationRows = 2000;

/// A cell that is not zero. Each feature has two sides, 2 f for its positive cells and 2 f + 1 for its negative ones.
/// Every split of a feature cuts off the largest cells of one side, so the zeros never need to be visited.
struct Cell {
    int side, row;
    float size;
};

float sizeAt(const MatrixXd& x, int row, int side) {
    const float value = x(row, side / 2);
    return side % 2 ? -value : value;
}

/// The cells of each side, largest first.
std::vector<std::vector<Cell>> sortedCells(const MatrixXd& x, const Progress& progress) {
    std::vector<std::vector<Cell>> sides(2 * x.cols());
    parallelFor(sides.size(), [&](int side) {
        progress.check();
        for (int row = 0; row < x.rows(); ++row)
            if (const float size = sizeAt(x, row, side); size > 0)
                sides[side].push_back({side, row, size});
        std::ranges::stable_sort(sides[side], std::greater{}, &Cell::size);
    });
    return sides;
}

/// A fully grown regression tree. Splits keep the cells in order, so that no node has to sort.
class CartTree {
public:
    CartTree(const Samples& samples, const std::vector<std::vector<Cell>>& sides, const std::vector<double>& weights,
             Hash seed, const Progress& progress) {
        std::vector<int> rows = firstIndices(weights.size());
        std::erase_if(rows, [&](int row) { return weights[row] == 0; });
        std::size_t capacity = 1, used = 0;
        for (const auto& side : sides)
            capacity += side.size();
        const auto cells = std::make_unique_for_overwrite<Cell[]>(capacity);
        const auto spare = std::make_unique_for_overwrite<Cell[]>(capacity);
        for (const auto& side : sides) {
            progress.check();
            for (const Cell& cell : side) {
                cells[used] = cell;
                used += weights[cell.row] > 0;
            }
        }

        struct Task {
            int node;
            std::span<int> rows;
            std::span<Cell> cells;
            Cell* spare; ///< The same stretch of the other buffer, where the children's cells go.
        };
        std::vector<Task> tasks{{0, rows, {cells.get(), used}, spare.get()}};
        std::vector<Share> shares(weights.size());
        std::vector<unsigned char> isAbove(weights.size());
        while (!tasks.empty()) {
            const Task task = tasks.back();
            tasks.pop_back();
            double weight = 0, sum = 0;
            bool pure = true;
            for (const int row : task.rows) {
                weight += weights[row];
                sum += weights[row] * samples.y[row];
                pure &= samples.y[row] == samples.y[task.rows.front()];
            }
            const double mean = nodes_[task.node].value = sum / weight;
            if (pure)
                continue;
            for (const int row : task.rows)
                shares[row] = {weights[row], weights[row] * (samples.y[row] - mean)};
            const Cell* cut = bestCut(task.cells, shares, weight, mix(seed, task.node), progress);
            if (!cut)
                continue;

            float below = -HUGE_VALF;
            for (const int row : task.rows) {
                const float size = sizeAt(samples.x, row, cut->side);
                isAbove[row] = size >= cut->size;
                below = isAbove[row] ? below : std::max(below, size);
            }
            const int child = nodes_.size();
            nodes_[task.node] = {(0.0 + below + cut->size) / 2, cut->side, child};
            nodes_.resize(child + 2);

            std::size_t rowsAbove = 0, cellsAbove = 0;
            for (int& row : task.rows)
                if (isAbove[row])
                    std::swap(row, task.rows[rowsAbove++]);
            // Cells above are packed in place and the others into the spare buffer, without a branch.
            for (std::size_t at = 0; at < task.cells.size(); ++at) {
                if (at % checkEvery == 0)
                    progress.check();
                const Cell cell = task.cells[at];
                task.cells[cellsAbove] = task.spare[task.cells.size() - 1 - (at - cellsAbove)] = cell;
                cellsAbove += isAbove[cell.row];
            }
            const std::span others(task.spare + cellsAbove, task.cells.size() - cellsAbove);
            std::ranges::reverse(others);
            tasks.push_back({child, task.rows.subspan(rowsAbove), others, task.cells.data() + cellsAbove});
            tasks.push_back({child + 1, task.rows.first(rowsAbove), task.cells.first(cellsAbove), task.spare});
        }
    }

    double at(const MatrixXd& x, int row) const {
        const Node* node = nodes_.data();
        while (node->child)
            node = &nodes_[node->child + (sizeAt(x, row, node->side) > node->value)];
        return node->value;
    }

private:
    static constexpr std::size_t checkEvery = 1 << 16;

    struct Node {
        double value = 0; ///< The threshold, or a leaf's prediction.
        int side = 0, child = 0;
    };

    /// A row's weight, and its weighted difference from the node's mean.
    struct Share {
        double weight, excess;
    };

    /// The last cell to cut off for the least squared error, if any. Ties, common in small nodes, are drawn by lot.
    static const Cell* bestCut(std::span<const Cell> cells, const std::vector<Share>& shares, double total, Hash seed,
                               const Progress& progress) {
        const Cell* best = nullptr;
        double most = 0, weight = 0, excess = 0;
        Hash bestLot = 0;
        for (std::size_t at = 0; at < cells.size(); ++at) {
            if (at % checkEvery == 0)
                progress.check();
            const Cell& cell = cells[at];
            weight += shares[cell.row].weight;
            excess += shares[cell.row].excess;
            const bool last = at + 1 == cells.size() || cells[at + 1].side != cell.side;
            const double balance = weight * (total - weight);
            if (excess * excess >= (1 - 1e-9) * most * balance && balance > 0 &&
                (last || cells[at + 1].size < cell.size)) {
                const double gain = excess * excess / balance;
                if (const Hash lot = mix(seed, cell.side); gain > (1 + 1e-9) * most || lot >= bestLot) {
                    best = &cell;
                    most = gain;
                    bestLot = lot;
                }
            }
            if (last)
                weight = excess = 0;
        }
        return best;
    }

    std::vector<Node> nodes_{1};
};

} // namespace

std::vector<Prediction> randomForest(const Samples& given, const MatrixXd& asked, const Progress& progress) {
    // Trees ignore a shift, and one by the median makes the most cells zero.
    Samples training{MatrixXd(given.x.rows(), given.x.cols()), given.y, given.groups, given.seed};
    MatrixXd queries(asked.rows(), asked.cols());
    parallelFor(given.x.cols(), [&](int feature) {
        progress.check();
        VectorXd values = given.x.col(feature);
        const auto median = values.begin() + values.size() / 2;
        std::nth_element(values.begin(), median, values.end());
        training.x.col(feature) = given.x.col(feature).array() - *median;
        queries.col(feature) = asked.col(feature).array() - *median;
    });
    const auto sides = sortedCells(training.x, progress);
    const auto groups = rowsOfGroups(training, training.y.size());
    const int tested = std::min<int>(training.y.size(), calibrationRows);
    MatrixXd values(queries.rows(), trees), outOfBag(tested, trees);
    std::atomic<int> done = 0;
    parallelFor(trees, [&](int index) {
        const Hash seed = mix(training.seed, index);
        std::vector<double> weights(training.y.size());
        for (std::size_t draw = 0; draw < groups.size(); ++draw)
            for (const int row : groups[mix(seed, draw, 0) % groups.size()])
                ++weights[row];
        const CartTree tree(training, sides, weights, seed, progress);
        for (int row = 0; row < tested; ++row)
            outOfBag(row, index) = weights[row] == 0 ? tree.at(training.x, row) : missing;
        for (int row = 0; row < queries.rows(); ++row) {
            progress.check();
            values(row, index) = tree.at(queries, row);
        }
        progress.reach(1.0 * ++done / trees);
    });
    std::vector<double> residuals(tested);
    for (int row = 0; row < tested; ++row) {
        const auto votes = outOfBag.row(row).array();
        residuals[row] = training.y[row] - votes.isNaN().select(0, votes).sum() / votes.isFinite().count();
    }
    return withHalfWidth(values.rowwise().mean(), conformalBound(std::move(residuals)));
}

} // namespace barrierlab
