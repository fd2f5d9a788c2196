#include "core/analysis/models.h"

#include "core/analysis/split_lines.h"
#include "core/base/text.h"
#include "core/io/headers.h"
#include "core/learn/regressors.h"

#include <numeric>

namespace barrierlab {
namespace {

Prediction around(double value, double halfWidth) {
    return {value, value - halfWidth, value + halfWidth};
}

/// The observations as a model may see them: the barriers of all but the training rows are unknown.
Observations hidingAllBut(Observations seen, RowSpan training) {
    std::vector<bool> trains(seen.state.size());
    for (const int row : training)
        trains[row] = seen.kept(row);
    for (std::size_t row = 0; row < trains.size(); ++row)
        if (!trains[row] && seen.usable(row)) {
            seen.state[row] = RowState::Excluded;
            seen.y[row] = missing;
        }
    return seen;
}

std::vector<Prediction> byLines(const Classes& fitted, RowSpan queries) {
    std::map<const ReactionClass*, LineErrors> errors;
    std::vector<Prediction> predictions;
    for (const int row : queries) {
        const LeaningLine& line = fitted.leafOf(row)->fit().line;
        const double x = fitted.seen().x[row];
        predictions.push_back(around(
            line.line().at(x), errors.try_emplace(fitted.leafOf(row), line.support()).first->second.prediction(x)));
    }
    return predictions;
}

std::vector<Prediction> byMean(const Observations& seen, RowSpan training, RowSpan queries) {
    Moments points;
    for (const int row : training)
        if (seen.kept(row))
            points.add(0, seen.y[row]);
    return {queries.size(), around(points.n > 0 ? points.meanY : missing, LineErrors(points).prediction(0))};
}

} // namespace

QString computedBarrier(const Project& project) {
    for (const QString& name : QStringList(project.roles.energy) + project.roles.descriptors)
        if (!name.isEmpty() && project.column(name)->numeric && namesBarrier(name))
            return name;
    return {};
}

KernelFit learn(ModelKind kind, const KernelModels& learners, RowSpan training, RowSpan queries,
                const Progress& progress) {
    if (usesKernel(kind))
        return kind == ModelKind::Gpr ? learners.gpr(training, queries, progress)
                                      : learners.svm(training, queries, progress);
    const auto model = static_cast<TableModel>(static_cast<int>(kind) - static_cast<int>(ModelKind::Lssvm));
    return {learners.byTable(model, training, queries, progress)};
}

Models::Models(Classes classes, Hash seed, Learning learning)
    : classes_(std::move(classes)), seed_(seed), learning_(std::move(learning)),
      features_(classes_, learning_.features, seed) {}

const KernelModels& Models::kernels(const Progress& progress) const {
    const std::scoped_lock lock(making_);
    if (!kernels_) {
        std::vector<double> targets = classes_.seen().y;
        for (std::size_t row = 0; row < targets.size(); ++row)
            if (!classes_.seen().kept(row))
                targets[row] = missing;
        kernels_.emplace(features_.features({progress.stop}), std::move(targets), KernelOptions{.seed = seed_});
    }
    return *kernels_;
}

Classes Models::linesOn(RowSpan training) const {
    return {classes_, hidingAllBut(classes_.seen(), training)};
}

Model Models::model(ModelKind kind) const {
    return [this, kind](RowSpan training, RowSpan queries, const Progress& progress) {
        std::vector<Prediction> predictions = predict(kind, training, queries, progress);
        const double highest = 200 * conversion(EnergyUnit::KcalPerMol, classes_.seen().unit);
        if (learning_.clips)
            for (Prediction& one : predictions)
                for (double* part : {&one.value, &one.lower, &one.upper})
                    *part = std::clamp(*part, 0.0, highest);
        return predictions;
    };
}

std::vector<Prediction> Models::predict(ModelKind kind, RowSpan training, RowSpan queries,
                                        const Progress& progress) const {
    switch (kind) {
    case ModelKind::Mean:
        return byMean(classes_.seen(), training, queries);
    case ModelKind::Computed:
    case ModelKind::Corrected:
        return byComputed(kind == ModelKind::Corrected, training, queries);
    case ModelKind::Lines:
        return byLines(linesOn(training).unsplit(), queries);
    case ModelKind::OwnSplits:
        return byLines(linesOn(training), queries);
    case ModelKind::SplitLines:
        return bySplitLines(training, queries, progress);
    default:
        return byFeatures(kind, training, queries, progress);
    }
}

std::vector<Prediction> Models::byComputed(bool corrects, RowSpan training, RowSpan queries) const {
    const Project& project = classes_.project();
    const Observations& seen = classes_.seen();
    const QString name = learning_.computed.isEmpty() ? computedBarrier(project) : learning_.computed;
    if (name.isEmpty())
        throw Error(Text::tr("No input is named like a computed barrier. Say which column holds one."));
    const Column& column = requireColumn(project.data->table, name);
    if (!column.numeric || restatesBarrier(project.data->table, project.roles, column.name))
        throw Error(Text::tr("\"%1\" cannot serve as a computed barrier: it holds no numbers, or the barrier itself.")
                        .arg(name));
    const double factor = conversion(unitOf(project.roles, column.name).value_or(seen.sourceUnit), seen.unit);
    const auto computed = [&](int row) { return factor * project.number(row, column); };
    Moments points;
    for (const int row : training)
        if (seen.kept(row) && known(computed(row)))
            points.add(computed(row), seen.y[row]);
    const LineErrors errors(points);
    std::vector<Prediction> predictions = byMean(seen, training, queries);
    for (std::size_t at = 0; at < queries.size(); ++at)
        if (const double value = computed(queries[at]); known(value) && (!corrects || points.n > 1)) {
            predictions[at] =
                corrects ? around(leastSquares(points).at(value), errors.prediction(value)) : Prediction{value};
        } else {
            const std::scoped_lock lock(mutex_);
            notes_ << Text::tr("Where \"%1\" has no value, its baselines predict the mean.").arg(name);
            notes_.removeDuplicates();
        }
    return predictions;
}

std::vector<Prediction> Models::bySplitLines(RowSpan training, RowSpan queries, const Progress& progress) const {
    SplitLinesFit fit =
        fitSplitLines(classes_, classes_.seen().keptOf({training.begin(), training.end()}), queries, seed_, progress);
    const std::scoped_lock lock(mutex_);
    classCounts_.push_back(fit.classes);
    return std::move(fit.predictions);
}

double Models::meanClassCount() const {
    const std::scoped_lock lock(mutex_);
    return classCounts_.empty() ? missing
                                : std::reduce(classCounts_.begin(), classCounts_.end(), 0.0) / classCounts_.size();
}

std::vector<Prediction> Models::byFeatures(ModelKind kind, RowSpan training, RowSpan queries,
                                           const Progress& progress) const {
    KernelFit fit = learn(kind, kernels(progress), training, queries, progress);
    const std::scoped_lock lock(mutex_);
    if (kind == ModelKind::Lssvm && training.size() > leastSquaresSvmRows)
        notes_ << Text::tr("Too many rows for an LS-SVM: it is trained on %L1 of them, taken at random.")
                      .arg(leastSquaresSvmRows);
    for (const int column : fit.droppedColumns)
        if (column < features_.columns().size())
            notes_ << Text::tr("\"%1\" does not vary in the training rows, so GPR and SVM drop it.")
                          .arg(features_.columns()[column]);
    if (fit.constantTarget)
        notes_ << Text::tr("Every training row has the same barrier: there is nothing to learn, and no R².");
    if (fit.localRows > 0)
        notes_ << Text::tr("Too many rows for an exact fit: GPR and SVM predict each reaction from a region of at most "
                           "%L1 similar ones.")
                      .arg(fit.localRows);
    notes_.removeDuplicates();
    return std::move(fit.predictions);
}

QStringList Models::notes() const {
    QStringList notes;
    for (const QString& name : features_.columns()) {
        int blank = 0;
        for (std::size_t row = 0; row < classes_.seen().state.size(); ++row)
            blank += classes_.seen().kept(row) && !known(classes_.project().column(name)->numbers[row]);
        if (blank > 0)
            notes << Text::tr("Missing values in \"%1\": %2. They are filled from the training rows.")
                         .arg(name, QString::number(blank));
        if (const QString doubt = doubtAsInput(name); !doubt.isEmpty())
            notes << doubt;
    }
    const std::scoped_lock lock(mutex_);
    return notes + notes_;
}

} // namespace barrierlab
