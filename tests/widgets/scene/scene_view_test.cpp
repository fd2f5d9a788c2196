#include "core/base/error.h"
#include "core/base/missing.h"
#include "widgets/scene/cloud_view.h"

#include <QApplication>
#include <QLineF>
#include <QMenu>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>
#include <gmock/gmock.h>

namespace barrierlab {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

void drag(QWidget& view, const QList<QPoint>& path, Qt::MouseButton button = Qt::LeftButton,
          Qt::KeyboardModifiers keys = {}) {
    QTest::mousePress(&view, button, keys, path.front());
    for (const QPoint& position : path)
        QTest::mouseMove(&view, position);
    QTest::mouseRelease(&view, button, keys, path.back());
}

void wheel(QWidget& view, QPointF position, int notches) {
    QWheelEvent event(position, view.mapToGlobal(position), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&view, &event);
}

double distance(QPointF a, QPointF b) {
    return QLineF(a, b).length();
}

bool mostly(int channel, const QColor& colour) {
    return 2 * channel > colour.red() + colour.green() + colour.blue() + 60;
}

class Scene3d : public testing::Test {
protected:
    Scene3d() {
        view.setScene({.balls = {{back, 0.3F, Qt::blue}, {front, 0.3F, Qt::blue}, {red, 0.3F, Qt::red}},
                       .sticks = {{front, red, 0.1F, Qt::green}}});
        view.resize(500, 400);
        view.show();
    }
    QPoint at(QVector3D point) const { return view.positionOf(point).toPoint(); }

    const QVector3D back{0, 0, -1}, front{0, 0, 1}, red{2, 1, 0};
    SceneView view;
};

TEST_F(Scene3d, ClicksAndHoversFindTheFrontBall) {
    const QSignalSpy clicks(&view, &SceneView::ballClicked), hovers(&view, &SceneView::ballHovered);
    EXPECT_EQ(view.ballAt(at(back)), 1);
    EXPECT_EQ(view.ballAt({2, 2}), -1);
    QTest::mouseMove(view.windowHandle(), at(red));
    EXPECT_EQ(hovers.value(hovers.size() - 1).value(0), 2);
    QTest::mouseClick(&view, Qt::LeftButton, {}, at(red));
    for (int i = 0; i < 18; ++i)
        QTest::keyClick(&view, Qt::Key_Right);
    QTest::mouseClick(&view, Qt::LeftButton, {}, at(back));
    ASSERT_EQ(clicks.size(), 2);
    EXPECT_EQ(clicks[0][0], 2);
    EXPECT_EQ(clicks[1][0], 0);
}

TEST_F(Scene3d, TurnsPansAndZoomsUntilReset) {
    const QPoint home = at(red);
    drag(view, {{100, 100}, {130, 120}}, Qt::MiddleButton);
    EXPECT_LT(distance(at(red), home + QPoint(30, 20)), 1.5);
    const QPointF cursor = view.positionOf(red);
    const double before = distance(view.positionOf(front), cursor);
    wheel(view, cursor, 2);
    EXPECT_LT(distance(view.positionOf(red), cursor), 0.1);
    EXPECT_NEAR(distance(view.positionOf(front), cursor), before / 0.64, 0.1);
    drag(view, {{100, 100}, {160, 100}});
    EXPECT_GT(at(front).x(), at(back).x() + 50);
    const QPoint moved = at(red);
    view.setScene(view.scene(), true);
    EXPECT_EQ(at(red), moved);
    QTest::keyClick(&view, Qt::Key_Home);
    EXPECT_EQ(at(red), home);
}

TEST_F(Scene3d, SaysWhyItCannotDraw) {
    if (view.problem().isEmpty())
        GTEST_SKIP() << "There is OpenGL.";
    EXPECT_THAT(view.problem().toStdString(), testing::HasSubstr("needs OpenGL"));
    const QImage shown = view.grab().toImage();
    QImage blank = shown;
    blank.fill(view.palette().color(QPalette::Base));
    EXPECT_NE(shown, blank);
    EXPECT_THROW(view.image({100, 100}), Error);
}

TEST_F(Scene3d, DrawsThingsWhereItSaysTheyAre) {
    if (view.problem().contains("OpenGL 3.2"))
        GTEST_SKIP() << view.problem().toStdString();
    drag(view, {{100, 100}, {140, 130}});
    drag(view, {{100, 100}, {80, 130}}, Qt::RightButton);
    view.setPalette(QPalette(Qt::black));
    const QImage printed = view.image(3 * view.size());
    EXPECT_EQ(printed.pixelColor(0, 0), QColor(Qt::white));
    for (const QImage& image : {view.grab().toImage(), printed}) {
        const double ratio = 1.0 * image.width() / view.width();
        const QColor ball = image.pixelColor(at(red) * ratio), stick = image.pixelColor(at((front + red) / 2) * ratio);
        EXPECT_TRUE(mostly(ball.red(), ball)) << ball.name().toStdString();
        EXPECT_TRUE(mostly(stick.green(), stick)) << stick.name().toStdString();
    }
}

TEST_F(Scene3d, ExportsAt600Dpi) {
    const QTemporaryDir folder;
    EXPECT_THROW(view.exportImage(folder.filePath("view.pdf")), Error);
    if (view.problem().contains("OpenGL 3.2"))
        GTEST_SKIP() << view.problem().toStdString();
    for (const char* name : {"view.png", "view.TIF"}) {
        view.exportImage(folder.filePath(name));
        const QImage image(folder.filePath(name));
        EXPECT_EQ(image.size(), QSize(2500, 2000));
        EXPECT_NEAR(image.dotsPerMeterX() * 0.0254, 600, 0.5);
    }
}

class Cloud3d : public testing::Test {
protected:
    Cloud3d() {
        view.setCloud({{{{missing, 0, 0}, 99}, {{0, 0, 0}, 30}, {{4, 0, 0}, 20}, {{0, 4, 4}, 10}}});
        view.resize(500, 400);
        view.show();
        QObject::connect(&view, &CloudView::selectionChanged, [this](const auto& rows) { emitted = rows; });
    }
    QPoint at(int row) const { return view.positionOfRow(row)->toPoint(); }

