#include "widgets/panels/compute_dialog.h"

#include "core/base/text.h"
#include "core/chem/solvents.h"
#include "core/io/column_contents.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPushButton>

namespace barrierlab {
namespace {

class ComputeDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(barrierlab::ComputeDialog)

public:
    ComputeDialog(QWidget* parent, const Project& project, const std::vector<int>& selection)
        : QDialog(parent), project_(project), selection_(selection) {
        setWindowTitle(tr("Compute with GFN2-xTB"));
        rows_->setObjectName("computeRows");
        rows_->addItem(tr("All %L1").arg(project.data->table.rowCount()));
        if (!selection.empty())
            rows_->addItem(tr("The %L1 selected").arg(selection.size()));
        rows_->setCurrentIndex(rows_->count() - 1);
        solvent_->setObjectName("computeSolvent");
        solvent_->addItem(tr("None (gas phase)"));
        for (const Column& column : project.data->table.columns)
            if (holdsSolvents(column))
                solvent_->addItem(tr("As in the column \"%1\"").arg(column.name), column.name);
        solvent_->addItems(solventNames());
        solvent_->setMaxVisibleItems(20);
        solvent_->setStyleSheet("combobox-popup: 0");
        kelvin_->setRange(1, 5000);
        kelvin_->setValue(298.15);
        kelvin_->setSuffix(" K");
        kelvin_->setAccessibleName(tr("Temperature"));
        axis_->setChecked(project.roles.energy.isEmpty());

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText(tr("Compute"));
        auto* form = new QFormLayout(this);
        form->setSizeConstraint(QLayout::SetFixedSize);
        form->addRow(plainLabel(
            {},
            tr("Reaction energies, and whatever else you tick, arrive as new columns. You can go on working meanwhile. "
               "If you cancel, the next run goes on where this one stopped.")));
        form->addRow(tr("&Reactions"), rows_);
        form->addRow(tr("Also"), descriptors_);
        form->addRow(QString(), barriers_);
        form->addRow(tr("&Solvent"), solvent_);
        form->addRow(QString(), row({free_, kelvin_}));
        form->addRow(tr("Then"), axis_);
        form->addRow(QString(), inputs_);
        form->addRow(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(rows_, &QComboBox::currentIndexChanged, this, [this] { enable(); });
        for (const QCheckBox* box : {descriptors_, free_})
            connect(box, &QCheckBox::toggled, this, [this] { enable(); });
        enable();
    }

    ComputeOrder order() const {
        const QString column = solvent_->currentData().toString();
        const Level level{!column.isEmpty()              ? column
                          : solvent_->currentIndex() > 0 ? solvent_->currentText()
                                                         : QString(),
                          !column.isEmpty(), free_->isChecked() ? kelvin_->value() : 0};
        return {{level, descriptors_->isChecked(), barriers_->isChecked()},
                rows_->currentIndex() > 0 ? selection_ : allRows(project_.data->table),
                {axis_->isEnabled() && axis_->isChecked(), inputs_->isEnabled() && inputs_->isChecked()}};
    }

private:
    static QCheckBox* tick(const char* name, const QString& text, bool checked = false) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        box->setChecked(checked);
        return box;
    }

    void enable() {
        axis_->setEnabled(rows_->currentIndex() == 0);
        inputs_->setEnabled(rows_->currentIndex() == 0 && descriptors_->isChecked());
        kelvin_->setEnabled(free_->isChecked());
    }

    const Project& project_;
    const std::vector<int>& selection_;
    QComboBox *rows_ = new QComboBox, *solvent_ = new QComboBox;
    QDoubleSpinBox* kelvin_ = new QDoubleSpinBox;
    QCheckBox* descriptors_ = tick("computeDescriptors", tr("&Descriptors at the reacting atoms"), true);
    QCheckBox* barriers_ = tick("computeBarriers", tr("&Barriers and transition states (slower)"), true);
    QCheckBox* free_ = tick("computeFree", tr("&Free energies, at"));
    QCheckBox* axis_ = tick("computeAxis", tr("Use the reaction energy as the &x axis"));
    QCheckBox* inputs_ = tick("computeInputs", tr("Give the reactants' descriptors to the &models"));
};

} // namespace

std::optional<ComputeOrder> askWhatToCompute(QWidget* parent, const Project& project,
                                             const std::vector<int>& selection) {
    ComputeDialog dialog(parent, project, selection);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.order()) : std::nullopt;
}

} // namespace barrierlab
