#pragma once

#include <Eigen/Core>

#include "core/base/hash.h"
#include "core/base/progress.h"

// From many features to a few coordinates. Tables are [row, feature], finite and already scaled. Coordinates that the
// table has too few rows or features for are 0.
namespace barrierlab {

struct PrincipalComponents {
    Eigen::MatrixXd scores;    ///< [row, component]
    Eigen::VectorXd explained; ///< Each component's share of the variance.
};
/// Each component's largest loading is positive.
PrincipalComponents principalComponents(const Eigen::MatrixXd& table, int count, const Progress& progress = {});

/// Partial least squares with one target. Each component's scores rise with the target.
class Pls {
public:
    Pls(const Eigen::MatrixXd& table, const Eigen::VectorXd& targets, int count, const Progress& progress = {});
    Eigen::MatrixXd scores(const Eigen::MatrixXd& table) const;
    /// DModX: the standard deviation of what the components leave of each row, over that of all training rows.
    Eigen::VectorXd distances(const Eigen::MatrixXd& table) const;

private:
    Eigen::VectorXd means;
    Eigen::MatrixXd rotations, loadings; ///< [feature, component]
    double residualNorm = 0;             ///< Of a typical training row; 0 if the components leave nothing.
};

/// Uniform manifold approximation and projection, with 15 neighbours and a least distance of 0.1, of a table that has
/// only a few columns. Equal rows get equal coordinates.
Eigen::MatrixXd umap(const Eigen::MatrixXd& table, int dimensions, Hash seed, const Progress& progress = {});

} // namespace barrierlab
