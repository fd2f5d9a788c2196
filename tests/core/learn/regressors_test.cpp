#include "core/learn/regressors.h"

#include "core/learn/metrics.h"

#include <atomic>
#include <cmath>
#include <gmock/gmock.h>
#include <ostream>
#include <stop_token>
#include <string>
#include <tbb/task_arena.h>
#include <vector>

// tests/benchmarks/peers/regressor_references.py prints the reference values.
namespace barrierlab {
namespace {

using Eigen::MatrixXd;

/// Three numbers and then sparse counts, of which the first matters.
Samples formulaTable(int first, int rows, int columns) {
    Samples samples{MatrixXd(rows, columns), Eigen::VectorXd(rows)};
    MatrixXd& x = samples.x;
    for (int at = 0; at < rows; ++at) {
        const double row = first + at;
        for (int column = 0; column < columns; ++column) {
            const double wave = std::sin((row + 1) * (row + column + 2) * (column + 1));
            x(at, column) = column < 3 ? 1.5 * wave : (wave > 0.9) + (wave > 0.98);
        }
        samples.y[at] = 0.6 * x(at, 0) + 0.4 * x(at, 1) * x(at, 2) + 0.5 * x(at, 3) + 0.2 * std::sin(7.3 * (row * row));
        samples.groups.push_back(first + at);
    }
    return samples;
}

/// The same with noise that is nearly normal, and with each row repeated as a group.
Samples noisyTable(int first, int groups, int columns, int copies) {
    const Samples once = formulaTable(first, groups, columns);
    Samples samples{once.x.replicate(copies, 1), once.y.replicate(copies, 1)};
    for (int row = 0; row < groups * copies; ++row) {
        samples.groups.push_back(row % groups);
        for (int draw = 0; draw < 4; ++draw)
            samples.y[row] += 0.5 * (mix(first, row % groups, draw) * 0x1p-64 - 0.5);
    }
    return samples;
}

std::vector<double> valuesOf(const std::vector<Prediction>& predictions) {
    std::vector<double> values;
    values.reserve(predictions.size());
    for (const Prediction& prediction : predictions)
        values.push_back(prediction.value);
    return values;
}

void expectValues(Regressor* regressor, int rows, int columns, const std::vector<double>& expected, double tolerance) {
    EXPECT_THAT(valuesOf(regressor(formulaTable(0, rows, columns), formulaTable(1000, 4, columns).x, {})),
                testing::Pointwise(testing::DoubleNear(tolerance), expected));
}

Metrics metricsOf(Regressor* regressor, const Samples& training, const Samples& test) {
    return score({test.y.data(), test.groups.size()}, regressor(training, test.x, {}));
}

TEST(Regressors, LeastSquaresSvmSolvesSuykensSystem) {
    // Tuning chooses the width and the ridge of the reference.
    expectValues(leastSquaresSvm, 200, 6, {-0.6833342, -1.4386888, -0.7315649, -0.7171477}, 1e-6);
}

TEST(Regressors, IntervalsOfLargeTablesCoverNewRows) {
    const Samples training = noisyTable(0, 3200, 5, 1), test = noisyTable(5000, 1000, 5, 1);
    EXPECT_NEAR(metricsOf(leastSquaresSvm, training, test).coverage, 0.95, 0.03);
    EXPECT_NEAR(metricsOf(ardRegression, training, test).coverage, 0.95, 0.03);
}

TEST(Regressors, NeighboursAgreeWithScikitLearn) {
    expectValues(nearestNeighbours, 200, 6, {-0.4714113, -1.4628933, -0.8449661, -0.5132716}, 1e-6);
    expectValues(nearestNeighbours, 30, 80, {0.5196009, -0.1005197, 0.3071509, 0.3499305}, 1e-6);
}

TEST(Regressors, NeighboursBreakTiesByRowOrder) {
    Samples training = noisyTable(0, 7, 9, 300);
    training.y.setLinSpaced(0, 2099);
    EXPECT_THAT(valuesOf(nearestNeighbours(training, training.x.topRows(3), {})), testing::ElementsAre(3.5, 4.5, 5.5));
}

TEST(Regressors, LinearAgreesWithScikitLearn) {
    expectValues(linearRegression, 200, 6, {-0.7264004, -0.6594598, -0.1600164, -0.1965397}, 1e-6);
    expectValues(linearRegression, 30, 80, {-0.2594202, -0.4824208, 0.4104114, -0.0248404}, 1e-4);
}

TEST(Regressors, LinearIntervalIsThatOfRefittingWithoutEachGroup) {
    for (const int columns : {6, 28, 80}) {
        const Samples all = noisyTable(0, 30, columns, 2);
        std::vector<double> residuals;
        for (int group = 0; group < 30; ++group) {
            std::vector<int> rows;
            for (int row = 0; row < 60; ++row)
                if (row % 30 != group)
                    rows.push_back(row);
            const Samples others{all.x(rows, Eigen::placeholders::all), all.y(rows), {rows.begin(), rows.end()}};
            residuals.insert(residuals.end(), 2,
                             all.y[group] - linearRegression(others, all.x.row(group), {})[0].value);
        }
        const Prediction predicted = linearRegression(all, all.x.topRows(1), {})[0];
        EXPECT_NEAR((predicted.upper - predicted.value) / conformalBound(residuals), 1, 0.01) << columns;
    }
}

TEST(Regressors, ArdAgreesWithScikitLearn) {
    expectValues(ardRegression, 200, 6, {-0.7206558, -0.5886955, -0.1986574, -0.1489004}, 1e-6);
    expectValues(ardRegression, 30, 80, {-0.8459115, -0.6270893, 0.3211992, 0.2600387}, 1e-4);
    expectValues(secondOrderArd, 200, 6, {-0.6969911, -1.4075152, -0.7501720, -0.7217693}, 1e-6);
}

TEST(Regressors, SecondOrderArdPairsTheRelevantOfManyFeatures) {
    Samples training = formulaTable(0, 300, 50), test = formulaTable(1000, 200, 50);
    for (Samples* samples : {&training, &test}) {
        samples->y += samples->x.col(1) + samples->x.col(2);
        samples->x.rowwise().reverseInPlace();
    }
    EXPECT_LT(metricsOf(secondOrderArd, training, test).rmse, 0.5 * metricsOf(ardRegression, training, test).rmse);
}

TEST(Regressors, ForestAgreesWithScikitLearn) {
    // The reference has 3,000 trees; the mean of 100 deviates from it by about 0.05.
    expectValues(randomForest, 200, 6, {-0.5845155, -1.2154171, -0.0556975, -0.3641995}, 0.15);
    EXPECT_NEAR(metricsOf(randomForest, formulaTable(0, 200, 6), formulaTable(1000, 500, 6)).rmse, 0.426, 0.015);
}

TEST(Regressors, NetworkIsAsAccurateAsScikitLearn) {
    // Its error deviates by 0.006 between seeds.
    EXPECT_LT(metricsOf(neuralNetwork, formulaTable(0, 200, 6), formulaTable(1000, 500, 6)).rmse, 0.185 + 0.006);
}

struct NamedRegressor {
    const char* name;
    Regressor* run;

