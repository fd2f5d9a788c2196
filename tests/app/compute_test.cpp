#include "core/project/geometry_files.h"
#include "core/project/open.h"
#include "tests/app/command_fixture.h"
#include "tests/app/window_fixture.h"
#include "widgets/scene/molecule_view.h"

#include <QPlainTextEdit>

namespace barrierlab {
namespace {

using testing::DoubleNear, testing::ElementsAre, testing::HasSubstr;

const QByteArray enols = "id,reaction,barrier (kJ/mol),reaction energy (kJ/mol)\n"
                         "A,C=CO>>CC=O,230,-900\nB,CC=CO>>CCC=O,240,-800\nC,C=C(O)C>>CC(C)=O,220,-950\n";

class ComputeCommand : public CommandLine {
protected:
    ComputeCommand() { environment << "XDG_CACHE_HOME=" + folder.filePath("cache"); }

    /// The header and the first rows of the frozen example.
    void writeExample(int rows) { write("in.csv", readFile(example).split('\n').first(rows + 1).join('\n')); }
};

TEST_F(ComputeCommand, GivesTheExamplesEnergiesAndKeepsThemInAProject) {
    writeExample(2);
    ASSERT_EQ(run({"compute", "in.csv", "--xyz", "out.xyz", "--save", "a.barrierlab", "-o", "out.csv"}), 0) << err;
    const Table table = read("out.csv");
    EXPECT_THAT(table.find("barrier")->numbers, ElementsAre(DoubleNear(28.87, 1), DoubleNear(26.83, 1)));
    EXPECT_THAT(table.find("reaction_energy")->numbers, ElementsAre(DoubleNear(32.43, 0.05), DoubleNear(26.01, 0.5)));
    EXPECT_THAT(table.find("status")->cells, testing::Each("verified"));
    EXPECT_THAT(table.find("TS: bond order leaving [GFN2-xTB]")->numbers, testing::Each(DoubleNear(0.55, 0.3)));
    EXPECT_FALSE(QFileInfo::exists(folder.filePath("out.csv.work")));

    const Project project = std::get<Project>(readSource(folder.filePath("a.barrierlab")));
    EXPECT_EQ(project.column(project.roles.barrier)->cells[0], "28.87");
    EXPECT_EQ(importGeometries(project, folder.filePath("out.xyz")).rows, 2);
    EXPECT_TRUE(project.geometries->ofRow.at(1)->computed);
    EXPECT_EQ(run({"fit", "a.barrierlab", "--energy", "reaction energy [GFN2-xTB] (kcal/mol)", "--descriptors",
                   "reactant:*"}),
              0)
        << err;
}

TEST_F(ComputeCommand, RefusesRowsWithTheirReasonAndOverwritesNothing) {
    write("in.csv", "reaction,solvent,status\nC=CO>>CC=O,water,mine\nCCO>>C=C,water,\nC=CO>>CC=O,unobtainium,\nC=CO>>"
                    "CC=O,iPrOH,\nC(>>C,water,\n");
    ASSERT_EQ(
        run({"compute", "in.csv", "--what", "energy", "--solvent", "solvent", "--free-energy", "25C", "-o", "out.csv"}),
        0)
        << err;
    const Table table = read("out.csv");
    EXPECT_EQ(table.find("status")->cells[0], "mine");
    EXPECT_EQ(table.find("level")->cells[0], "GFN2-xTB/by solvent/298.15 K");
    EXPECT_THAT(QStringList(table.find("computed_status")->cells.begin(), table.find("computed_status")->cells.end())
                    .join(u'|')
                    .toStdString(),
                testing::MatchesRegex("ok.failed: Unbalanced.*H2O.*unobtainium.*ok.failed.*SMILES."));
    EXPECT_THAT(table.find("reaction_energy")->cells, ElementsAre(testing::Ne(""), "", "", testing::Ne(""), ""));
    EXPECT_EQ(run({"compute", "in.csv", "-o", "in.csv"}), 2);
}

TEST_F(ComputeCommand, PredictionComputesOldAndNewEnergiesAtOneLevel) {
    write("in.csv", enols);
    write("new.csv", "reaction\nCCC=CO>>CCCC=O\n");
    EXPECT_EQ(run({"predict", "in.csv", "new.csv", "--model", "linear", "-o", "out.csv"}), 1);
    EXPECT_THAT(err, HasSubstr("--compute"));
    ASSERT_EQ(run({"compute", "new.csv", "--what", "energy", "-o", "xtb.csv"}), 0) << err;
    EXPECT_EQ(run({"predict", "in.csv", "xtb.csv", "--model", "knn", "-o", "out.csv"}), 1);
    EXPECT_THAT(err, HasSubstr("another level of theory"));
    ASSERT_EQ(run({"predict", "in.csv", "new.csv", "--model", "knn", "--compute", "-o", "out.csv"}), 0) << err;
    EXPECT_THAT(err, HasSubstr("in place of"));
    EXPECT_THAT(read("out.csv").find("predicted")->numbers, ElementsAre(DoubleNear(230, 10)));
}

TEST_F(ComputeCommand, AJobArrayGivesWhatOneMachineDoes) {
    write("in.csv", enols);
    write("sbatch", "#!/bin/sh\necho \"$@\" >../asked\nfor part in 0 1; do SLURM_ARRAY_TASK_ID=$part /bin/sh "
                    "./xtb-slurm.sh; done\necho '7;cluster'\n");
    write("squeue", "#!/bin/sh\n");
    for (const char* name : {"sbatch", "squeue"})
        QFile::setPermissions(folder.filePath(name), QFile::ReadOwner | QFile::ExeOwner);
    environment << "PATH=" + folder.path();
    ASSERT_EQ(run({"compute", "in.csv", "--what", "energy", "--slurm", "2", "--sbatch=--time=5", "-o", "it's far.csv"}),
              0)
        << err;
    EXPECT_EQ(readFile(folder.filePath("asked")), "--parsable --time=5 xtb-slurm.sh\n");
    ASSERT_EQ(run({"compute", "in.csv", "--what", "energy", "-o", "near.csv"}), 0) << err;
    EXPECT_EQ(readFile(folder.filePath("it's far.csv")), readFile(folder.filePath("near.csv")));
}

TEST_F(Window, ComputingAddsAnAxisAndGeometriesThatCanBeMeasuredAndUndone) {
    writeFile(folder.filePath("enols.csv"), "id,reaction,barrier (kcal/mol)\nA,C=CO>>CC=O,55\nB,CC=CO>>CCC=O,57\n");
    open(folder.filePath("enols.csv"));
    QTabBar* side = find<QTabWidget>("side")->tabBar();
    QTest::mouseClick(side, Qt::LeftButton, {}, side->tabRect(2).center());
    settle();
    EXPECT_THAT(text("structureCaption"), HasSubstr("RDKit"));

    for (int dialog = 0; dialog < 2; ++dialog)
        answer([](QDialog& box) { QTest::keyClick(&box, Qt::Key_Return); });
    press(Qt::CTRL | Qt::Key_K);
    settle();
    EXPECT_EQ(document().project().roles.energy, "reaction energy [GFN2-xTB] (kcal/mol)");
    EXPECT_THAT(text("structureCaption"), HasSubstr("Computed with GFN2-xTB"));
    auto* view = find<MoleculeView>("molecule");
    click("reactant");
    for (const int atom : {1, 2})
        QTest::mouseClick(view, Qt::LeftButton, {}, view->positionOf(view->scene().balls[atom].at).toPoint());
    EXPECT_THAT(text("measurement"), HasSubstr("C2–O3: 1.3"));
    document().select({0, 1});
    settle();
    EXPECT_EQ(view->reactions().size(), 2);
    press(QKeySequence::Undo);
    EXPECT_TRUE(document().project().roles.energy.isEmpty());
}

TEST_F(Window, PredictOffersToComputeAMissingEnergy) {
    writeFile(folder.filePath("enols.csv"), enols);
    open(folder.filePath("enols.csv"));
    press(Qt::CTRL | Qt::Key_5);
    EXPECT_FALSE(find("computeNew")->isVisible());
    type(find("newReactions"), "CCC=CO>>CCCC=O");
    click("predict");
    click("computeNew");
    EXPECT_THAT(text("predictSummary"), HasSubstr("of one level"));
    EXPECT_FALSE(find("computeNew")->isVisible());
}

} // namespace
} // namespace barrierlab
