#include "core/project/open.h"
#include "tests/app/command_fixture.h"
#include "tests/app/window_fixture.h"
#include "widgets/controls/sheet_view.h"
#include "widgets/plot/plot_view.h"
#include "widgets/scene/cloud_view.h"

#include <QTabBar>

namespace barrierlab {
namespace {

using testing::HasSubstr;

class StudyWindow : public Window {
protected:
    StudyWindow() { open(fixture("example.csv")); }

    void showTab(const char* tabs, const QString& title) {
        QTabBar* bar = find<QTabWidget>(tabs)->tabBar();
        for (int tab = 0; tab < bar->count(); ++tab)
            if (bar->tabText(tab) == title)
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
        settle();
    }

    void clickIn(QWidget* panel, const char* name) {
        QWidget* control = find(name, panel);
        QTest::mouseClick(control, Qt::LeftButton, {}, {8, control->height() / 2});
        settle();
    }
};

TEST_F(StudyWindow, TheMapSharesTheSelectionInTwoDimensionsAndInThree) {
    showTab("views", "Map");
    auto* plot = find<PlotView>("map-1");
    QTest::mouseClick(plot, Qt::LeftButton, {}, plot->positionOfRow(7).value_or(QPointF()).toPoint());
    ASSERT_EQ(document().selection().size(), 1);
    EXPECT_LT(QLineF(plot->positionOfRow(document().selection()[0]).value_or(QPointF()),
                     plot->positionOfRow(7).value_or(QPointF()))
                  .length(),
              2);
    choose("setting-colour-by", "Residual");
    EXPECT_THAT(plot->figure().title.plain().toStdString(), HasSubstr("residual"));
    clickIn(find("map"), "setting-3d");
    EXPECT_FALSE(plot->isVisible());
    EXPECT_EQ(find<CloudView>("cloud", find("map"))->selection(), document().selection());
}

TEST_F(StudyWindow, AFragmentSelectsItsReactionsAndTheResultFollowsEdits) {
    showTab("views", "Compare");
    showTab("comparisons", "Importance");
    QWidget* panel = find("importance");
    auto* table = static_cast<SheetView*>(find<QTableView>("findings", panel));
    const auto& pictures = table->sheetModel().pictures;
    const int drawn = static_cast<int>(std::ranges::find(pictures, false, &QImage::isNull) - pictures.begin());
    ASSERT_LT(drawn, pictures.size());
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                      table->visualRect(table->model()->index(drawn, 1)).center());
    const std::size_t holders = document().selection().size();
    EXPECT_THAT(holders, testing::AllOf(testing::Gt(0), testing::Lt(392)));

    clickIn(panel, "reportStudy");
    EXPECT_EQ(document().project().figures.at(0).plots.at(0).kind, "importance");
    document().edit({}, withExclusions(document().project(), document().selection(), {}));
    settle();
    showTab("comparisons", "Ranking");
    showTab("views", "Class");
    EXPECT_LE(window.minimumSizeHint().width(), 1366);
    EXPECT_THAT(find<QLabel>("studyNotes", panel)->toolTip().toStdString(), HasSubstr(std::to_string(holders)));
}

TEST_F(CommandLine, AnalyseAgreesWithCompareAndGoesIntoTheReport) {
    const QStringList options{example, "--models", "knn", "--features", "morgan2+one-hot", "--folds", "3"};
    const double mae = json(QStringList{"compare"} + options)["models"][1]["mae"].toDouble();
    const QJsonValue ranking = json(QStringList{"analyse", "--kind", "ranking", "--save", "a.barrierlab"} + options);
    EXPECT_EQ(ranking["models"][0]["mae"].toDouble(-1), mae);
    ASSERT_EQ(run({"report", "a.barrierlab", "--models", "lines", "-o", "r.html"}), 0) << err;
    EXPECT_THAT(readFile(folder.filePath("r.html")).toStdString(), HasSubstr("corrected for its choice"));
    EXPECT_EQ(run({"figure", example, "--kind", "map", "--3d", "--colour-by", "family", "-o", "m.svg"}), 0) << err;
}

TEST_F(CommandLine, AnalyseNamesWhatItCannotTake) {
    EXPECT_EQ(run({"analyse", example, "--kind", "map", "--clip"}), 2);
    EXPECT_THAT(err, HasSubstr("--clip does not apply"));
    EXPECT_EQ(run({"analyse", example, "--kind", "ranking", "--features", "morgan9"}), 2);
    EXPECT_THAT(err, HasSubstr("morgan6"));
    EXPECT_EQ(run({"analyse", example, "--kind", "map", "--colour-by", "nothing"}), 1);
}

TEST_F(CommandLine, AStarNamesEveryColumnOfAnEmbedding) {
    write("e.csv", "barrier,bert_0,bert_1,other\n1,0,5,1\n2,1,3,0\n4,3,4,7\n");
    ASSERT_EQ(run({"fit", "e.csv", "--descriptors", "BERT_*", "--save", "e.barrierlab"}), 0) << err;
    EXPECT_EQ(std::get<Project>(readSource(folder.filePath("e.barrierlab"))).roles.descriptors,
              QStringList({"bert_0", "bert_1"}));
}

} // namespace
} // namespace barrierlab
