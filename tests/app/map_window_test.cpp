#include "tests/app/window_fixture.h"
#include "widgets/molecule/atom_picker.h"
#include "widgets/panels/map_dialog.h"

#include <QListWidget>
#include <QPushButton>

namespace barrierlab {
namespace {

using testing::HasSubstr;

class MapWindow : public Window {
protected:
    MapWindow() { document().open(Analysis(projectFrom("reaction,barrier\nC=CO.O>>CC=O.O,30\nC=CO>>CC=O,60\n")), {}); }

    static void await(QDialog& dialog) {
        EXPECT_TRUE(QTest::qWaitFor([&] { return !dynamic_cast<MapDialog&>(dialog).busy(); }, 60000));
    }

    void clickIn(QDialog& dialog, QWidget* widget, QPoint place = {}) {
        QTest::mouseClick(widget, Qt::LeftButton, {}, place);
        await(dialog);
    }

    std::string typeOf(int row) {
        return describeType(*document().project().data->structures[row].reaction, TypeLevel::Bonds).toStdString();
    }
};

TEST_F(MapWindow, OneClickInReviewBringsWaterIn) {
    press(Qt::CTRL | Qt::Key_6);
    EXPECT_THAT(text("reviewWhy"), HasSubstr("Possible participant: H2O"));
    answer([&](QDialog& dialog) {
        await(dialog);
        auto* list = find<QListWidget>("mapChoices", &dialog);
        clickIn(dialog, list->viewport(), list->visualItemRect(list->item(1)).center());
        clickIn(dialog, find("mapUse", &dialog));
    });
    press(Qt::Key_A);
    EXPECT_EQ(typeOf(0), "breaks 2 × O2–H; forms C3–H, O2–H");
    EXPECT_EQ(document().analysis().shown().roots().size(), 2);
    press(QKeySequence::Undo);
    EXPECT_EQ(typeOf(0), typeOf(1));
}

TEST_F(MapWindow, AtomsArePairedByClickingAndOtherMoleculesAreRefused) {
    document().select({1});
    settle();
    EXPECT_EQ(text("mapRemarks"), "Mapped automatically.");
    answer([&](QDialog& dialog) {
        await(dialog);
        auto* field = find<QLineEdit>("mapSmiles", &dialog);
        const auto enter = [&](const char* smiles) {
            QTest::keySequence(field, QKeySequence::SelectAll);
            QTest::keyClicks(field, smiles);
            await(dialog);
        };
        enter("C=CO>>C1CO1");
        EXPECT_FALSE(find("mapUse", &dialog)->isEnabled());
        EXPECT_THAT(find<QLabel>("mapWords", &dialog)->text().toStdString(), HasSubstr("not the row's products"));
        enter("C=CO>>CC=O");
        for (const auto& [name, atom] : {std::pair("mapReactants", 0), std::pair("mapProducts", 1)}) {
            auto* picker = find<AtomPicker>(name, &dialog);
            clickIn(dialog, picker, picker->placeOf(atom));
        }
        EXPECT_EQ(field->text(), "[CH2:1]=CO>>C[CH:1]=O");
        clickIn(dialog, find("mapUse", &dialog));
    });
    click("correctMap");
    EXPECT_THAT(typeOf(1), HasSubstr("breaks C3–H, C3–O2"));

    document().select({1});
    settle();
    answer([&](QDialog& dialog) {
        await(dialog);
        clickIn(dialog, find("mapRestore", &dialog));
    });
    click("correctMap");
    EXPECT_TRUE(document().project().maps.empty());
}

} // namespace
} // namespace barrierlab
