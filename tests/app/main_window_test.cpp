#include "tests/app/window_fixture.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>

namespace barrierlab {

using testing::HasSubstr;

TEST_F(Window, DoesTheMainJob) {
    answerWithText(fixture("example.csv"));
    press(QKeySequence::Open);
    clickItem("classes", roh);
    EXPECT_EQ(text("splitFigure"), "3.02");
    choose("splitBy", "Ring opened");
    type(find("cuts"), "4");
    EXPECT_EQ(text("splitFigure"), "3.02 → 2.38");
    EXPECT_EQ(text("verdict"), "real gain");
    click("apply");
    const std::string split = text("datasetFigure");
    EXPECT_THAT(split, HasSubstr("5.07 → 4.98"));

    auto* plot = find<PlotView>("classPlot");
    QTest::mouseClick(plot, Qt::LeftButton, {}, plot->positionOfRow(167)->toPoint());
    settle();
    EXPECT_THAT(text("reactionCaption"), HasSubstr("R168"));
    answerWithText("looks wrong");
    click("exclude");
    EXPECT_EQ(document().project().exclusions.at(167), "looks wrong");
    EXPECT_THAT(text("datasetFigure"), HasSubstr("(5.07 → 4.98 counting the 1 excluded)"));
    press(QKeySequence::Undo);
    EXPECT_EQ(text("datasetFigure"), split);

    answerWithText(folder.filePath("work"));
    press(QKeySequence::Save);
    EXPECT_FALSE(window.isWindowModified());
    openFrozenExample();
    EXPECT_EQ(text("splitFigure"), "3.02");
    answerWithText(folder.filePath("work.barrierlab"));
    press(QKeySequence::Open);
    clickItem("classes", roh);
    EXPECT_EQ(text("splitFigure"), "3.02 → 2.38");

    answer([this](QDialog& dialog) {
        QTimer second; // The attendant is busy with this dialog.
        QObject::connect(&second, &QTimer::timeout, [&] {
            if (qobject_cast<QFileDialog*>(QApplication::activeModalWidget()))
                attendToDialog();
        });
        second.start(2);
        answerWithText(folder.filePath("plot.svg"));
        click("exportFigure");
        EXPECT_TRUE(QTest::qWaitFor([&] { return !dialog.isVisible(); }, 60000));
    });
    press(Qt::CTRL | Qt::Key_E);
    EXPECT_EQ(document().project().figures.at(0).format, "svg");
    EXPECT_TRUE(readFile(folder.filePath("plot.svg")).contains("opens a ring of at most 4 atoms"));
}

TEST_F(Window, AnUndoInTheMiddleOfADragEndsIt) {
    openFrozenExample();
    choose("splitBy", "Ring opened");
    QTest::mouseClick(find("apply"), Qt::LeftButton);
    settle();
    auto* histogram = find<PlotView>("histogram");
    const QPoint elsewhere = histogram->positionOf(2.5, 10).toPoint();
    QTest::mousePress(histogram, Qt::LeftButton, {}, histogram->positionOf(*histogram->threshold(), 10).toPoint());
    document().undoStack().undo();
    settle();
    QTest::mouseMove(histogram, elsewhere);
    QTest::mouseRelease(histogram, Qt::LeftButton, {}, elsewhere);
    settle();
    EXPECT_FALSE(document().isModified());
}

TEST_F(Window, ADragPreviewsReleaseCommitsAndEscapeDrops) {
    openFrozenExample();
    choose("splitBy", "Ring opened");
    auto* histogram = find<PlotView>("histogram");
    const auto dragTo = [&](double x) {
        QTest::mousePress(histogram, Qt::LeftButton, {}, histogram->positionOf(*histogram->threshold(), 10).toPoint());
        QTest::mouseMove(histogram, histogram->positionOf(x, 10).toPoint());
        settle();
    };
    dragTo(2.5);
    EXPECT_EQ(text("splitFigure"), "3.02 → 2.57");
    EXPECT_EQ(find<PlotView>("classPlot")->figure().curves.size(), 3);
    EXPECT_FALSE(document().isModified());
    QTest::mouseRelease(histogram, Qt::LeftButton, {}, histogram->positionOf(2.5, 10).toPoint());
    settle();
    EXPECT_EQ(document().undoStack().count(), 1);

    dragTo(0.5);
    EXPECT_EQ(text("splitFigure"), "3.02 → 2.38");
    QTest::keyClick(histogram, Qt::Key_Escape);
    QTest::mouseRelease(histogram, Qt::LeftButton);
    settle();
    EXPECT_EQ(text("splitFigure"), "3.02 → 2.57");
    EXPECT_EQ(document().undoStack().count(), 1);
}

TEST_F(Window, ATypedPatternIsPreviewedAndTheBarrierEarnsNoCredit) {
    openFrozenExample();
    choose("splitBy", "Substructure");
    type(find("pattern"), "[O;r4");
    EXPECT_FALSE(find("apply")->isEnabled());
    type(find("pattern"), "[O;r4]");
    EXPECT_EQ(text("splitFigure"), "3.02 → 2.50"); // By RDKit and NumPy.
    choose("splitBy", "Column: barrier");
    EXPECT_EQ(text("verdict"), "no credit");
    EXPECT_THAT(text("datasetFigure"), testing::EndsWith("lines 5.07"));
}

TEST_F(Window, ClassesAreRenamedMergedAndRestoredByUndo) {
    for (const char* view : {"classes", "reactions", "lines"})
        new QAbstractItemModelTester(find<QAbstractItemView>(view)->model(),
                                     QAbstractItemModelTester::FailureReportingMode::Fatal, find(view));
    openFrozenExample();
    const Project start = document().project();
    choose("splitBy", "Ring opened");
    click("apply");
    clickItem("classes", "Diels-Alder");
    QTest::keyClick(find("classes"), Qt::Key_F2);
    QWidget* editor = find("classes")->findChild<QLineEdit*>();
    type(editor, "<b>DA</b>");
    QTest::keyClick(editor, Qt::Key_Return);
    settle();
    clickItem("classes", "ester pyrolysis", Qt::ControlModifier);
    press(Qt::CTRL | Qt::Key_M);
    EXPECT_EQ(text("splitClass"), "<b>DA</b> + ester pyrolysis");
    EXPECT_EQ(document().current()->fit().size(), 91);
    for (int step = 0; step < 3; ++step)
        press(QKeySequence::Undo);
    EXPECT_TRUE(document().project() == start);
}

TEST_F(Window, TheTableAndThePlotShareOneSelection) {
    openFrozenExample();
    auto* table = find<QAbstractItemView>("reactions");
    type(find("filterText"), "r16");
    EXPECT_EQ(table->model()->rowCount(), 10);
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(table->model()->index(0, 1)).center());
    auto* plot = find<PlotView>("classPlot");
    EXPECT_THAT(plot->selection(), testing::ElementsAre(159));
    QTest::keySequence(plot, QKeySequence::SelectAll);
    EXPECT_EQ(table->selectionModel()->selectedRows().size(), 10);
}

