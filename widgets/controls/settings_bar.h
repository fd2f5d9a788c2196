#pragma once

#include "core/study/study.h"

#include <QWidget>

namespace barrierlab {

/// The controls for a study's settings: in a row, or one under another.
class SettingsBar : public QWidget {
    Q_OBJECT

public:
    explicit SettingsBar(Qt::Orientation orientation);

    /// Shows the settings that `usual` has, with the `chosen` ones in place of the defaults. Emits nothing.
    void showSettings(const Project& project, const Settings& usual, const Settings& chosen);

Q_SIGNALS:
    void edited(const Settings& chosen);

private:
    QWidget* controlFor(const Setting& setting, const QString& value);
    QWidget* menuFor(const Setting& setting, const QString& value);
    void choose(const QString& key, const QString& value);

    Qt::Orientation orientation_;
    Settings usual_, chosen_;
    std::shared_ptr<const Dataset> data_;
};

} // namespace barrierlab
