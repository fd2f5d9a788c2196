#pragma once

#include "core/analysis/forecast_tables.h"
#include "widgets/controls/panel.h"

class QDoubleSpinBox;
class QLabel;
class QPlainTextEdit;
class QTableView;

namespace barrierlab {

class Drawings;
class NeighbourStrip;
class SheetModel;

/// Predicts pasted or opened reactions with every model, and draws the training reactions nearest to each.
class PredictPanel : public Panel {
    Q_OBJECT

public:
    PredictPanel(Document& document, Drawings& drawings);

private:
    void refresh() override;
    void predict(const std::function<Table()>& read, bool computes = false);
    void showForecasts();
    void showNearest();
    Conditions conditions() const;

    std::optional<Forecasts> forecasts_;
    Project trainedOn_;
    QString failure_;
    QPlainTextEdit* input_;
    QDoubleSpinBox *kelvin_, *molar_;
    QWidget* conditions_;
    QPushButton *export_, *compute_;
    std::function<Table()> lastRead_; ///< Null if its energies were computed.
    QLabel *summary_, *chosen_;
    QTableView* view_;
    SheetModel* model_;
    NeighbourStrip* nearest_;
};

} // namespace barrierlab
