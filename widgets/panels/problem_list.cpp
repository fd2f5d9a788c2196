#include "widgets/panels/problem_list.h"

#include "core/analysis/sheets.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/sheet_view.h"

namespace barrierlab {

ProblemList::ProblemList(Document& document)
    : Panel(document), summary_(plainLabel()), view_(new SheetView("problems")) {
    view_->sheetModel().textColumns = {1, 2};
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 2);
    layout->addWidget(summary_);
    layout->addWidget(view_);
    refreshOn(&document, &Document::changed);
}

void ProblemList::refresh() {
    const Observations& seen = document.analysis().seen();
    summary_->setText(seen.problems.empty()
                          ? tr("Every row is used.")
                          : tr("%1 rows are used. These are not; correct them in the file and open it again.")
                                .arg(seen.usableCount()));
    Sheet sheet = problemSheet(seen);
    sheet.header = {tr("File line"), tr("Problem"), tr("Text")};
    view_->setSheet(std::move(sheet));
}

} // namespace barrierlab
