#pragma once

#include <Eigen/Core>
#include <vector>

#include "core/base/hash.h"
#include "core/base/progress.h"
#include "core/learn/prediction.h"

// Regressors on a plain table of numbers; see docs/analyses.md. Each learns everything from its samples, gives one
// prediction with a 95% interval for each row of the queries, and gives the same on any number of threads.
namespace barrierlab {

struct Samples {
    Eigen::MatrixXd x;        ///< [row, feature]: finite, scaled, and in random order. It may have no columns.
    Eigen::VectorXd y;        ///< Standardised; there are at least two different values.
    std::vector<Hash> groups; ///< Rows with equal hashes are held out together when a regressor tests itself.
    Hash seed = 0;
};

using Regressor = std::vector<Prediction>(const Samples& training, const Eigen::MatrixXd& queries, const Progress&);

/// leastSquaresSvm() trains on no more than this many rows, the first.
inline constexpr int leastSquaresSvmRows = 12000;

/// Least-squares support vector machine with a Gaussian kernel, tuned on three inner folds.
Regressor leastSquaresSvm;
/// The mean of the two nearest rows.
Regressor nearestNeighbours;
/// A small multilayer perceptron.
Regressor neuralNetwork;
/// Ordinary least squares; of the smallest norm where features are collinear.
Regressor linearRegression;
/// Bayesian linear regression with automatic relevance determination.
Regressor ardRegression;
/// The same with squares and products of the features as well.
Regressor secondOrderArd;
Regressor randomForest;

} // namespace barrierlab
