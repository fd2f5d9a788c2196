#include "tests/app/command_fixture.h"
#include "tests/app/window_fixture.h"

#include <QComboBox>

namespace barrierlab {
namespace {

using testing::HasSubstr;

TEST_F(Window, ReviewIsWorkedByKeyboard) {
    Project spoilt = exampleProject();
    const Classes classes(spoilt);
    const std::vector<int>& rows = typeNamed(classes, roh).rows;
    for (int at = 0; at < 5; ++at)
        spoilt = withCorrection(spoilt, rows[at], spoilt.roles.barrier, 4.184 * classes.heldOut(rows[at]), {});
    document().open(Analysis(spoilt), {});
    press(Qt::CTRL | Qt::Key_6);
    const auto shownRow = [&] { return find<PlotView>("reviewPlot")->selection().at(0); };
    const auto decide = [&](Qt::Key key) {
        const int row = shownRow();
        press(key);
        EXPECT_NE(shownRow(), row);
        return row;
    };
    EXPECT_THAT(text("reviewWhy"), HasSubstr("4.184"));
    EXPECT_THAT(text("review-neighbour0"), HasSubstr("barrier"));

    const int kept = decide(Qt::Key_K);
    EXPECT_TRUE(document().project().kept.contains(kept));
    press(QKeySequence::Undo);
    EXPECT_EQ(shownRow(), kept);

    answerWithText("Wrong conformer");
    const int excluded = decide(Qt::Key_X);
    EXPECT_EQ(document().project().exclusions.at(excluded), "Wrong conformer");
    answer([](QDialog& dialog) {
        QTest::keySequence(dialog.focusWidget(), QKeySequence::SelectAll);
        QTest::keyClicks(dialog.focusWidget(), "42.5");
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    });
    const int corrected = decide(Qt::Key_C);
    EXPECT_EQ(document().analysis().seen().y[corrected], 42.5);
    answerWithText("Ask Kim");
    const int noted = decide(Qt::Key_N);
    EXPECT_EQ(document().project().notes.at(noted), "Ask Kim");
    answer([](QDialog& dialog) {
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Down);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    });
    const int moved = decide(Qt::Key_M);
    EXPECT_TRUE(document().project().moves.contains(moved));
    EXPECT_EQ(document().undoStack().count(), 4);
}

TEST_F(Window, ParallelLinesSayTheirOffset) {
    document().open(Analysis(splitType(exampleProject(), roh, "ring-opened<=4")), {});
    document().setCurrent(typeNamed(document().analysis().shown(), roh).id);
    press(Qt::CTRL | Qt::Key_2);
    choose("form", "Parallel");
    EXPECT_THAT(text("formWords"), testing::ContainsRegex("^\\+6\\.[78]. ± .* kcal/mol"));
    EXPECT_EQ(find<PlotView>("classPlot")->figure().curves.size(), 2);
}

TEST_F(CommandLine, FitListsCurvesAndTheReviewQueue) {
    const QJsonValue result = json({"fit", example, "--curves", "--review"});
    EXPECT_GT(result["curves"][0]["forms"][3]["parts"][0]["intrinsic_barrier"].toDouble(), 0);
    EXPECT_FALSE(result["review"][0]["reasons"][0]["message"].toString().isEmpty());
    EXPECT_LT(result["review"].toArray().size(), 40);
}

TEST_F(Window, CorrectionsAndTheAxisListAreInTheShownUnit) {
    Project project = exampleProject();
    project.displayUnit = EnergyUnit::KilojoulePerMol;
    document().open(Analysis(project), {});
    EXPECT_TRUE(std::ranges::any_of(window.findChildren<QComboBox*>(), [](const QComboBox* box) {
        return box->currentText() == "reaction energy (kJ/mol)";
    }));
    press(Qt::CTRL | Qt::Key_6);
    const int row = find<PlotView>("reviewPlot")->selection().at(0);
    answer([](QDialog& dialog) {
        QTest::keySequence(dialog.focusWidget(), QKeySequence::SelectAll);
        QTest::keyClicks(dialog.focusWidget(), "41.84");
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
    });
    press(Qt::Key_C);
    EXPECT_NEAR(document().analysis().seen().y[row], 41.84, 1e-9);
}

} // namespace
} // namespace barrierlab