    friend std::ostream& operator<<(std::ostream& stream, const NamedRegressor& named) { return stream << named.name; }
};

using EveryRegressor = testing::TestWithParam<NamedRegressor>;

INSTANTIATE_TEST_SUITE_P(
    Regressors, EveryRegressor,
    testing::Values(NamedRegressor{"svm", leastSquaresSvm}, NamedRegressor{"neighbours", nearestNeighbours},
                    NamedRegressor{"network", neuralNetwork}, NamedRegressor{"linear", linearRegression},
                    NamedRegressor{"ard", ardRegression}, NamedRegressor{"secondOrderArd", secondOrderArd},
                    NamedRegressor{"forest", randomForest}),
    testing::PrintToStringParamName());

TEST_P(EveryRegressor, IntervalsCoverNewRows) {
    const auto coverage = [](int groups, int columns, int copies) {
        double sum = 0;
        for (int table = 0; table < 4; ++table)
            sum += metricsOf(GetParam().run, noisyTable(500 * table, groups, columns, copies),
                             noisyTable(5000 + 500 * table, 250, columns, 1))
                       .coverage;
        return sum / 4;
    };
    EXPECT_NEAR(coverage(250, 6, 1), 0.95, 0.03);
    EXPECT_NEAR(coverage(100, 6, 3), 0.95, 0.045) << "with duplicates";
    EXPECT_GT(coverage(60, 55, 1), 0.9) << "with nearly as many columns as rows";
}

TEST_P(EveryRegressor, CopesWithDegenerateTables) {
    const auto expectSound = [](const std::string& name, const Samples& training) {
        SCOPED_TRACE(name);
        MatrixXd queries = training.x.topRows(2);
        queries.row(1).array() += 3;
        const auto predictions = GetParam().run(training, queries, {});
        ASSERT_EQ(predictions.size(), 2);
        for (const auto& [value, lower, upper] : predictions) {
            EXPECT_TRUE(std::isfinite(value));
            EXPECT_TRUE(training.y.size() < 19 || (std::isfinite(upper - lower) && lower <= value && value <= upper));
        }
        EXPECT_THAT(GetParam().run(training, queries.topRows(0), {}), testing::IsEmpty());
    };
    expectSound("two rows", formulaTable(0, 2, 4));
    expectSound("wide", formulaTable(0, 5, 600));
    expectSound("large groups", noisyTable(0, 2, 5, 130));
    Samples table = formulaTable(0, 40, 8);
    table.groups.assign(40, 1);
    expectSound("one group", table);
    table.groups[7] = 2;
    expectSound("all but one row in a group", table);
    table = formulaTable(0, 40, 8);
    table.x = table.x.col(0).replicate(1, 8).eval();
    table.y = table.x.col(0);
    expectSound("collinear and exact", table);
    table.x.setConstant(0.1);
    expectSound("constant", table);
    table.x.resize(40, 0);
    expectSound("no columns", table);
    table = formulaTable(0, 40, 8);
    table.y.setUnit(0);
    expectSound("one target differs", table);
}

TEST_P(EveryRegressor, GivesTheSameOnAnyNumberOfThreads) {
    const Samples training = formulaTable(0, 300, 8);
    const auto on = [&](int threads) {
        return tbb::task_arena(threads).execute([&] { return valuesOf(GetParam().run(training, training.x, {})); });
    };
    EXPECT_EQ(on(1), on(tbb::task_arena::automatic));
}

TEST_P(EveryRegressor, ReportsProgressAndStops) {
    const Samples training = formulaTable(0, 100, 6);
    std::atomic<bool> finished = false;
    GetParam().run(training, training.x, {{}, [&](double fraction) {
                                              EXPECT_NEAR(fraction, 0.5, 0.5 + 1e-9);
                                              if (fraction == 1)
                                                  finished = true;
                                          }});
    EXPECT_TRUE(finished);
    std::stop_source source;
    EXPECT_THROW(GetParam().run(training, training.x, {source.get_token(), [&](double) { source.request_stop(); }}),
                 Cancelled);
}

} // namespace
} // namespace barrierlab
