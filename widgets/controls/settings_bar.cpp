#include "widgets/controls/settings_bar.h"

#include "widgets/controls/labels.h"
#include "widgets/controls/pattern_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QMenu>
#include <QPushButton>

namespace barrierlab {

SettingsBar::SettingsBar(Qt::Orientation orientation) : orientation_(orientation) {}

void SettingsBar::showSettings(const Project& project, const Settings& usual, const Settings& chosen) {
    if (std::tie(usual, chosen, project.data) == std::tie(usual_, chosen_, data_))
        return;
    std::tie(usual_, chosen_, data_) = std::tie(usual, chosen, project.data);
    for (QWidget* old : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        old->setObjectName({});
        old->deleteLater();
    }
    delete layout();
    auto* form = orientation_ == Qt::Vertical ? new QFormLayout(this) : nullptr;
    (form ? static_cast<QLayout*>(form) : new QHBoxLayout(this))->setContentsMargins({});
    for (const Setting& setting : studySettings(&project)) {
        if (!usual.contains(setting.key))
            continue;
        QWidget* control = controlFor(setting, (chosen.contains(setting.key) ? chosen : usual).at(setting.key));
        control->setObjectName("setting-" + setting.key);
        control->setAccessibleName(setting.label);
        control->setToolTip(setting.help);
        auto* label = new QLabel(setting.kind == Setting::Switch ? QString() : setting.label);
        if (form) {
            form->addRow(label, control);
        } else {
            layout()->addWidget(label);
            layout()->addWidget(control);
        }
    }
}

QWidget* SettingsBar::controlFor(const Setting& setting, const QString& value) {
    if (setting.kind == Setting::Several)
        return menuFor(setting, value);
    if (setting.kind == Setting::Switch) {
        auto* box = new QCheckBox(setting.label);
        box->setChecked(!value.isEmpty());
        connect(box, &QCheckBox::clicked, this, [this, key = setting.key](bool on) { choose(key, on ? "yes" : ""); });
        return box;
    }
    QComboBox* list = narrowCombo({});
    for (const auto& [key, name] : setting.choices)
        list->addItem(name, key);
    if (list->findData(value) < 0)
        list->addItem(value, value);
    list->setCurrentIndex(list->findData(value));
    connect(list, &QComboBox::activated, this,
            [this, list, key = setting.key] { choose(key, list->currentData().toString()); });
    return list;
}

QWidget* SettingsBar::menuFor(const Setting& setting, const QString& value) {
    auto* opener = new QPushButton;
    auto* menu = new QMenu(opener);
    opener->setMenu(menu);
    opener->setAutoDefault(false);
    for (const auto& [key, name] : setting.choices) {
        QAction* action = menu->addAction(name);
        action->setData(key);
        action->setCheckable(true);
        action->setChecked(value.split(u',').contains(key));
    }
    const auto showTicked = [opener, menu] {
        QStringList keys, names;
        for (const QAction* action : menu->actions())
            if (action->isChecked()) {
                keys << action->data().toString();
                names << action->text();
            }
        const QFontMetrics metrics = opener->fontMetrics();
        opener->setText(metrics.elidedText(names.join(", "), Qt::ElideRight, 26 * metrics.averageCharWidth()));
        return keys.join(u',');
    };
    showTicked();
    connect(menu, &QMenu::triggered, this, [this, showTicked, key = setting.key](QAction* action) {
        if (showTicked().isEmpty()) // The last one stays.
            action->setChecked(true);
        choose(key, showTicked());
    });
    return opener;
}

void SettingsBar::choose(const QString& key, const QString& value) {
    chosen_[key] = value;
    Q_EMIT edited(Settings(chosen_));
}

} // namespace barrierlab