    std::vector<int> emitted;
    CloudView view;
};

TEST_F(Cloud3d, ClicksSelectAddAndToggle) {
    const QSignalSpy hovers(&view, &CloudView::hovered);
    QTest::mouseMove(view.windowHandle(), at(20));
    EXPECT_EQ(hovers.value(hovers.size() - 1).value(0), 20);
    QTest::mouseClick(&view, Qt::LeftButton, {}, at(30));
    QTest::mouseClick(&view, Qt::LeftButton, Qt::ShiftModifier, at(10));
    EXPECT_THAT(emitted, ElementsAre(10, 30));
    QTest::mouseClick(&view, Qt::LeftButton, Qt::ControlModifier, at(30));
    EXPECT_THAT(emitted, ElementsAre(10));
    QTest::keyClick(&view, Qt::Key_A, Qt::ControlModifier);
    EXPECT_THAT(emitted, ElementsAre(10, 20, 30));
    QTest::keyClick(&view, Qt::Key_Escape);
    EXPECT_THAT(emitted, IsEmpty());
}

TEST_F(Cloud3d, BoxAndLassoSelectWhatTheyEnclose) {
    view.setSelection({10});
    drag(view, {at(20) - QPoint(15, 15), at(20) + QPoint(15, 15)}, Qt::LeftButton, Qt::ShiftModifier);
    EXPECT_THAT(emitted, ElementsAre(10, 20));
    view.setLasso(true);
    drag(view, {at(30) + QPoint(-20, 10), at(30) + QPoint(20, 10), at(30) + QPoint(0, -20)});
    EXPECT_THAT(emitted, ElementsAre(30));
}

TEST_F(Cloud3d, ADoubleClickResetsAndKeepsTheSelection) {
    const QPoint home = at(10);
    view.setSelection({20});
    drag(view, {{100, 100}, {160, 140}});
    EXPECT_NE(at(10), home);
    QTest::mouseDClick(view.windowHandle(), Qt::LeftButton, {}, {5, 5});
    EXPECT_EQ(at(10), home);
    EXPECT_THAT(view.selection(), ElementsAre(20));
}

TEST_F(Cloud3d, ShowsOnePointOrNone) {
    EXPECT_FALSE(view.positionOfRow(99));
    view.setCloud({{{{1e300, 5, 5}, 7}}});
    EXPECT_LT(distance(at(7), {250, 200}), 20);
    view.setCloud({});
    EXPECT_FALSE(view.grab().isNull());
    QTest::mouseClick(&view, Qt::RightButton);
    EXPECT_FALSE(view.findChild<QMenu*>()->actions().back()->isEnabled());
}

} // namespace
} // namespace barrierlab
