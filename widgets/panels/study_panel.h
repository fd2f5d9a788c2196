#pragma once

#include "core/study/study.h"
#include "widgets/controls/panel.h"

class QLabel;

namespace barrierlab {

class CloudView;
class FindingTable;
class ModelRuns;
class OneLine;
class SettingsBar;

/// One of the papers' analyses: its settings, plots and tables. It runs by itself unless that would take long.
class StudyPanel : public Panel {
    Q_OBJECT

public:
    StudyPanel(Document& document, const ModelRuns& runs, Study study);
    std::vector<PlotSpec> plots() const override;

private:
    /// All that a finding depends on.
    struct Question {
        Project project;
        Settings settings;
        FoldScheme scheme;
        bool dark = false;
        bool operator==(const Question&) const = default;
    };

    void refresh() override;
    void build();
    Question question() const;
    void run();
    void showFinding(StudyResult finding);
    void showState();
    void addToReport();
    QString jobKind() const { return "study " + study_.key; }

    const ModelRuns& runs_;
    Study study_;
    Settings settings_;
    Question asked_, answered_;
    bool found_ = false; ///< The answer is a finding, and not a failure.
    SettingsBar* bar_ = nullptr;
    QPushButton *run_ = nullptr, *report_ = nullptr, *export_ = nullptr;
    std::vector<PlotView*> plots_;
    CloudView* cloud_ = nullptr;
    FindingTable* table_ = nullptr;
    QLabel* verdict_ = nullptr;
    OneLine* notes_ = nullptr;
};

} // namespace barrierlab
