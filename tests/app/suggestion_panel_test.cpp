#include "tests/app/window_fixture.h"

#include <QSlider>

namespace barrierlab {

using testing::HasSubstr;

TEST_F(Window, ASuggestionIsPreviewedByPointingAndAppliedByAClick) {
    openFrozenExample();
    auto* list = find<QAbstractItemView>("advice");
    QTest::mouseMove(list->viewport(), list->visualRect(list->model()->index(0, 0)).center());
    settle();
    const std::string previewed = text("splitFigure");
    EXPECT_THAT(previewed, HasSubstr("3.02 → "));
    EXPECT_FALSE(document().isModified());
    clickItem("advice", list->model()->index(0, 0).data().toString());
    EXPECT_EQ(document().project().splits.size(), 1);
    EXPECT_EQ(text("splitFigure"), previewed);
}

TEST_F(Window, ABoxedGroupIsExplainedAndCanBecomeAClassWithoutCredit) {
    openFrozenExample();
    auto* plot = find<PlotView>("classPlot");
    QTest::mousePress(plot, Qt::LeftButton, {}, plot->positionOf(-14, 54).toPoint());
    QTest::mouseMove(plot, plot->positionOf(9, 45).toPoint());
    QTest::mouseRelease(plot, Qt::LeftButton, {}, plot->positionOf(9, 45).toPoint());
    settle();
    EXPECT_THAT(find<QAbstractItemView>("advice")->model()->index(0, 0).data().toString().toStdString(),
                HasSubstr("ring"));
    click("pickByEye");
    EXPECT_EQ(text("verdict"), "no credit");
    EXPECT_THAT(text("datasetFigure"), testing::EndsWith("lines 5.07"));
}

TEST_F(Window, AutoSplitIsOneStepWithTheFigureThatItPromised) {
    openFrozenExample();
    std::string promised;
    answer([&](QDialog& dialog) {
        QTest::keyClick(find("size", &dialog), Qt::Key_End);
        promised = find<QLabel>("outcome", &dialog)->text().section("RMSE ", 1).toStdString();
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    click("autoSplit");
    EXPECT_GT(document().project().splits.size(), 5);
    EXPECT_THAT(text("datasetFigure"), testing::EndsWith("lines " + promised));
    press(QKeySequence::Undo);
    EXPECT_TRUE(document().project().splits.empty());
}

} // namespace barrierlab
