#pragma once

#include "core/io/table.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace barrierlab {

/// Asks for a file name and writes the sheet, which is made in English, as CSV or LaTeX. A failure is shown in a
/// message box.
void askAndExportSheet(QWidget* parent, const std::function<Sheet()>& make, const QString& stem, bool latex = false);

class SheetModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setSheet(Sheet sheet);
    const Sheet& sheet() const { return sheet_; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : sheet_.rows.size(); }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : sheet_.header.size();
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    std::vector<QImage> pictures;
    QStringList tips;          ///< For the headers.
    QList<int> textColumns{0}; ///< Aligned left; the others are numbers.

private:
    Sheet sheet_;
};

/// A compact table of results, with Export in its context menu.
class SheetView : public QTableView {
public:
    /// The name is the widget's, and that of the file suggested for it.
    explicit SheetView(const QString& name);

    /// A row's picture, if it has one, stands above the text of its first cell.
    void setSheet(Sheet sheet, std::vector<QImage> pictures = {});
    SheetModel& sheetModel() { return model_; }
    void setVisibleRows(int count);

    /// What is exported, if not the table as it is shown.
    std::function<Sheet()> exported;
    void askAndExport();

protected:
    void initViewItemOption(QStyleOptionViewItem* option) const override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    SheetModel model_;
};

} // namespace barrierlab
