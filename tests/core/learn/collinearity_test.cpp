#include "core/learn/collinearity.h"

#include "tests/core/learn/counts.h"

#include <cmath>
#include <gmock/gmock.h>

namespace barrierlab {
namespace {

using Eigen::MatrixXd;
using testing::ElementsAre;

auto joinOf(int first, int second, double distance) {
    return testing::FieldsAre(first, second, testing::DoubleNear(distance, 1e-9));
}

TEST(Collinearity, CorrelationsAndClustersMatchSciPy) {
    const MatrixXd rho = spearman(countTable(40, 6));
    expectValues(rho.row(0), {1, -0.0347517113, 0.0645895608, 0.3307821708, -0.0149807238, -0.0474872107});
    const auto joins = averageLinkage(1 - rho.array().abs());
    ASSERT_THAT(joins, ElementsAre(joinOf(3, 4, 0.3711569386), joinOf(2, 5, 0.7898542683), joinOf(0, 6, 0.8271185527),
                                   joinOf(1, 7, 0.8818818813), joinOf(8, 9, 0.9000630754)));
    EXPECT_THAT(clustersWithin(joins, joins[2].distance), ElementsAre(0, 1, 2, 0, 0, 2));
}

TEST(Collinearity, TiedDistancesJoinAsInSciPy) {
    MatrixXd distances(7, 7);
    for (int row = 0; row < 7; ++row)
        for (int column = 0; column < 7; ++column)
            distances(row, column) = 1 + (row * column + row + column) % 3;
    const auto joins = averageLinkage(distances);
    EXPECT_THAT(joins, ElementsAre(joinOf(0, 3, 1), joinOf(1, 4, 1), joinOf(6, 7, 1), joinOf(8, 9, 2), joinOf(2, 5, 3),
                                   joinOf(10, 11, 3)));
    EXPECT_THAT(clustersWithin(joins, 1), ElementsAre(0, 1, 2, 0, 1, 5, 0));
}

TEST(Collinearity, InflationMatchesScikitLearn) {
    expectValues(varianceInflation(countTable(40, 6)),
                 {1.2507529676, 1.18654334, 1.1331163309, 2.1202311569, 2.1031934134, 1.0879615042});
}

TEST(Collinearity, OnlyDependentColumnsAreInfinitelyInflated) {
    MatrixXd table = countTable(40, 7);
    table.col(6) = (table.col(0) / 3 - 0.01 * table.col(1)).array() + 5;
    const Eigen::VectorXd factors = varianceInflation(table);
    for (const int column : {0, 1, 6})
        EXPECT_EQ(factors[column], HUGE_VAL);
    expectValues(factors.segment(2, 4), {1.1331163309, 2.1202311569, 2.1031934134, 1.0879615042});
    table(0, 6) += 1e-3;
    EXPECT_TRUE(varianceInflation(table).allFinite());
    EXPECT_EQ(varianceInflation(countTable(10, 30)).minCoeff(), HUGE_VAL);
}

TEST(Collinearity, TakesOneColumnOrNone) {
    expectValues(spearman(countTable(9, 1)), {1});
    expectValues(varianceInflation(countTable(9, 1)), {1});
    EXPECT_THAT(clustersWithin(averageLinkage(MatrixXd::Zero(1, 1)), 1), ElementsAre(0));
    EXPECT_TRUE(averageLinkage(spearman(MatrixXd(9, 0))).empty());
    EXPECT_EQ(varianceInflation(MatrixXd(9, 0)).size(), 0);
}

TEST(Collinearity, StopsWhenAsked) {
    EXPECT_THROW(spearman(countTable(40, 6), stoppingAtFirstReport()), Cancelled);
}

} // namespace
} // namespace barrierlab
