#pragma once

#include "core/figure/page.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QHBoxLayout;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace barrierlab {

class SettingsBar;

/// The controls for one plot of a figure. Programmatic changes emit nothing.
class PlotForm : public QWidget {
    Q_OBJECT

public:
    explicit PlotForm(const Classes& classes);

    /// `drawn` is the latest that was made of the spec, if any: it has the titles and series that can be edited.
    void showPlot(const PlotSpec& spec, const PagePlot* drawn);

Q_SIGNALS:
    void edited(const PlotSpec& spec);

private:
    struct AxisFields {
        AxisSpec PlotSpec::* spec;
        QLineEdit *title, *low, *high;
        QString ownTitle;
    };
    struct Switch {
        QCheckBox* box;
        bool PlotSpec::* member;
        int needs; ///< Of `PlotKind::uses`.
    };

    void listClasses(const Classes& classes, const ReactionClass& one);
    void addAxis(AxisFields& axis, const QString& key, const QString& titleLabel, const QString& rangeLabel);
    void showAxis(AxisFields& axis, const Axis* own);
    void showColours(const std::map<int, QString>& series);
    void change(const std::function<void()>& edit);

    Project project_;
    PlotSpec spec_;
    QString ownTitle_;
    std::vector<ClassId> subjects_;
    QFormLayout* form_;
    QComboBox *kind_, *subject_, *variant_;
    QLineEdit *typed_, *title_;
    QSpinBox* count_;
    SettingsBar* settings_;
    std::vector<Switch> switches_;
    std::array<AxisFields, 2> axes_{{{&PlotSpec::x}, {&PlotSpec::y}}};
    QHBoxLayout* colours_;
    QPushButton* unpin_;
};

} // namespace barrierlab
