#include "core/learn/cholesky.h"
#include "core/learn/metrics.h"
#include "core/learn/regressor_parts.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

namespace barrierlab {
namespace {

using Eigen::MatrixXd;
using Eigen::MatrixXf;
using Eigen::VectorXd;

constexpr int units = 64, depth = 3;
constexpr float firstRate = 5e-3F, weightDecay = 0.1F;
constexpr float inputShrinkage = 0.1F;    ///< An L1 penalty on the first layer, which silences irrelevant features.
constexpr int patience = 8, halvings = 3; ///< The rate is halved after so many epochs without gain, so many times.
constexpr std::size_t validationRows = 2000;

/// The weights of each layer, [output, input], with the biases as a last column.
using Weights = std::array<MatrixXf, depth>;
/// The inputs of each layer and then the output, [unit, row].
using Signals = std::array<MatrixXf, depth + 1>;

void forward(const Weights& weights, Signals& signals) {
    for (int layer = 0; layer < depth; ++layer) {
        MatrixXf& output = signals[layer + 1];
        output = weights[layer].rightCols<1>().replicate(1, signals[0].cols());
        output.noalias() += weights[layer].leftCols(signals[layer].rows()) * signals[layer];
        if (layer + 1 < depth)
            output = output.cwiseMax(0);
    }
}

/// `inputs` are [feature, row].
VectorXd evaluate(const Weights& weights, const MatrixXf& inputs, RowSpan rows, const Progress& progress) {
    VectorXd values(rows.size());
    forPanels(rows.size(), progress, [&](int first, int width) {
        Signals signals{inputs(Eigen::placeholders::all, rows.subspan(first, width))};
        forward(weights, signals);
        values.segment(first, width) = signals.back().transpose().cast<double>();
    });
    return values;
}

/// Adam with decoupled penalties, on half the mean squared error.
struct Trainer {
    Weights weights, means, squares, gradients;
    Signals signals, errors;
    int steps = 0;

    Trainer(int features, Hash seed) {
        for (int layer = 0; layer < depth; ++layer) {
            const int outputs = layer + 1 < depth ? units : 1, inputs = layer > 0 ? units : features;
            const float bound = std::sqrt(3.0F / (inputs + outputs));
            weights[layer] = MatrixXf::NullaryExpr(outputs, inputs + 1, [&](Eigen::Index row, Eigen::Index column) {
                return bound * ((mix(seed, layer, row, column) >> 40) * 0x1p-23F - 1);
            });
            means[layer] = squares[layer] = gradients[layer] = MatrixXf::Zero(outputs, inputs + 1);
        }
    }

