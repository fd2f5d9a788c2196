#include "core/learn/reduction.h"

#include "tests/core/learn/counts.h"

#include <cmath>
#include <gmock/gmock.h>
#include <tbb/task_arena.h>
#include <utility>

namespace barrierlab {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

VectorXd targetsFor(const MatrixXd& table) {
    VectorXd targets = table.col(0);
    for (int row = 0; row < table.rows(); ++row)
        targets[row] += std::sin(row);
    return targets;
}

TEST(Reduction, PrincipalComponentsMatchScikitLearn) {
    const auto tall = principalComponents(countTable(300, 8), 3), wide = principalComponents(countTable(10, 30), 3);
    expectValues(tall.scores.row(1), {0.4336093312, 1.0242536032, -1.5987917132});
    expectValues(tall.explained, {0.2235457628, 0.1986240573, 0.1801930016});
    expectValues(wide.scores.row(1), {-1.6971096475, -4.6072252556, -4.5349849197});
    expectValues(wide.explained, {0.3099868657, 0.2726333954, 0.1528027621});
}

TEST(Reduction, ALargeTableKeepsItsComponentsAndItsRankInSinglePrecision) {
    const MatrixXd table = countTable(300, 3);
    const auto exact = principalComponents(table, 4), large = principalComponents(table.replicate(1, 200), 4);
    EXPECT_TRUE(large.scores.isApprox(exact.scores * std::sqrt(200), 1e-4));
    EXPECT_TRUE(large.explained.isApprox(exact.explained, 1e-5));
    EXPECT_TRUE(large.scores.col(3).isZero(0));
}

TEST(Reduction, PlsMatchesScikitLearnOnANewRow) {
    const MatrixXd tall = countTable(301, 8), wide = countTable(11, 30);
    const Pls first(tall.topRows(300), targetsFor(tall).head(300), 3),
        second(wide.topRows(10), targetsFor(wide).head(10), 3);
    expectValues(first.scores(tall).row(300), {-0.0053244729, 0.2139397935, -1.1804751948});
    expectValues(first.distances(tall).tail(1), {1.0106767747});
    expectValues(second.scores(wide).row(10), {0.1070591172, 1.8038120619, -2.8436715074});
    expectValues(second.distances(wide).tail(1), {1.0768793421});
}

TEST(Reduction, CoordinatesBeyondTheRankAreZero) {
    const std::pair<MatrixXd, int> cases[] = {{MatrixXd::Constant(7, 3, 0.1), 0},
                                              {countTable(1, 4), 0},
                                              {countTable(2, 4), 1},
                                              {countTable(3, 40), 2},
                                              {countTable(30, 1), 1},
                                              {countTable(30, 2).replicate(2, 3), 2}};
    for (const auto& [table, rank] : cases) {
        const Pls pls(table, targetsFor(table), 5);
        for (const MatrixXd& scores :
             {principalComponents(table, 5).scores, pls.scores(table), umap(table, 5, 1), umap(table, 3, 1)}) {
            ASSERT_EQ(scores.rows(), table.rows());
            EXPECT_TRUE(scores.allFinite());
            for (int at = 0; at < scores.cols(); ++at)
                EXPECT_EQ(scores.col(at).isZero(0), at >= rank) << table.rows() << " rows, coordinate " << at;
        }
        EXPECT_TRUE(pls.distances(table).isZero(0));
    }
}

TEST(Reduction, AConstantTargetHasNoPlsComponents) {
    const MatrixXd table = countTable(30, 4);
    const Pls pls(table, VectorXd::Constant(30, 0.1), 2);
    EXPECT_TRUE(pls.scores(table).isZero(0));
    EXPECT_NEAR(pls.distances(table).squaredNorm(), 29, 1e-9);
}

TEST(Reduction, UmapKeepsNeighboursAlongACurve) {
    MatrixXd helix(150, 3);
    for (int row = 0; row < 150; ++row)
        helix.row(row) << std::sin(row / 10.0), std::cos(row / 10.0), row / 30.0;
    const MatrixXd layout = umap(helix, 2, 1);
    for (int row = 0; row < 150; ++row) {
        VectorXd squares = (layout.rowwise() - layout.row(row)).rowwise().squaredNorm();
        squares[row] = HUGE_VAL;
        int nearest = 0;
        squares.minCoeff(&nearest);
        EXPECT_LE(std::abs(nearest - row), 7); // Its 14 neighbours are the 7 on either side.
    }
}

TEST(Reduction, UmapRepeatsAndKeepsEqualRowsTogether) {
    const MatrixXd table = countTable(150, 5).replicate(20, 1), layout = umap(table, 2, 1);
    EXPECT_TRUE(layout.topRows(150) == layout.bottomRows(150));
    EXPECT_TRUE(layout == tbb::task_arena(1).execute([&] { return umap(table, 2, 1); }));
    EXPECT_FALSE(layout == umap(table, 2, 2));
}

TEST(Reduction, StopsWhenAsked) {
    const MatrixXd table = countTable(50, 5);
    EXPECT_THROW(principalComponents(table, 2, stoppingAtFirstReport()), Cancelled);
    EXPECT_THROW(Pls(table, targetsFor(table), 2, stoppingAtFirstReport()), Cancelled);
    EXPECT_THROW(umap(table, 2, 1, stoppingAtFirstReport()), Cancelled);
}

} // namespace
} // namespace barrierlab
