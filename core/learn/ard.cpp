#include "core/learn/cholesky.h"
#include "core/learn/metrics.h"
#include "core/learn/regressor_parts.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>
#include <vector>

namespace barrierlab {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

// The defaults of scikit-learn's ARDRegression.
constexpr double gammaPrior = 1e-6, prunedPrecision = 1e4, tolerance = 1e-3;
constexpr int iterations = 300;

constexpr double jitter = 1 + 1e-12; ///< On a diagonal, it keeps an exact fit of collinear terms positive definite.
constexpr std::size_t mostPaired = 34;

/// The features, and then the squares and products of those that are `paired`.
Terms termsOf(const MatrixXd& x, const std::vector<int>& paired) {
    return [&x, paired](RowSpan rows) {
        MatrixXd terms(rows.size(), x.cols() + paired.size() * (paired.size() + 1) / 2);
        terms.leftCols(x.cols()) = x(rows, Eigen::placeholders::all);
        for (std::size_t first = 0, column = x.cols(); first < paired.size(); ++first)
            for (std::size_t second = first; second < paired.size(); ++second)
                terms.col(column++) = terms.col(paired[first]).cwiseProduct(terms.col(paired[second]));
        return terms;
    };
}

/// MacKay's updates of the precisions of the noise and of each slope.
class Relevance {
public:
    Relevance(const Samples& samples, RowSpan rows, std::vector<int> paired, const Progress& progress)
        : paired_(std::move(paired)), count_(rows.size()),
          scatter_(scatterOf(termsOf(samples.x, paired_), samples.y, rows, progress.part(0, 0.3))),
          size_(scatter_.means.size() - 1), precisions_(VectorXd::Ones(size_)), slopes_(VectorXd::Zero(size_)) {
        const MatrixXd& products = scatter_.products;
        for (int term = 0; term < size_; ++term)
            if (products(term, term) > 0)
                active_.push_back(term);
        if (isWide()) {
            centred_ = termsOf(samples.x, paired_)(rows).rowwise() - scatter_.means.head(size_);
            targets_ = samples.y(rows).array() - scatter_.means[size_];
        }
        const double total = std::max(products(size_, size_), 0.0);
        noisePrecision_ = 1 / (total / count_ + 0x1p-52);
        for (int iteration = 0; iteration < iterations && !active_.empty(); ++iteration) {
            progress.reach(0.3 + 0.7 * std::sqrt(1.0 * iteration / iterations));
            const VectorXd before = slopes_, determined = solve(progress);
            const double misfit = total - slopes_.dot(2 * products.col(size_).head(size_) -
                                                      products.topLeftCorner(size_, size_) * slopes_);
            noisePrecision_ =
                (std::max(count_ - determined.sum(), 0.0) + 2 * gammaPrior) / (std::max(misfit, 0.0) + 2 * gammaPrior);
            for (int at = 0; const int term : active_) {
                precisions_[term] =
                    (determined[at++] + 2 * gammaPrior) / (slopes_[term] * slopes_[term] + 2 * gammaPrior);
                if (precisions_[term] >= prunedPrecision)
                    slopes_[term] = 0;
            }
            std::erase_if(active_, [this](int term) { return precisions_[term] >= prunedPrecision; });
            if (iteration > 0 && (slopes_ - before).lpNorm<1>() < tolerance)
                break;
        }
        if (!active_.empty())
            solve(progress);
    }

    VectorXd at(const MatrixXd& x, RowSpan rows, const Progress& progress) const {
        return planeAt(termsOf(x, paired_), rows, scatter_.means, slopes_, progress);
    }

    /// The unpruned terms that vary the prediction most.
    std::vector<int> mostRelevant(std::size_t count) const {
        std::vector<int> terms = active_;
        std::ranges::stable_sort(terms, std::greater{}, [this](int term) {
            return slopes_[term] * slopes_[term] * scatter_.products(term, term);
        });
        terms.resize(std::min(count, terms.size()));
        return terms;
    }

private:
    /// Whether it is cheaper to factorise a matrix over the rows, by Woodbury's identity, than one over the terms.
    bool isWide() const { return active_.size() > 1.5 * count_; }

