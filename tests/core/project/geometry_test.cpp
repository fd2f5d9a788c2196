#include "core/figure/spatial.h"
#include "core/project/geometry_files.h"
#include "core/project/level.h"
#include "core/project/open.h"
#include "core/project/project_file.h"
#include "core/project/reload.h"
#include "tests/support/projects.h"

#include <QTemporaryDir>
#include <gmock/gmock.h>

namespace barrierlab {
namespace {

using testing::HasSubstr;

const QByteArray shift = "[H:1][C:2]#[N:3]>>[C-:2]#[N+:3][H:1]";

class GeometryFiles : public testing::Test {
protected:
    ImportedGeometries imported(const QByteArray& xyz) {
        writeFile(folder.filePath("g.xyz"), xyz);
        ImportedGeometries result = importGeometries(project, folder.filePath("g.xyz"));
        project.geometries = result.geometries;
        return result;
    }

    QTemporaryDir folder;
    Project project = projectFrom("id,reaction,barrier\nA," + shift + ",1\nB," + shift + ",2\n");
};

TEST_F(GeometryFiles, FindTheirRowsByIdOrByOrderAndNameWhatDoesNotFit) {
    const auto result = imported("3\r\nid=b role=Product\r\nh 2,2 0 0\r\n6\t0 0 0\r\nN 1.2 0 0\r\n\r\n2\nA ts\nC 0 0 "
                                 "0\nN 1 0 0\n3\nid=Z\nH 0 1 0\nC 0 0 0\nN 1 0 0\n");
    EXPECT_EQ(project.geometries->ofRow.at(1)->frames[ProductStage][0][0], 2.2);
    EXPECT_THAT(result.problems.join(u' ').toStdString(),
                testing::AllOf(HasSubstr("Line 7: Its atoms are not those of A"), HasSubstr("Line 11: It names no")));
    EXPECT_EQ(imported(QByteArray("3\n\nH 0 1 0\nC 0 0 0\nN 1 0 0\n").repeated(2)).rows, 2);
    EXPECT_THROW(imported("3\n\nH 0 1\n"), Error);
}

TEST_F(GeometryFiles, AreSavedAndFollowTheirRowsThroughAReload) {
    imported("3\nid=B role=ts\nH 0.5 1 0\nC 0 0 0\nN 1.2 0 0\n");
    project = unpackProject(packProject(project));
    project = withSource(project, {"t", parseTable("id,reaction,barrier\nB," + shift + ",2\n")});
    EXPECT_EQ(project.geometries->ofRow.at(0)->frames[SaddleStage][0], (std::array{0.5, 1.0, 0.0}));
}

TEST_F(GeometryFiles, ARotatedCopyWithItsAtomsInAnotherOrderLiesOnTheOriginal) {
    imported("3\nid=A role=ts\nH 0.5 1 0\nC 0 0 0\nN 1.2 0 0\n"
             "3\nid=B role=reactant\nN 5 5 6.2\nH 5 5 3.9\nC 5 5 5\n3\nid=B role=ts\nN 5 5 6.2\nH 6 5 5.5\nC 5 5 "
             "5\n3\nid=B role=product\nN 5 5 6.2\nH 5 5 7.2\nC 5 5 5\n");
    const std::vector<Spatial> both = overlaid({spatialOf(project, 0), spatialOf(project, 1)});
    ASSERT_EQ(both.size(), 2);
    EXPECT_THAT(both[1].at(1)[1], testing::Pointwise(testing::DoubleNear(1e-9), both[0].at(1)[0]));
}

TEST_F(GeometryFiles, WithNoneAConformerIsShownAndSaysSo) {
    const Spatial spatial = spatialOf(project, 0);
    EXPECT_THAT(spatial.source.toStdString(), HasSubstr("RDKit"));
    EXPECT_NEAR(distanceBetween(spatial.at(0), {0, 1}), 1.07, 0.05);
    EXPECT_NEAR(distanceBetween(spatial.at(2), {0, 2}), 1.0, 0.08);
    EXPECT_EQ(spatialOf(projectFrom("reaction,barrier\nCCO>>C=C,1\n"), 0).elements.size(), 9);
}

TEST(Geometries, MeasureLengthsAnglesAndSignedTorsions) {
    const Spatial atoms{{1, 8, 8, 1}};
    const Positions positions{{1, 0, 0}, {0, 0, 0}, {0, 0, 2}, {1, std::sqrt(3), 2}};
    EXPECT_EQ(measurement(atoms, positions, std::array{1, 2}), u"O2–O3: 2.000 Å");
    EXPECT_EQ(measurement(atoms, positions, std::array{0, 1, 2}), u"H1–O2–O3: 90.0°");
    EXPECT_EQ(measurement(atoms, positions, std::array{0, 1, 2, 3}), u"H1–O2–O3–H4: 60.0°");
}

TEST(Geometries, ThePublicFoldersAllFindTheirRows) {
    SKIP_WITHOUT_PUBLIC_DATA();
    const Project project = projectFrom(readFile(publicData("geometries/reactions.csv")));
    const ImportedGeometries result = importGeometries(project, publicData("geometries"));
    EXPECT_EQ(result.rows, 20);
    EXPECT_THAT(result.problems, testing::IsEmpty());
}

TEST(Levels, AreReadBackFromAColumnsNameAndCarriedThroughAReload) {
    for (const Level& level :
         {Level(), Level{"MeOH/water 80:20"}, Level{"solvent", true, 298.15}, Level{{}, false, 300}})
        EXPECT_EQ(levelOf(level.columnName("x", "kcal/mol")), level);
    const Project project = projectFrom("reaction,barrier,reaction energy [GFN2-xTB] (kcal/mol)\n" + shift + ",1,20\n");
    const Project later =
        withSource(project, {"t", parseTable("reaction,barrier\n" + tautomerism + ",5\n" + shift + ",1\n")});
    EXPECT_THAT(later.column(later.roles.energy)->cells, testing::ElementsAre("", "20"));
}

} // namespace
} // namespace barrierlab