    void step(const MatrixXf& inputs, const VectorXd& y, RowSpan rows, float rate) {
        signals[0].resize(inputs.rows(), rows.size());
        for (std::size_t at = 0; at < rows.size(); ++at)
            signals[0].col(at) = inputs.col(rows[at]);
        forward(weights, signals);
        errors[depth] = (signals[depth] - y(rows).transpose().cast<float>()) / rows.size();
        ++steps;
        const float unbiased = rate * std::sqrt(1 - std::pow(0.999, steps)) / (1 - std::pow(0.9, steps));
        for (int layer = depth - 1; layer >= 0; --layer) {
            const int size = signals[layer].rows();
            auto links = weights[layer].leftCols(size);
            gradients[layer].leftCols(size).noalias() = errors[layer + 1] * signals[layer].transpose();
            gradients[layer].col(size) = errors[layer + 1].rowwise().sum();
            if (layer > 0) {
                errors[layer].noalias() = links.transpose() * errors[layer + 1];
                errors[layer].array() *= (signals[layer].array() * 1e20F).min(1); // The slope of the ReLU, vectorised.
            }
            // The offset keeps the moments of dead units from decaying into slow denormal numbers.
            const auto gradient = gradients[layer].array() + 1e-12F;
            means[layer] = 0.9F * means[layer].array() + 0.1F * gradient;
            squares[layer] = 0.999F * squares[layer].array() + 0.001F * gradient.square();
            weights[layer].array() -= unbiased * means[layer].array() / (squares[layer].array().sqrt() + 1e-8F);
            links *= 1 - rate * weightDecay;
            if (layer == 0)
                links -= links.cwiseMin(rate * inputShrinkage).cwiseMax(-rate * inputShrinkage);
        }
    }
};

struct Trained {
    Weights best; ///< Those that predicted the held-out rows best, and so flatter their residuals.
    Weights last;
};

Trained train(const MatrixXf& inputs, const VectorXd& y, Fold fold, Hash seed, const Progress& progress) {
    std::vector<int>& rows = fold.training;
    fold.heldOut.resize(std::min(fold.heldOut.size(), validationRows));
    const int count = rows.size(), batches = std::max(1, count / std::clamp(count / 32, 32, 128));
    const int epochs = std::clamp(2'000'000 / count, 20, 200);
    Trainer trainer(inputs.rows(), seed);
    Weights best = trainer.weights;
    double least = HUGE_VAL;
    for (int epoch = 0, idle = 0, halved = 0; epoch < epochs && halved <= halvings; ++epoch) {
        progress.reach(1.0 * epoch / epochs);
        for (int at = count - 1; at > 0; --at)
            std::swap(rows[at], rows[mix(seed, epoch, at) % (at + 1)]);
        for (int batch = 0; batch < batches; ++batch) {
            progress.check();
            const std::size_t first = rows.size() * batch / batches, end = rows.size() * (batch + 1) / batches;
            trainer.step(inputs, y, RowSpan(rows).subspan(first, end - first), firstRate / (1 << halved));
        }
        const double error =
            (evaluate(trainer.weights, inputs, fold.heldOut, progress) - y(fold.heldOut)).squaredNorm();
        idle = error < 0.995 * least ? 0 : idle + 1;
        if (error < least) {
            least = error;
            best = trainer.weights;
        }
        if (idle == patience) {
            idle = 0;
            ++halved;
        }
    }
    return {best, trainer.weights};
}

MatrixXf inputsOf(const MatrixXd& x, const Eigen::RowVectorXd& centre, const Progress& progress) {
    MatrixXf inputs(x.cols(), x.rows());
    forPanels(x.rows(), progress, [&](int first, int width) {
        inputs.middleCols(first, width) = (x.middleRows(first, width).rowwise() - centre).transpose().cast<float>();
    });
    return inputs;
}

} // namespace

std::vector<Prediction> neuralNetwork(const Samples& training, const MatrixXd& queries, const Progress& progress) {
    const int count = training.y.size();
    const Eigen::RowVectorXd centre = training.x.topRows(std::min(count, 5000)).colwise().mean();
    const MatrixXf inputs = inputsOf(training.x, centre, progress), asked = inputsOf(queries, centre, progress);

    // An eighth of a small table is too little for an interval, so several networks each hold one out and are averaged.
    const std::vector<Fold> folds = innerFolds(training, count, 8, 40);
    const double share = 1.0 / folds.size();
    VectorXd values = VectorXd::Zero(queries.rows());
    std::vector<double> residuals;
    for (int index = 0; const Fold& fold : folds) {
        const auto [best, last] = train(inputs, training.y, fold, mix(training.seed, index),
                                        progress.part(index * share, (index + 1) * share));
        values += share * evaluate(best, asked, firstIndices(queries.rows()), progress);
        const VectorXd heldOut = training.y(fold.heldOut) - evaluate(last, inputs, fold.heldOut, progress);
        residuals.insert(residuals.end(), heldOut.begin(), heldOut.end());
        ++index;
    }
    progress.reach(1);
    return withHalfWidth(values, conformalBound(std::move(residuals)));
}

} // namespace barrierlab
