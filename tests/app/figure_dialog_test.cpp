#include "core/project/open.h"
#include "tests/app/window_fixture.h"
#include "widgets/figures/figure_dialog.h"

#include <QClipboard>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QToolButton>

namespace barrierlab {
namespace {

using testing::HasSubstr;

class FigureWindow : public Window {
protected:
    FigureWindow() {
        openFrozenExample();
        const Analysis& analysis = document().analysis();
        dialog = new FigureDialog(analysis, newFigure(analysis, {{.subject = document().currentId()}}), folder.path(),
                                  &window);
        dialog->show();
        preview = find<PagePreview>("preview");
        drawn();
    }

    const Proof& drawn() {
        EXPECT_TRUE(QTest::qWaitFor([&] { return !dialog->busy(); }, 60000));
        return preview->proof() ? *preview->proof() : throw Error(find<QLabel>("figureMessage")->text());
    }

    QPoint onScreen(QPointF place) const { return preview->fromLayout(place).toPoint(); }

    FigureDialog* dialog;
    PagePreview* preview;
};

TEST_F(FigureWindow, ThePreviewHasTheTrueSizeOfThePreset) {
    const double perMillimetre = dialog->screen()->physicalDotsPerInch() / 25.4;
    EXPECT_NEAR(preview->width(), 84.7 * perMillimetre, 1);
    choose("preset", "Nature, two");
    drawn();
    EXPECT_NEAR(preview->width(), 183 * perMillimetre, 1);
    type(find("paperWidth"), "120");
    EXPECT_EQ(drawn().layout.millimetres.width(), 120);
    EXPECT_EQ(find<QComboBox>("preset")->currentText(), "Custom");
}

TEST_F(FigureWindow, APointIsPinnedAndItsDrawingDraggedAndPutBack) {
    const Point point = drawn().page.plots[0].figure.points[0].points[0];
    QTest::mouseClick(preview, Qt::LeftButton, {}, onScreen(drawn().layout.plots[0].projection().position(point)));
    const auto pin = [&] {
        const auto& placed = drawn().layout.plots[0].notes.placed;
        return std::ranges::find_if(placed, [](const Annotation& note) { return note.pin != nullptr; })->box.center();
    };
    ASSERT_EQ(drawn().layout.plots[0].notes.placed.size(), 2);
    const QPoint own = onScreen(pin());
    QTest::mousePress(preview, Qt::LeftButton, {}, own);
    QTest::mouseMove(preview, own + QPoint(0, 30));
    QTest::mouseRelease(preview, Qt::LeftButton, {}, own + QPoint(0, 30));
    drawn();
    EXPECT_TRUE(dialog->figure().plots[0].pins.begin()->second);
    EXPECT_NE(onScreen(pin()), own);
    QTest::mouseDClick(preview, Qt::LeftButton, {}, onScreen(pin()));
    drawn();
    EXPECT_EQ(onScreen(pin()), own);
}

TEST_F(FigureWindow, TitlesAndRangesAreEditedAndAnImpossibleOneIsExplained) {
    EXPECT_EQ(find<QLineEdit>("yTitle")->text(), "Barrier (kcal mol⁻¹)");
    type(find("yTitle"), "Height");
    type(find("yHigh"), "99,5");
    EXPECT_EQ(drawn().page.plots[0].figure.y.title.plain(), "Height");
    EXPECT_EQ(drawn().layout.plots[0].projection().view.y.high, 99.5);
    type(find("yLow"), "200");
    EXPECT_THROW(drawn(), Error);
    EXPECT_THAT(text("figureMessage"), HasSubstr("cannot run from 200 to 99.5"));
    EXPECT_FALSE(find("exportFigure")->isEnabled());
}

TEST_F(FigureWindow, PlotsAreComposedWithLettersAndCopied) {
    QMenu* kinds = find<QToolButton>("addPlot")->menu();
    kinds->popup({});
    QTest::mouseClick(kinds, Qt::LeftButton, {}, kinds->actionGeometry(kinds->actions()[2]).center());
    ASSERT_EQ(drawn().page.plots.size(), 2);
    EXPECT_EQ(drawn().page.plots[1].letter, "(b)");
    click("earlierPlot");
    EXPECT_TRUE(drawn().page.caption.startsWith("(a) Residuals"));
    click("copyFigure");
    drawn();
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    EXPECT_EQ(copied->imageData().value<QImage>().width(), 2001); // 84.7 mm at 600 dpi.
    EXPECT_TRUE(copied->data("image/svg+xml").contains("Held-out residual"));
}

TEST_F(FigureWindow, EditsAreNotLostToEscape) {
    type(find("figureTitle"), "Mine");
    answer([](QDialog& box) {
        QTest::mouseClick(dynamic_cast<QMessageBox&>(box).button(QMessageBox::Save), Qt::LeftButton);
    });
    QTest::keyClick(dialog, Qt::Key_Escape);
    EXPECT_EQ(dialog->result(), QDialog::Accepted);
    EXPECT_EQ(dialog->figure().plots[0].title, "Mine");
}

TEST_F(Window, TheReportIsExportedInTheBackground) {
    openFrozenExample();
    answerWithText(folder.filePath("si"));
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    EXPECT_TRUE(readFile(folder.filePath("si.html")).contains("RMSE GPR"));
}

} // namespace
} // namespace barrierlab
