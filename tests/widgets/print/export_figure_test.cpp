#include "core/analysis/changes.h"
#include "core/analysis/forms.h"
#include "core/figure/labels.h"
#include "core/figure/plot_kinds.h"
#include "tests/support/projects.h"
#include "widgets/plot/paint_text.h"
#include "widgets/print/export_figure.h"
#include "widgets/print/paint_page.h"

#include <QImageReader>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <csignal>
#include <gmock/gmock.h>
#include <random>
#include <sys/resource.h>

namespace barrierlab {
namespace {

using testing::Contains, testing::HasSubstr, testing::IsSupersetOf;

class FigureExport : public testing::Test {
protected:
    static ClassId roh() {
        const Classes classes(exampleProject());
        return (*std::ranges::find(classes.roots(), QString("elimination of ROH"), &ReactionClass::label))->id;
    }

    static Analysis split() {
        return logged(Analysis(exampleProject()), withSplit(exampleProject(), roh(), {.cuts = {4}}), "Split");
    }

    int rowOf(std::size_t index) const { return analysis.shown().find(roh())->rows[index]; }

    QString exported(const QString& name) {
        exportFigure(analysis, spec, folder.filePath(name));
        return folder.filePath(name);
    }

    std::vector<std::string> svgTexts() {
        QXmlStreamReader xml(readFile(exported("texts.svg")));
        std::vector<std::string> texts;
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                texts.push_back(xml.readElementText().toStdString());
        EXPECT_FALSE(xml.hasError());
        return texts;
    }

