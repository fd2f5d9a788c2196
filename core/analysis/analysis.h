#pragma once

#include "core/analysis/classes.h"
#include "core/project/credit.h"

namespace barrierlab {

/// A project's lines: as the user has set them up, and as far as they count as predictive. Cheap to copy.
class Analysis {
public:
    explicit Analysis(const Project& project, const Analysis* earlier = nullptr)
        : shown_(std::make_shared<const Classes>(project, earlier ? &earlier->shown() : nullptr)) {
        const Project fair = credited(project);
        scored_ =
            fair == project ? shown_ : std::make_shared<const Classes>(fair, earlier ? &earlier->scored() : &shown());
    }

    const Project& project() const { return shown_->project(); }
    const Observations& seen() const { return shown_->seen(); }

    const Classes& shown() const { return *shown_; }
    const Classes& scored() const { return *scored_; } ///< Gives the dataset's figure and the models' inputs.
    bool explores() const { return shown_ != scored_; }

    /// Whether the class's figures rest only on what is known before the barrier is.
    bool isCredited(const ReactionClass& one) const {
        return !explores() || (project().axis == scored().project().axis && scored().find(one.id));
    }

private:
    std::shared_ptr<const Classes> shown_, scored_;
};

/// The same with its classes named in English, for files that must not depend on the language.
Analysis inEnglish(const Analysis& analysis);

/// The dataset's held-out errors if this class had one line.
Score scoreWithoutSplit(const Classes& classes, const ClassId& id);

/// The dataset's held-out RMSE in words: before and after its splits, and with its excluded rows put back.
QString datasetFigure(const Analysis& analysis);

/// "3.02 → 2.38", or one figure if they read the same.
QString beforeAndAfter(const Observations& seen, const Score& before, const Score& after);

} // namespace barrierlab
