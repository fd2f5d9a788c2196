#pragma once

// The analyses of Kammeraad et al. and Jorner et al.; see docs/analyses.md. Each is a view, a kind of plot, a part of
// the report and a kind for `barrierlab analyse`, by being listed here.

#include "core/figure/plot_kinds.h"
#include "core/study/study_result.h"

namespace barrierlab {

class Inquiry;
using Settings = std::map<QString, QString>;

struct Study {
    QString key, name;
    QString reading; ///< One sentence that says how to read it.
    StudyResult (*find)(const Inquiry&);
    QString source;       ///< The work that it follows.
    Settings usual;       ///< The settings that it has, with their defaults.
    bool several = false; ///< It makes more than one plot.
    bool slow = true;     ///< It fits models many times over.

    /// What takes long is kept in the project's memo. Throws Error with the cause.
    StudyResult run(const PlotInputs& inputs) const;
};

std::vector<Study> studies();
std::optional<Study> studyNamed(const QString& key);

/// Something that a user can choose for a study. Its key is that of a command-line option too.
struct Setting {
    enum Kind { Choice, Several, Switch }; ///< Several choices are joined by commas; a switch is "yes" or empty.
    QString key, label, help;
    Kind kind = Choice;
    std::vector<std::pair<QString, QString>> choices{}; ///< Keys and names.
};

/// With no project, the choices that name its columns are left out.
std::vector<Setting> studySettings(const Project* project = nullptr);

} // namespace barrierlab