    /// Sets the slopes to their posterior mean, and gives how far the data determine each active one, from 0 to 1.
    VectorXd solve(const Progress& progress) {
        const RowSpan active = active_;
        const VectorXd precisions = precisions_(active);
        if (isWide()) {
            const VectorXd deviations = precisions.cwiseInverse().cwiseSqrt();
            MatrixXd scaled = centred_(Eigen::placeholders::all, active) * deviations.asDiagonal();
            MatrixXd factor = MatrixXd::Identity(count_, count_) / noisePrecision_;
            factor.selfadjointView<Eigen::Lower>().rankUpdate(scaled);
            factor.diagonal().array() += (jitter - 1) * factor.diagonal().maxCoeff();
            factorise(factor, {progress.stop});
            solveLower(factor, scaled, progress);
            const VectorXd whitened = factor.triangularView<Eigen::Lower>().solve(targets_);
            slopes_(active) = deviations.cwiseProduct(scaled.transpose() * whitened);
            return scaled.colwise().squaredNorm();
        }
        const int size = active.size();
        MatrixXd factor = noisePrecision_ * scatter_.products(active, active);
        factor.diagonal() = jitter * factor.diagonal() + precisions;
        factorise(factor, {progress.stop});
        VectorXd slopes = noisePrecision_ * scatter_.products.col(size_)(active), determined(size);
        slopes = factor.triangularView<Eigen::Lower>().solve(slopes).eval();
        slopes_(active) = factor.transpose().triangularView<Eigen::Upper>().solve(slopes).eval();
        LAPACKE_dtrtri_work(LAPACK_COL_MAJOR, 'L', 'N', size, factor.data(), size);
        for (int at = 0; at < size; ++at)
            determined[at] = std::max(0.0, 1 - precisions[at] * factor.col(at).tail(size - at).squaredNorm());
        return determined;
    }

    std::vector<int> paired_, active_;
    int count_;
    Scatter scatter_;
    int size_;
    VectorXd precisions_, slopes_, targets_;
    MatrixXd centred_;
    double noisePrecision_;
};

using Fitter = std::function<Relevance(RowSpan, const Progress&)>;

/// Every inner fold chooses its terms anew: residuals of the rows that chose them would be too small.
std::vector<Prediction> calibrated(const Fitter& fit, const Samples& training, const MatrixXd& queries,
                                   const Progress& progress) {
    const int count = training.y.size();
    const std::vector<Fold> folds = innerFolds(training, count, 5, 600);
    const Model model = [&](RowSpan rows, RowSpan heldOut, const Progress& part) {
        return withHalfWidth(fit(rows, part).at(training.x, heldOut, part), missing);
    };
    const double share = folds.size() / (folds.size() + 1.0);
    std::vector<double> residuals;
    for (int row = 0; const Prediction& heldOut : crossValidate(model, folds, count, progress.part(0, share)))
        residuals.push_back(training.y[row++] - heldOut.value);
    const VectorXd values =
        fit(firstIndices(count), progress.part(share, 1)).at(queries, firstIndices(queries.rows()), progress);
    progress.reach(1);
    return withHalfWidth(values, conformalBound(std::move(residuals)));
}

} // namespace

std::vector<Prediction> ardRegression(const Samples& training, const MatrixXd& queries, const Progress& progress) {
    const auto fit = [&](RowSpan rows, const Progress& part) { return Relevance(training, rows, {}, part); };
    return calibrated(fit, training, queries, progress);
}

std::vector<Prediction> secondOrderArd(const Samples& training, const MatrixXd& queries, const Progress& progress) {
    const auto fit = [&](RowSpan rows, const Progress& part) {
        const std::vector<int> paired = training.x.cols() > mostPaired
                                            ? Relevance(training, rows, {}, part.part(0, 0.2)).mostRelevant(mostPaired)
                                            : firstIndices(training.x.cols());
        return Relevance(training, rows, paired, part.part(0.2, 1));
    };
    return calibrated(fit, training, queries, progress);
}

} // namespace barrierlab
