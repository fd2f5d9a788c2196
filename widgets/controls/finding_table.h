#pragma once

#include "core/study/study_result.h"

#include <QWidget>

class QComboBox;

namespace barrierlab {

class SheetView;

/// A table of a finding, ready to show.
struct ShownTable {
    StudyTable table;
    Sheet sheet;
    std::vector<QImage> pictures; ///< One a row, or none.
};

/// Does what takes long, on any thread. Tables that list every reaction are left out.
std::vector<ShownTable> prepareTables(const StudyResult& finding, const Observations& seen, bool dark,
                                      qreal pixelRatio);

/// Shows a finding's tables, one at a time.
class FindingTable : public QWidget {
    Q_OBJECT

public:
    FindingTable();
    void setTables(std::vector<ShownTable> tables);

    QSize sizeHint() const override; ///< As wide as its columns need.

Q_SIGNALS:
    void chosen(const std::vector<int>& reactions); ///< Those that the user's row stands for.

private:
    void showTable();

    std::vector<ShownTable> tables_;
    QComboBox* choice_;
    SheetView* view_;
};

} // namespace barrierlab
