#include "core/study/study.h"

#include "core/analysis/comparison.h"
#include "core/figure/page.h"
#include "core/figure/palette.h"
#include "core/project/project_file.h"
#include "tests/support/projects.h"

#include <gmock/gmock.h>
#include <random>
#include <ranges>

namespace barrierlab {
namespace {

using testing::DoubleNear, testing::ElementsAre;

StudyResult studied(const Project& project, const QString& key, const Settings& settings = {},
                    const Progress& progress = {}) {
    return studyNamed(key).value_or(Study()).run(
        {Analysis(project), {.kind = key, .settings = settings}, {.count = 3}, progress});
}

const StudyTable::Row& rowOf(const StudyResult& result, const QString& table, const QString& name) {
    const auto& rows = std::ranges::find(result.tables, table, &StudyTable::key)->rows;
    const auto found = std::ranges::find(rows, name, &StudyTable::Row::name);
    return found != rows.end() ? *found : throw Error(name);
}

/// barrier = 20 + 4 a + b + noise of deviation 0.5. `twin` repeats a, `idle` does nothing, and the DFT barrier is
/// half the barrier, in kJ/mol, with noise.
Project planted(int rows = 240) {
    std::mt19937 random(5);
    std::normal_distribution<double> normal;
    QByteArray csv = "barrier (kcal/mol),a,twin,b,idle,dft_barrier (kJ/mol)\n";
    for (int row = 0; row < rows; ++row) {
        const double a = normal(random), b = normal(random), y = 20 + 4 * a + b + normal(random) / 2;
        for (const double value : {y, a, a + normal(random) / 10, b, normal(random), 4.184 * (y + normal(random)) / 2})
            csv += QByteArray::number(value) + ',';
        csv.back() = '\n';
    }
    return projectFrom(
        csv, {.barrier = "barrier (kcal/mol)", .energy = noColumn, .descriptors = {"a", "twin", "b", "idle"}});
}

TEST(Studies, ImportanceRecoversPlantedEffectsAndClustersTwins) {
    const StudyResult result = studied(planted(), "importance", {{"model", "linear"}});
    // Shuffling a feature of slope s adds an error of variance 2 s²; the MAE of a normal error is 0.8 deviations.
    const auto rise = [](double slope) { return 0.798 * (std::sqrt(2 * slope * slope + 0.25) - 0.5); };
    EXPECT_THAT(result.verdict.toStdString(), testing::HasSubstr("also stands for \"twin\""));
    EXPECT_THAT(rowOf(result, "importance", "a").values,
                ElementsAre(DoubleNear(rise(4), 0.5), testing::Gt(0), 2, DoubleNear(1, 0.1)));
    EXPECT_NEAR(rowOf(result, "importance", "b").values[0], rise(1), 0.15);
    EXPECT_NEAR(rowOf(result, "importance", "idle").values[0], 0, 0.02);
    EXPECT_THAT(rowOf(result, "clusters", "twin").values, ElementsAre(1, DoubleNear(101, 30)));
}

TEST(Studies, RankingConvertsAndCorrectsAComputedBarrier) {
    const StudyResult result =
        studied(planted(), "ranking", {{"models", "linear,knn"}, {"computed", "dft_barrier (kJ/mol)"}});
    EXPECT_NEAR(rowOf(result, "models", "Computed, raw").values[0], 10, 0.5);
    EXPECT_NEAR(rowOf(result, "models", "Computed, corrected").values[0], 0.78, 0.1);
    EXPECT_THAT(rowOf(result, "winner", "Linear").values,
                ElementsAre(DoubleNear(0.4, 0.05), DoubleNear(0.4, 0.05), testing::Lt(0.4), testing::Gt(0.4)));
    EXPECT_THROW(studied(planted(), "ranking", {{"computed", "barrier (kcal/mol)"}}), Error);
}

TEST(Studies, ALearningCurveEndsAtTheCrossValidatedError) {
    const Project project = planted();
    const auto rows = studied(project, "learning-curves", {{"models", "linear"}}).tables[0].rows;
    const Classes classes(project);
    const Comparison whole = compareModels(classes, {{ModelKind::Linear}, {.count = 3}});
    EXPECT_EQ(rows.back().name, "160");
    EXPECT_DOUBLE_EQ(rows.back().values[0],
                     scoreTrial(whole.main, ModelKind::Linear, classes.seen(), classes.seen().usableRows()).mae);
    EXPECT_GT(rows.front().values[0], 1.2 * rows.back().values[0]);
}

TEST(Studies, IntervalsOnNormalNoiseAreCalibrated) {
    const StudyResult result = studied(planted(), "applicability");
    for (const StudyTable::Row& row : result.tables.at(1).rows)
        EXPECT_NEAR(row.values[0], row.name.toInt(), 10);
    const double best = rowOf(result, "measures", "Best possible").values[1];
    EXPECT_LT(best, rowOf(result, "measures", "DModX").values[1]);
    EXPECT_LT(best, rowOf(result, "measures", "GPR deviation").values[1]);
}

TEST(Studies, LinesInTheTableOfTypesAreTheReferenceLines) {
    const StudyTable::Row row = rowOf(studied(exampleProject(), "lines-and-machines"), "types", "2. " + roh);
    EXPECT_EQ(row.values[0], 100);
    EXPECT_NEAR(row.values[1], 3.0246, 1e-4);
}

TEST(Studies, FeatureSetsHaveThePapersSizesAndAllDoAsWellAsLines) {
    // Pooling cannot tell this type from the one without water: both change the same kinds of bonds.
    const Classes all(exampleProject());
    const Classes classes(withExclusions(exampleProject(), typeNamed(all, "water-assisted " + roh).rows, {}));
    for (const auto& [key, size] : {std::pair("graphical", 17), {"charge", 9}, {"type-charge", 9}, {"random", 9}}) {
        const FeatureSet set(classes, {key}, 0);
        EXPECT_EQ(set.features().columns.size(), size);
        EXPECT_EQ(set.numberNames().size(), size);
    }
    const Comparison plain = compareModels(classes, {{ModelKind::Lines}, {.count = 3}});
    const double lines = scoreTrial(plain.main, ModelKind::Lines, classes.seen(), classes.seen().usableRows()).r2;
    const StudyResult result = studied(classes.project(), "feature-sets");
    for (const StudyTable::Row& row : result.tables[0].rows)
        EXPECT_GT(row.values[0], lines - 0.05) << row.name.toStdString();
}

TEST(Studies, ClippingBoundsPredictionsInAnyUnit) {
    Project project = projectWith({{0, 1}, {1, 101}, {2, 201}, {-5, 0}, {9, 0}});
    project.displayUnit = EnergyUnit::KilojoulePerMol;
    const Models models(Classes(project), 0, {.clips = true});
    const auto predicted = models.model(ModelKind::Linear)(std::array{0, 1, 2}, std::array{3, 4}, {});
    EXPECT_EQ(predicted[0].value, 0);
    EXPECT_NEAR(predicted[1].value, 836.8, 1e-9);
}

TEST(Studies, TheMapHidesLockedRowsAndShadesByValue) {
    const Project project = withTestSet(exampleProject(), 0.2, 1);
    const Observations seen = observe(project);
    const Cloud cloud =
        studied(project, "map", {{"method", "umap"}, {"3d", "yes"}, {"colour-by", "barrier"}}).cloud.value_or(Cloud());
    ASSERT_EQ(cloud.points.size(), seen.usableCount());
    std::vector<Cloud::Point> points = cloud.points;
    std::ranges::sort(points, {}, [&](const Cloud::Point& point) { return seen.y[point.row]; });
    EXPECT_TRUE(std::ranges::is_sorted(points, {}, &Cloud::Point::style));
    EXPECT_EQ(points.back().style - points.front().style, shadeCount - 1);
}

TEST(Studies, TheSummaryCountsReactantsAndExchanges) {
    const StudyResult result = studied(
        projectFrom("reaction,barrier\nCCl.[OH-]>>CO.[Cl-],10\nCBr.[OH-]>>CO.[Br-],20\nCCCl.[OH-]>>CCO.[Cl-],60\n"),
        "summary");
    EXPECT_THAT(rowOf(result, "reactants", "[OH-]").reactions, ElementsAre(0, 1, 2));
    EXPECT_THAT(rowOf(result, "exchanges", "O / Cl").reactions, ElementsAre(0, 2));
    EXPECT_THAT(rowOf(result, "barriers", "barrier").values,
                ElementsAre(3, 10, 20, 30, 60, DoubleNear(std::sqrt(700), 1e-9)));
}

TEST(Studies, StopWhenAskedAndExplainWhatTheyCannotDo) {
    std::stop_source stop;
    stop.request_stop();
    for (const Study& study : studies()) {
        EXPECT_THROW(studied(projectFrom(readFile(fixture("example.csv"))), study.key, {}, {stop.get_token()}),
                     Cancelled)
            << study.key.toStdString();
        for (const Project& awkward :
             {projectWith({{1, 2}}), projectWith(std::vector(30, std::pair(1.0, 2.0))), planted(12)})
            try {
                EXPECT_FALSE(compose(Analysis(awkward), {.plots = {{study.key}}}).caption.isEmpty());
            } catch (const Error& error) {
                EXPECT_TRUE(error.message().endsWith(u'.'));
            }
    }
}

TEST(Studies, AreSavedWithTheirSettingsAndResults) {
    Project project = planted();
    project.figures = {{"Curves", {{.kind = "learning-curves", .settings = {{"models", "forest"}}}}}};
    const Sheet before = pageData(compose(Analysis(project), project.figures[0]), project);
    const Project again = unpackProject(packProject(project));
    EXPECT_EQ(again.figures, project.figures);
    const Progress noWork{.report = [](double) { ADD_FAILURE() << "It was fitted again."; }};
    EXPECT_EQ(pageData(compose(Analysis(again), again.figures[0], noWork), again).rows, before.rows);
}

} // namespace
} // namespace barrierlab