    QTemporaryDir folder;
    Analysis analysis = split();
    FigureSpec spec{.plots = {{.subject = roh()}}};
};

/// Whether anything is painted outside the page, when there is room for it all around.
bool spills(const Page& page, const PageLayout& layout) {
    constexpr int around = 60;
    QImage image(layout.size.toSize() + QSize(2 * around, 2 * around), QImage::Format_RGB32);
    image.fill(Qt::white);
    const QImage blank = image;
    QPainter painter(&image);
    painter.translate(around, around);
    paintPage(painter, page, layout);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(QRect({}, layout.size.toSize()), Qt::white);
    painter.end();
    return image != blank;
}

/// The first words that are cut short, or that lie on other words or on a drawing.
std::string collision(const PageLayout& layout) {
    Block all;
    for (const PlacedPlot& plot : layout.plots) {
        all.add(plot.frame, {});
        all.add(plot.notes.block, {});
    }
    for (const Block::Words& one : all.words) {
        const QRectF inner = one.box.adjusted(1.5, 1.5, -1.5, -1.5);
        const auto meets = [&](const auto& other) { return other.box.intersects(inner); };
        if (std::ranges::count_if(all.words, meets) > 1 || std::ranges::any_of(all.drawings, meets) ||
            textWidth(one.text, Theme::inPrint().font) > (one.upright ? one.box.height() : one.box.width()) + 0.5)
            return one.text.plain().toStdString();
    }
    return {};
}

TEST_F(FigureExport, EveryKindStaysOnEveryPaperWithItsWordsApart) {
    for (const PlotKind& kind : plotKinds())
        for (const PaperPreset& preset : paperPresets()) {
            const bool ofModels = kind.key == u"parity" || kind.key == u"errors";
            spec = {.plots = {{.kind = kind.key,
                               .subject = roh(),
                               .variant = ofModels ? "lines" : "",
                               .count = 2,
                               .pins = {{rowOf(3), std::nullopt}}}},
                    .paper = preset.paper,
                    .folds = "2"};
            const Page page = compose(analysis, spec);
            const PageLayout layout = layOutPage(page);
            SCOPED_TRACE((kind.key + " on " + preset.key).toStdString());
            EXPECT_FALSE(spills(page, layout));
            EXPECT_EQ(collision(layout), "");
            EXPECT_FALSE(page.caption.isEmpty());
        }
}

TEST_F(FigureExport, LegendsAndPinsCoverNoPointAndNotEachOther) {
    std::mt19937 random(3);
    for (const ReactionClass* root : analysis.shown().roots()) {
        spec.plots = {{.subject = root->id}};
        for (int pin = 0; pin < 3; ++pin)
            spec.plots[0].pins[root->rows[random() % root->rows.size()]];
        const Page page = compose(analysis, spec);
        const PageLayout layout = layOutPage(page);
        const PlacedPlot& plot = layout.plots[0];
        ASSERT_EQ(plot.notes.placed.size(), 1 + spec.plots[0].pins.size());
        EXPECT_FALSE(spills(page, layout));
        for (const Annotation& note : plot.notes.placed) {
            EXPECT_EQ(std::ranges::count_if(plot.notes.placed,
                                            [&](const Annotation& other) { return other.box.intersects(note.box); }),
                      1);
            for (const int row : root->rows)
                EXPECT_FALSE(
                    note.box.contains(plot.projection().position(analysis.seen().x[row], analysis.seen().y[row])));
        }
    }
}

TEST_F(FigureExport, WhatIsDraggedOffThePageStopsAtItsEdge) {
    spec.plots[0].legends[0] = {5, -5};
    spec.plots[0].pins[rowOf(0)] = Place{-3, 9};
    const Page page = compose(analysis, spec);
    EXPECT_FALSE(spills(page, layOutPage(page)));
}

TEST_F(FigureExport, SvgHasItsSizeAndItsTextAsText) {
    spec.paper.height = 70;
    spec.plots[0].title = "<b>x</b> & =1+1";
    QXmlStreamReader xml(readFile(exported("plot.svg")));
    ASSERT_TRUE(xml.readNextStartElement());
    EXPECT_EQ(xml.attributes().value("width").toString(), "84.7mm");
    EXPECT_EQ(xml.attributes().value("height").toString(), "70mm");
    const double unitsWide = xml.attributes().value("viewBox").split(u' ')[2].toDouble();
    EXPECT_NEAR(printFontUnits * 84.7 / unitsWide * 72 / 25.4, 7, 1e-3); // Points.
    const auto texts = svgTexts();
    EXPECT_THAT(texts, IsSupersetOf({"<b>x</b> & =1+1", "Barrier (kcal mol", "−1", "R", "O", "H"}));
    EXPECT_THAT(texts, Contains(HasSubstr("RMSE = 3.02")));
    const QByteArray svg = readFile(folder.filePath("plot.svg"));
    EXPECT_TRUE(svg.contains("font-family=\"Arial, Helvetica"));
    EXPECT_FALSE(svg.contains("<image"));
    EXPECT_FALSE(svg.contains(" d=\"\"")); // An empty clip would hide what is in it.
}

TEST_F(FigureExport, PdfHasItsExactSizeFontsAndNoImages) {
    spec.paper = {.width = 83, .height = 70.5};
    const QByteArray pdf = readFile(exported("plot.PDF"));
    const auto box = QRegularExpression(R"(/MediaBox \[0 0 (\S+) ([\d.]+))").match(QString::fromLatin1(pdf));
    EXPECT_NEAR(box.captured(1).toDouble() * 25.4 / 72, 83, 1e-4);
    EXPECT_NEAR(box.captured(2).toDouble() * 25.4 / 72, 70.5, 1e-4);
    EXPECT_TRUE(pdf.contains("/ToUnicode") && pdf.contains("LiberationSans"));
    EXPECT_FALSE(pdf.contains("/Subtype /Image"));
    const auto table = QRegularExpression(R"(startxref\s+(\d+))").match(QString::fromLatin1(pdf)).captured(1).toInt();
    EXPECT_EQ(pdf.mid(table, 4), "xref");
}

TEST_F(FigureExport, ImagesRecordTheirResolution) {
    spec.paper.dotsPerInch = 300;
    for (const char* format : {"png", "tiff"}) {
        QImageReader reader(exported(QString("plot.") + format));
        EXPECT_EQ(reader.format(), format);
        const QImage image = reader.read();
        EXPECT_EQ(image.width(), 1000);
        EXPECT_EQ(image.dotsPerMeterX(), 11811);
    }
}

TEST_F(FigureExport, OnlyDensePointsBecomeAnImage) {
    Page page = compose(analysis, spec);
    page.paper.dotsPerInch = 100;
    page.plots[0].figure.points[0].points.resize(mostVectorPoints, {0, 50});
    const QByteArray svg = encodePage(page, layOutPage(page), "svg");
    EXPECT_EQ(svg.count("<image"), 1);
    EXPECT_TRUE(svg.contains("Barrier (kcal mol") && svg.contains("<polyline"));
}

TEST_F(FigureExport, TheDataAreThoseOfTheTable) {
    spec.withData = true;
    exported("plot.pdf");
    const Table data = parseTable(readFile(folder.filePath("plot-data.csv")));
    const Project& project = analysis.project();
    std::size_t points = 0;
    for (int at = 0; at < data.rowCount(); ++at)
        if (data.find("element")->cells[at] == u"point") {
            const auto& ids = project.column(project.roles.id)->cells;
            const auto row = std::ranges::find(ids, data.find("id")->cells[at]) - ids.begin();
            EXPECT_EQ(data.find("y")->numbers[at], project.column(project.roles.barrier)->numbers.at(row));
            ++points;
        }
    EXPECT_EQ(points, analysis.shown().find(roh())->rows.size());
    EXPECT_TRUE(readFile(folder.filePath("plot-caption.txt")).contains("from 3.02 to 2.38"));
}

TEST_F(FigureExport, ACaptionGivesTheErrorWithTheExcluded) {
    analysis = Analysis(withExclusions(analysis.project(), std::array{rowOf(0), rowOf(1)}, {}));
    EXPECT_THAT(compose(analysis, spec).caption.toStdString(), HasSubstr("(n = 2); with them the RMSE is 2.38"));
}

TEST_F(FigureExport, AnotherFormQuotesItsOwnErrorWithTheExcluded) {
    const double whole = compareForms(analysis.shown(), *analysis.shown().find(roh())).of(Form::Marcus).rmse;
    analysis = Analysis(withExclusions(analysis.project(), std::array{rowOf(0), rowOf(1)}, {}));
    spec.plots[0].variant = "marcus";
    EXPECT_THAT(compose(analysis, spec).caption.toStdString(),
                HasSubstr("with them the RMSE is " + analysis.seen().shown(whole).toStdString()));
}

TEST_F(FigureExport, EachCaptionCountsWhatIsCroppedOrCorrected) {
    const Project& project = analysis.project();
    analysis = Analysis(withCorrection(project, rowOf(0), project.roles.barrier, 45, {}));
    spec.plots[0].x.low = 0;
    spec.plots.push_back(spec.plots[0]);
    const auto cropped =
        std::ranges::count_if(analysis.shown().find(roh())->rows, [&](int row) { return analysis.seen().x[row] < 0; });
    const QString caption = compose(analysis, spec).caption;
    EXPECT_EQ(caption.count(QString("count in all figures: %1.").arg(cropped)), 2);
    EXPECT_EQ(caption.count("corrected by hand: 1."), 2);
    EXPECT_EQ(caption.count("Solid lines"), 1);
}

TEST_F(FigureExport, ThePartsOfAGrownSplitPoolToItsHonestError) {
    Project project = analysis.project();
    project.optimism[roh()] = 1.5;
    const Classes classes(project);
    Score pooled;
    for (const ReactionClass& part : classes.find(roh())->parts)
        pooled += classes.quotedScore(part);
    EXPECT_NEAR(pooled.rmse(), 2.38 * std::sqrt(1.5), 0.01);
}

TEST_F(FigureExport, NudgingALegendMovesNothingElse) {
    for (const bool underAxes : {false, true}) {
        spec.plots = {{.subject = roh(), .y = {.high = underAxes ? std::optional(57.0) : std::nullopt}}};
        const Page page = compose(analysis, spec);
        const PageLayout before = layOutPage(page);
        const QRectF box = before.plots[0].notes.placed[0].box, area = before.plots[0].projection().area;
        ASSERT_EQ(box.top() > area.bottom(), underAxes);
        spec.plots[0].legends[0] = {(box.left() + 4 - area.left()) / area.width(),
                                    (box.top() - area.top()) / area.height()};
        const Page nudged = compose(analysis, spec);
        const PageLayout after = layOutPage(nudged);
        EXPECT_NEAR(after.millimetres.height(), before.millimetres.height(), 0.3);
        EXPECT_EQ(after.plots[0].projection(), before.plots[0].projection());
    }
}

TEST_F(FigureExport, ATitleLapsesWhenItsClassHoldsOtherReactions) {
    spec.plots[0] = {.subject = analysis.shown().find(roh())->parts[0].id, .title = "Oxetanes"};
    spec = tiedToAxes(spec, compose(analysis, spec));
    EXPECT_EQ(compose(analysis, spec).plots[0].figure.title.plain(), "Oxetanes");
    const Analysis moved(withSplit(analysis.project(), roh(), {.cuts = {5}}));
    EXPECT_TRUE(compose(moved, spec).plots[0].figure.title.plain().endsWith("at most 5 atoms"));
}

TEST_F(FigureExport, AnEditedAxisLapsesWhenItsUnitChanges) {
    spec.plots[0].y = {.title = "Ea in kcal", .low = 0, .high = 100};
    spec = tiedToAxes(spec, compose(analysis, spec));
    EXPECT_EQ(compose(analysis, spec).plots[0].figure.y.range, (Range{0, 100}));
    Project project = analysis.project();
    project.displayUnit = EnergyUnit::KilojoulePerMol;
    const Axis y = compose(Analysis(project), spec).plots[0].figure.y;
    EXPECT_EQ(y.title.plain(), "Barrier (kJ mol⁻¹)");
    EXPECT_FALSE(y.range);
}

TEST_F(FigureExport, FailuresAreErrorsAndKeepTheOldFile) {
    EXPECT_THROW(exported("plot.doc"), Error);
    EXPECT_THROW(exported("absent/plot.svg"), Error);
    writeFile(folder.filePath("plot.png"), "old");
    for (const Paper& paper : {Paper{.dotsPerInch = 0}, Paper{.height = 10}, Paper{1000, 1000, 7, 0, 2400}}) {
        spec.paper = paper;
        EXPECT_THROW(exported("plot.png"), Error);
    }
    spec.paper = {};
    rlimit before{}, full{}; // A limit on the size of files stands in for a full disk.
    getrlimit(RLIMIT_FSIZE, &before);
    full = {1000, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    EXPECT_THROW(exported("plot.png"), Error);
    setrlimit(RLIMIT_FSIZE, &before);
    EXPECT_EQ(readFile(folder.filePath("plot.png")), "old");
}

TEST(Symbols, AreSetWithoutChangingWhatIsRead) {
    const Typeset set = withSymbols("ΔG‡ of Each Ea (mol⁻¹), a_b <i>");
    EXPECT_EQ(set.plain(), "ΔG‡ of Each Ea (mol⁻¹), a_b <i>");
    EXPECT_EQ(set, QString("Δ") + italic("G") + superscript("‡") + QString(" of Each ") + italic("E") + subscript("a") +
                       QString(" (mol") + superscript("−1") + QString("), a_b <i>"));
}

} // namespace
} // namespace barrierlab
