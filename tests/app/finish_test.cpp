// Languages, the manual, the layout and accessibility.

#include "app/language.h"
#include "app/manual.h"
#include "core/analysis/exports.h"
#include "tests/app/command_fixture.h"
#include "tests/app/window_fixture.h"

#include <QListWidget>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSplitter>
#include <QTextBlock>
#include <QTextBrowser>

namespace barrierlab {
namespace {

using testing::HasSubstr;

TEST(Languages, FollowTheFirstOfTheSystemsThatIsSpoken) {
    EXPECT_EQ(languageFor({"fr-FR", "de-AT", "en"}), "de");
    EXPECT_EQ(languageFor({"zh-Hans-SG"}), "zh_CN");
    EXPECT_EQ(languageFor({"zh-TW"}), "en");
    EXPECT_EQ(languageFor({"C"}), "en");
}

TEST_F(Window, ALanguageFromPreferencesChangesTheWindowAndNoExport) {
    const auto exported = [this](const QString& name) {
        writeExport(Analysis(splitType(exampleProject(), roh, "ring-opened<=4")), Export::Model, folder.filePath(name));
        return readFile(folder.filePath(name));
    };
    const QByteArray english = exported("a.json") + exported("a.csv");
    answer([this](QDialog& dialog) {
        QTest::keyClicks(find("language", &dialog), "De");
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    press(Qt::CTRL | Qt::Key_Comma);
    for (const char* file : {"&Datei", "文件(&F)"}) {
        speakChosenLanguage();
        EXPECT_EQ(MainWindow().menuBar()->actions()[0]->text(), file);
        EXPECT_EQ(exported("b.json") + exported("b.csv"), english);
        chooseLanguage("zh_CN");
    }
    chooseLanguage("en");
    speakChosenLanguage();
}

TEST_F(CommandLine, HelpFollowsTheLanguageAndResultsDoNot) {
    ASSERT_EQ(run({"fit", "--help"}), 0);
    EXPECT_THAT(out, HasSubstr("Beispiel"));
    const QJsonValue german = json({"fit", example, "--split", "ring-opened<=4"});
    environment = {"LC_ALL=C.UTF-8"};
    EXPECT_EQ(json({"fit", example, "--split", "ring-opened<=4"}), german);
}

TEST_F(Window, EveryLinkOfTheManualLeadsToItsHeading) {
    press(QKeySequence::HelpContents);
    auto* manual = window.findChild<Manual*>();
    ASSERT_TRUE(manual);
    const auto* page = find<QTextBrowser>("manualText");
    EXPECT_EQ(find<QListWidget>("manualContents")->count(), QDir(":/docs").entryList({"*.md"}).size());
    static const QRegularExpression link(R"(\]\(([^):]+)\))");
    for (const QString& name : QDir(":/docs").entryList({"*.md"}))
        for (const QRegularExpressionMatch& match : link.globalMatch(QString::fromUtf8(readFile(":/docs/" + name)))) {
            const QUrl target = QUrl(name).resolved(match.captured(1));
            EXPECT_TRUE(QFile::exists(":/docs/" + target.path())) << target.toString().toStdString();
            if (target.hasFragment()) {
                manual->showPage(target);
                EXPECT_GT(page->textCursor().blockFormat().headingLevel(), 1) << target.toString().toStdString();
            }
        }
    type(find("manualSearch"), "Mulliken");
    EXPECT_EQ(page->source().fileName(), "compute.md");
}

TEST_F(Window, TheLayoutIsRememberedAndCanBeReset) {
    auto* columns = find<QSplitter>("columns");
    const int usual = columns->sizes()[0];
    QTest::mousePress(columns->handle(1), Qt::LeftButton);
    QTest::mouseMove(columns->handle(1), columns->handle(1)->rect().center() + QPoint(60, 0));
    QTest::mouseRelease(columns->handle(1), Qt::LeftButton);
    window.close();
    MainWindow next;
    next.resize(window.size());
    next.show();
    EXPECT_NEAR(find<QSplitter>("columns", &next)->sizes()[0], usual + 60, 2);
    next.findChild<QAction*>("resetLayout")->trigger();
    next.resize(window.size());
    settle();
    EXPECT_NEAR(find<QSplitter>("columns", &next)->sizes()[0], usual, 2);
}

TEST_F(Window, EveryControlThatTakesTheFocusHasAName) {
    open(examplePath);
    QSet<QString> nameless;
    for (int view = 0; view < find<QTabWidget>("views")->count(); ++view)
        press(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + view));
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const QWidget* parent = widget->parentWidget();
        const bool isPart = parent->inherits("QComboBox") || parent->inherits("QAbstractSpinBox") ||
                            widget->window() != &window || widget->inherits("QTabWidget") ||
                            widget->inherits("QTabBar");
        if ((widget->focusPolicy() & Qt::TabFocus) && !isPart && !widget->inherits("QAbstractButton") &&
            widget->accessibleName().isEmpty())
            nameless << widget->metaObject()->className() + (u' ' + widget->objectName());
    }
    EXPECT_EQ(QStringList(nameless.values()).join(", ").toStdString(), "");
}

} // namespace
} // namespace barrierlab
