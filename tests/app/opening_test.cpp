#include "tests/app/command_fixture.h"
#include "tests/app/window_fixture.h"
#include "tests/support/sample_files.h"

#include <QClipboard>
#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QStringEncoder>
#include <QTreeWidget>

namespace barrierlab {

using testing::ElementsAre;
using testing::HasSubstr;

class Opening : public Window {
protected:
    QString file(const QString& name, const QByteArray& bytes) {
        writeFile(folder.filePath(name), bytes);
        return folder.filePath(name);
    }

    void acknowledge() {
        answer([this](QDialog& dialog) {
            said = dynamic_cast<QMessageBox&>(dialog).text().toStdString();
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
    }

    const std::vector<double>& barriers() { return document().analysis().seen().y; }

    std::string said;
};

TEST_F(Opening, AsksForTheSheetAndReloadsTheSameOne) {
    answer([this](QDialog& dialog) {
        auto* sheets = find<QTreeWidget>("sheets", &dialog);
        EXPECT_EQ(sheets->topLevelItem(1)->text(1), "3");
        QTest::keyClick(sheets, Qt::Key_Down);
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    open(file("two.xlsx", twoSheets()));
    EXPECT_THAT(barriers(), ElementsAre(20, 30));
    acknowledge();
    press(Qt::CTRL | Qt::Key_R);
    EXPECT_THAT(said, HasSubstr("not changed"));
}

TEST_F(Opening, AsksForTheEncodingWithAPreview) {
    answer([this](QDialog& dialog) {
        for (int step = 0; step < 3; ++step)
            QTest::keyClick(find("encoding", &dialog), Qt::Key_Down);
        EXPECT_THAT(find<QPlainTextEdit>("decoded", &dialog)->toPlainText().toStdString(), HasSubstr("ΔE"));
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    open(file("greek.csv", withReactions("rxn,\xC4"
                                         "E (eV),Ea (eV)\nRXN,1,2\n")));
    EXPECT_EQ(document().project().roles.energy, "ΔE (eV)");
}

TEST_F(Opening, PastesCellsAsATableOrAfterOne) {
    QGuiApplication::clipboard()->setText(withReactions("rxn\tdE (eV)\tEa (eV)\r\nRXN\t1\t2,5\r\n"));
    press(QKeySequence::Paste);
    EXPECT_THAT(barriers(), ElementsAre(2.5));
    EXPECT_TRUE(document().isModified()); // It is on no disk.
    acknowledge();
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
    EXPECT_THAT(document().project().column("origin file")->cells, ElementsAre("Pasted cells", "Pasted cells #2"));
    press(QKeySequence::Undo);
    EXPECT_THAT(barriers(), ElementsAre(2.5));

    press(Qt::CTRL | Qt::Key_5);
    find("newReactions")->setFocus();
    QTest::keySequence(find("newReactions"), QKeySequence::Paste);
    EXPECT_TRUE(find<QPlainTextEdit>("newReactions")->toPlainText().startsWith("rxn"));
}

TEST_F(Opening, FilesDroppedTogetherAreOneTableAndADamagedOneChangesNothing) {
    const QByteArray table = withReactions("rxn,dE (eV),Ea (eV)\nRXN,1,2\n");
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(file("a.csv", table)), QUrl::fromLocalFile(file("b.csv.gz", gzipped(table)))});
    QDragEnterEvent enter({50, 50}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent drop({50, 50}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &drop);
    settle();
    EXPECT_THAT(barriers(), ElementsAre(2, 2));
    const Project before = document().project();
    file("b.csv.gz", gzipped(table).chopped(9));
    acknowledge();
    press(Qt::CTRL | Qt::Key_R);
    EXPECT_EQ(said, "b.csv.gz: The file is damaged or cut short.");
    EXPECT_TRUE(document().project() == before);
}

TEST_F(CommandLine, NamesTheOptionThatSettlesASheetOrAnEncoding) {
    write("two.xlsx", twoSheets());
    write("old.csv", withReactions("rxn,dE (eV),Ea (eV),T (\xB0"
                                   "C)\nRXN,1,2,25\n"));
    EXPECT_EQ(run({"fit", "two.xlsx"}), 1);
    EXPECT_THAT(err, testing::AllOf(HasSubstr("\"Water\""), HasSubstr("--sheet")));
    EXPECT_EQ(run({"fit", "old.csv"}), 1);
    EXPECT_THAT(err, HasSubstr("--encoding"));
    EXPECT_EQ(json({"fit", "two.xlsx", "--sheet", "Gas", "--append", "two.xlsx", "--sheet", "Water", "--append",
                    "old.csv", "--encoding", "windows-1252", "--save", "p.barrierlab"})["rows_used"],
              4);
    EXPECT_EQ(json({"fit", "p.barrierlab", "--reload", "two.xlsx"})["rows_used"], 4);
    EXPECT_EQ(run({"export", "p.barrierlab", "--what", "dataset", "-o", "old.csv"}), 2);
}

TEST_F(CommandLine, PredictsAnRxnFile) {
    write("known.csv", withReactions("rxn,Ea\nRXN,1\nRXN,2\nRXN,3\nRXN,4\nRXN,5\n"));
    write("new.rxn", rxnV3000());
    ASSERT_EQ(run({"predict", "known.csv", "new.rxn", "--model", "mean", "-o", "out.csv"}), 0) << err;
    EXPECT_THAT(read("out.csv").find("predicted")->numbers, ElementsAre(3));
}

TEST_F(CommandLine, TheExampleFitsTheSameHoweverItIsSaved) {
    const QJsonValue clean = json({"fit", example})["classes"];
    QByteArray semicolons = "Table S1\r\n\r\n";
    for (const Record& record : splitRecords(QString::fromUtf8(readFile(example)), u',')) {
        QStringList cells;
        for (QString cell : record.fields)
            cells << (record.line == 1 ? cell.toUpper() : cell.toDouble() != 0 ? cell.replace(u'.', u',') : cell);
        semicolons += cells.join(u';').toUtf8() + (record.line % 50 == 0 ? "\r\n;;\r\n\r\n" : "\r\n");
    }
    const QByteArray utf16 = QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(
        QString::fromUtf8(semicolons).replace(u';', u'\t'));
    for (const QByteArray& saved : {semicolons, QByteArray("\xEF\xBB\xBF" + semicolons), utf16, gzipped(utf16)}) {
        write("saved.txt", saved);
        EXPECT_EQ(json({"fit", "saved.txt"})["classes"], clean);
    }
}

} // namespace barrierlab
