#include "widgets/panels/score_bar.h"

#include "widgets/controls/labels.h"
#include "widgets/document/model_runs.h"

#include <QProgressBar>

namespace barrierlab {

ScoreBar::ScoreBar(Document& document, ModelRuns& runs)
    : Panel(document), runs_(runs), figures_(new OneLine("datasetFigure")), task_(plainLabel()),
      progress_(new QProgressBar) {
    QFont bold = font();
    bold.setBold(true);
    figures_->setFont(bold);
    setToolTip(tr("The lines predict each reaction from all the others. Under Compare a whole fold is left out at "
                  "once, so the figures differ a little."));
    task_->setWordWrap(false);
    progress_->setFixedSize(110, fontMetrics().height());
    progress_->setTextVisible(false);
    run_ = button("runKernels", tr("Run the models"), this, [this] { runs_.runKernels(); });
    cancel_ = button("cancelJob", tr("Cancel"), this, [this] {
        if (const auto status = this->document.jobs().status())
            this->document.jobs().cancel(status->kind);
    });
    QHBoxLayout* layout = row({task_, progress_, cancel_, run_});
    layout->insertWidget(0, figures_, 1);
    layout->setContentsMargins(8, 2, 6, 2);
    setLayout(layout);
    setFixedHeight(run_->sizeHint().height() + 4);

    poll_.setInterval(100);
    refreshOn(&document, &Document::liveChanged);
    connect(&runs, &ModelRuns::changed, this, &ScoreBar::scoreModels);
    connect(&document.jobs(), &Jobs::changed, this, &ScoreBar::showProgress);
    connect(&poll_, &QTimer::timeout, this, &ScoreBar::showProgress);
    showProgress();
}

void ScoreBar::scoreModels() {
    const Observations& seen = document.analysis().scored().seen();
    const Round round = runs_.comparison().main;
    const std::vector<int> rows = seen.usableRows();
    models_.clear();
    for (const ModelKind kind : {ModelKind::Gpr, ModelKind::Svm})
        if (round.finished(kind)) {
            models_ += QStringLiteral("      %1 %2")
                           .arg(modelName(kind), seen.shown(scoreTrial(round, kind, seen, rows).rmse));
            if (seen.count(RowState::Excluded) > 0)
                models_ += QStringLiteral(" (%1)").arg(seen.shown(scoreTrial(round, kind, seen, rows, AllRows).rmse));
        }
    if (!models_.isEmpty() && runs_.kernelsStale())
        models_ += tr("  (out of date)");
    else if (!models_.isEmpty() && runs_.scheme() != FoldScheme())
        models_.prepend(
            tr("      |  %1:  lines %2")
                .arg(describeScheme(runs_.scheme()), seen.shown(scoreTrial(round, ModelKind::Lines, seen, rows).rmse)));
    showProgress();
    invalidate();
}

void ScoreBar::refresh() {
    const Analysis& analysis = document.live();
    const Observations& seen = analysis.scored().seen();
    figures_->show(seen.usableCount() == 0 ? QString()
                                           : (seen.xName.isEmpty() && analysis.seen().xName.isEmpty()
                                                  ? tr("All %L1 reactions, held-out RMSE in %2:    class means %3")
                                                  : tr("All %L1 reactions, held-out RMSE in %2:    lines %3"))
                                                     .arg(seen.count(RowState::Kept))
                                                     .arg(seen.unitLabel(), datasetFigure(analysis)) +
                                                 models_);
}

void ScoreBar::showProgress() {
    const auto status = document.jobs().status();
    task_->setVisible(status.has_value());
    progress_->setVisible(status.has_value());
    cancel_->setVisible(status && status->cancellable);
    run_->setVisible(!status && document.current() && !runs_.kernelsCurrent());
    if (!status)
        return poll_.stop();
    task_->setText(status->label);
    progress_->setValue(qRound(100 * status->fraction));
    if (!poll_.isActive())
        poll_.start();
}

} // namespace barrierlab
