#include "core/learn/winner.h"

#include <algorithm>
#include <cmath>
#include <gmock/gmock.h>
#include <stop_token>
#include <tbb/task_arena.h>
#include <vector>

namespace barrierlab {
namespace {

struct Winner : testing::Test {
    std::vector<double> observed = std::vector(120, 0.0);
    std::vector<std::vector<Prediction>> heldOut{4};
    std::vector<Hash> groups;

    Winner() {
        for (int row = 0; row < 120; ++row) {
            groups.push_back(row % 50);
            for (int model = 0; model < 4; ++model)
                heldOut[model].push_back({std::sin(row * (model + 1.3)) * (1 + 0.02 * model)});
        }
    }

    Prediction corrected(const Progress& progress = {}) const {
        return correctedWinnerError(observed, heldOut, groups, 1, progress);
    }
};

// From statistics_references.py, with 100,000 resamplings. The tolerances are four standard errors of 1,000.
TEST_F(Winner, MatchesNumPy) {
    const auto [value, lower, upper] = corrected();
    EXPECT_NEAR(value, 0.64802, 0.003);
    EXPECT_NEAR(lower, 0.60486, 0.008);
    EXPECT_NEAR(upper, 0.69430, 0.008);
    EXPECT_EQ(value, tbb::task_arena(1).execute([&] { return corrected().value; }));
}

TEST_F(Winner, IsNotFlatteredAmongEquallyGoodModels) {
    constexpr int trials = 40;
    heldOut.assign(12, heldOut[0]);
    double plain = 0, fair = 0;
    for (int trial = 0; trial < trials; ++trial) {
        double best = 1;
        for (int model = 0; model < 12; ++model) {
            double sum = 0;
            for (int row = 0; row < 120; ++row)
                sum += heldOut[model][row].value = mix(7, trial, model, row) * 0x1p-64;
            best = std::min(best, sum / 120);
        }
        plain += best / trials;
        fair += corrected().value / trials;
    }
    EXPECT_LT(plain, 0.47); // Every model's true error is 0.5.
    EXPECT_NEAR(fair, 0.5, 0.012);
}

TEST_F(Winner, LeavesOutRowsThatAModelDoesNotPredict) {
    const double before = corrected().value;
    observed.push_back(100);
    groups.push_back(99);
    for (auto& model : heldOut)
        model.push_back({0});
    heldOut[2].back() = {};
    EXPECT_EQ(corrected().value, before);
}

TEST_F(Winner, NeedsAModelAndFiveGroups) {
    EXPECT_FALSE(known(correctedWinnerError(observed, {}, groups, 1).value));
    for (const int count : {5, 4, 1}) {
        for (Hash& group : groups)
            group %= count;
        EXPECT_EQ(known(corrected().value), count == 5);
    }
}

TEST_F(Winner, StopsWhenAsked) {
    std::stop_source source;
    source.request_stop();
    EXPECT_THROW(corrected({source.get_token()}), Cancelled);
}

} // namespace
} // namespace barrierlab
