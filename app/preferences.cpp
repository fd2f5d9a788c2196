#include "app/preferences.h"

#include "app/language.h"
#include "app/theme.h"
#include "core/base/text.h"
#include "widgets/controls/labels.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace barrierlab {

void editPreferences(QWidget* window) {
    QDialog dialog(window);
    dialog.setWindowTitle(Text::tr("Preferences"));
    auto *language = new QComboBox, *theme = new QComboBox;
    language->setObjectName("language");
    language->addItem(Text::tr("As the system"), QString());
    for (const auto& [code, name] : languages())
        language->addItem(name, code);
    language->setCurrentIndex(std::max(0, language->findData(chosenLanguage())));
    theme->setObjectName("theme");
    theme->addItems({Text::tr("As the system"), Text::tr("Light"), Text::tr("Dark")});
    theme->setCurrentIndex(static_cast<int>(chosenTheme()));
    QLabel* remark = plainLabel({}, Text::tr("Another language takes effect at the next start."));
    setTone(*remark, Tone::Muted);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(Text::tr("&Theme"), theme);
    form->addRow(Text::tr("&Language"), language);
    form->addRow(QString(), remark);
    form->addRow(buttons);
    if (dialog.exec() == QDialog::Accepted) {
        chooseLanguage(language->currentData().toString());
        applyTheme(static_cast<Appearance>(theme->currentIndex()));
    }
}

} // namespace barrierlab
