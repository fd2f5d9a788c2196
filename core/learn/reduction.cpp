#include "core/learn/reduction.h"

#include "core/learn/scatter.h"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <vector>

namespace barrierlab {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// A smaller share of a sum of squares is taken for rounding error.
constexpr double negligible = 1e-12;

/// The centred table times the directions. Every row is summed in the same order, so equal rows stay equal.
MatrixXd project(const MatrixXd& table, const VectorXd& means, const MatrixXd& directions, const Progress& progress) {
    MatrixXd scores = MatrixXd::Zero(table.rows(), directions.cols());
    const auto term = [&](int column, int at) {
        return (table.col(column).array() - means[column]) * directions(column, at);
    };
    int column = 0;
    for (; column + 4 <= table.cols(); column += 4) { // Four at a time, to pass over the scores less often.
        progress.check();
        for (int at = 0; at < directions.cols(); ++at)
            scores.col(at).array() +=
                (term(column, at) + term(column + 1, at)) + (term(column + 2, at) + term(column + 3, at));
    }
    for (; column < table.cols(); ++column)
        for (int at = 0; at < directions.cols(); ++at)
            scores.col(at).array() += term(column, at);
    return scores;
}

/// The centred table's transpose times a value for each row.
VectorXd covariation(const MatrixXd& table, const VectorXd& means, const VectorXd& values, const Progress& progress) {
    VectorXd sums(table.cols());
    for (int column = 0; column < table.cols(); ++column) {
        progress.check();
        sums[column] = ((table.col(column).array() - means[column]) * values.array()).sum();
    }
    return sums;
}

/// The eigenvectors of a lower triangle's `count` largest eigenvalues, largest first. Eigen can only find all.
MatrixXd leadingEigenvectors(const MatrixXd& matrix, int count) {
    const int size = matrix.rows();
    MatrixXd vectors = MatrixXd::Zero(size, count);
    VectorXd values(size);
    std::vector<lapack_int> support(2 * size);
    lapack_int found = 0;
    if (LAPACKE_dsyevr(LAPACK_COL_MAJOR, 'V', 'I', 'L', size, MatrixXd(matrix).data(), size, 0, 0, size - count + 1,
                       size, 0, &found, values.data(), vectors.data(), size, support.data()) != 0 ||
        found != count)
        vectors = Eigen::SelfAdjointEigenSolver<MatrixXd>(matrix).eigenvectors().rightCols(count);
    return vectors.rowwise().reverse();
}

} // namespace

PrincipalComponents principalComponents(const MatrixXd& table, int count, const Progress& progress) {
    PrincipalComponents result{MatrixXd::Zero(table.rows(), count), VectorXd::Zero(count)};
    const VectorXd means = columnMeans(table, progress);
    // Single precision halves the time of a large table, and still gives its directions to about six digits.
    const bool large = table.size() * table.cols() > 100'000'000;
    const MatrixXd sums = (large ? scatter<float> : scatter<double>)(table, means, progress);
    const double total = sums.trace();
    const int possible = std::min<Eigen::Index>({count, table.rows() - 1, table.cols()});
    if (possible > 0 && total > 0) {
        progress.reach(0.8);
        const MatrixXd directions = leadingEigenvectors(sums, possible);
        const MatrixXd scores = project(table, means, directions, progress);
        for (int at = 0; at < possible; ++at)
            if (const double share = scores.col(at).squaredNorm() / total; share > (large ? 1e-8 : negligible)) {
                Eigen::Index largest = 0;
                directions.col(at).cwiseAbs().maxCoeff(&largest);
                result.scores.col(at) = scores.col(at) * std::copysign(1.0, directions(largest, at));
                result.explained[at] = share;
            }
    }
    progress.reach(1);
    return result;
}

// Dayal and MacGregor's form of NIPALS, which deflates Xᵀy and leaves the table as it is.
Pls::Pls(const MatrixXd& table, const VectorXd& targets, int count, const Progress& progress)
    : means(columnMeans(table, progress)), rotations(MatrixXd::Zero(table.cols(), count)), loadings(rotations) {
    double total = 0;
    for (int column = 0; column < table.cols(); ++column) {
        progress.check();
        total += (table.col(column).array() - means[column]).square().sum();
    }
    const VectorXd centred = targets.array() - columnMeans(targets, progress)[0];
    VectorXd weights = covariation(table, means, centred, progress);
    double left = total;
    int found = 0;
    for (;
         found < count && left > negligible * total && weights.norm() > negligible * std::sqrt(total) * centred.norm();
         ++found) {
        const VectorXd rotation = (weights - rotations * (loadings.transpose() * weights)) / weights.norm();
        const VectorXd score = project(table, means, rotation, progress);
        const double squares = score.squaredNorm();
        if (squares <= negligible * total)
            break;
        rotations.col(found) = rotation;
        loadings.col(found) = covariation(table, means, score, progress) / squares;
        weights -= loadings.col(found) * score.dot(centred);
        left -= squares * loadings.col(found).squaredNorm();
        progress.reach((found + 1.0) / count);
    }
    // SIMCA divides both variances by the features less the components, which cancels.
    if (const int freedom = table.rows() - found - 1; freedom > 0 && left > negligible * total)
        residualNorm = std::sqrt(left / freedom);
    progress.reach(1);
}

MatrixXd Pls::scores(const MatrixXd& table) const {
    return project(table, means, rotations, {});
}

VectorXd Pls::distances(const MatrixXd& table) const {
    VectorXd squares = VectorXd::Zero(table.rows());
    if (residualNorm == 0)
        return squares;
    const MatrixXd placed = scores(table);
    for (int column = 0; column < table.cols(); ++column)
        squares.array() +=
            ((table.col(column) - placed * loadings.row(column).transpose()).array() - means[column]).square();
    return squares.cwiseSqrt() / residualNorm;
}

} // namespace barrierlab