TEST_F(Window, ADroppedFileWithUnclearColumnsAsks) {
    writeFile(folder.filePath("two.csv"), "rxn,exp barrier,dft barrier\n" + tautomerism + ",1,2\nC1>>C,3,4\n");
    answer([this](QDialog& dialog) {
        QTest::keyClicks(find("role dft barrier", &dialog), "Barrier");
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(folder.filePath("two.csv"))});
    QDragEnterEvent enter({50, 50}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent drop({50, 50}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &drop);
    settle();
    EXPECT_EQ(document().project().roles.barrier, "dft barrier");
    EXPECT_EQ(find<QAbstractItemView>("problems")->model()->index(0, 0).data(), "3");
    EXPECT_EQ(ProjectFiles::recent().value(0), folder.filePath("two.csv"));
}

TEST_F(Window, ClosingWithUnsavedWorkAsksAndABadFileChangesNothing) {
    openFrozenExample();
    choose("splitBy", "Ring opened");
    click("apply");
    const auto reply = [this](QMessageBox::StandardButton button) {
        answer([button](QDialog& box) {
            QTest::mouseClick(static_cast<QMessageBox&>(box).button(button), Qt::LeftButton);
        });
    };
    reply(QMessageBox::Cancel);
    press(Qt::CTRL | Qt::Key_Q);
    EXPECT_TRUE(window.isVisible());

    writeFile(folder.filePath("cut.barrierlab"), "PK\x03\x04 cut short");
    reply(QMessageBox::Discard);
    QString complaint;
    answer([&](QDialog& box) {
        complaint = static_cast<QMessageBox&>(box).text();
        box.accept();
    });
    open(folder.filePath("cut.barrierlab"));
    EXPECT_TRUE(QTest::qWaitFor([&] { return complaint.contains("damaged"); }));
    EXPECT_EQ(text("splitFigure"), "3.02 → 2.38");

    reply(QMessageBox::Discard);
    press(Qt::CTRL | Qt::Key_Q);
    EXPECT_FALSE(window.isVisible());
}

TEST_F(Window, ModelsRunInTheBackgroundAndStandBesideTheLines) {
    window.files().open(examplePath);
    ASSERT_TRUE(QTest::qWaitFor([&] { return text("datasetFigure").find("SVM") != std::string::npos; }, 300000));
    press(Qt::CTRL | Qt::Key_3);
    EXPECT_EQ(find<PlotView>("parity-gpr")->figure().points.at(0).points.size(),
              document().analysis().seen().usableCount());
    choose("errorTable", "RMSE by class");
    EXPECT_EQ(find<QAbstractItemView>("errors")->model()->rowCount(), 10);
}

TEST_F(Window, APastedReactionIsPredictedBesideItsNearestNeighbours) {
    openFrozenExample();
    press(Qt::CTRL | Qt::Key_5);
    type(find("newReactions"), document().project().column("reaction")->cells[167] + " | -9.86");
    click("predict");
    const QAbstractItemModel* forecasts = find<QAbstractItemView>("forecasts")->model();
    ASSERT_EQ(forecasts->rowCount(), 1);
    EXPECT_THAT(forecasts->index(0, 4).data().toString().toStdString(),
                testing::StartsWith("41.36")); // 43.7891 − 0.2459 × 9.86
    EXPECT_THAT(text("neighbour0"), HasSubstr("R168"));
    EXPECT_FALSE(find("temperature")->isVisible());
}

} // namespace barrierlab
