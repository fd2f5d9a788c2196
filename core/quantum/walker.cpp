#include "core/quantum/walker.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/QR>
#include <algorithm>

namespace barrierlab {
namespace {

using Eigen::MatrixXd, Eigen::VectorXd;

constexpr double restraint = 1;     ///< Their force constant.
constexpr double softest = 2e-4;    ///< No curvature counts as less.
constexpr double longestMove = 1.2; ///< Of a Cartesian coordinate in one step.

/// Newton's step on the curvatures' absolute values, each raised by as much as keeps the step within the radius.
VectorXd stepWithin(double radius, const VectorXd& slopes, const VectorXd& curvatures) {
    const auto stepFor = [&](double shift) -> VectorXd {
        return -slopes.array() / (curvatures.array().abs().max(softest) + shift);
    };
    double low = 0, high = slopes.norm() / radius;
    if (stepFor(0).norm() <= radius)
        return stepFor(0);
    for (int round = 0; round < 30; ++round)
        (stepFor((low + high) / 2).norm() > radius ? low : high) = (low + high) / 2;
    return stepFor(high);
}

/// With Powell's damping, so that it stays positive definite.
void updateBfgs(MatrixXd& hessian, const VectorXd& step, VectorXd change) {
    const VectorXd expected = hessian * step;
    const double curvature = step.dot(expected);
    if (curvature < 1e-14)
        return;
    if (const double found = step.dot(change); found < 0.2 * curvature)
        change = expected + 0.8 * curvature / (curvature - found) * (change - expected);
    hessian.noalias() += change * (change / step.dot(change)).transpose();
    hessian.noalias() -= expected * (expected / curvature).transpose();
}

/// Bofill's mixture of the symmetric rank-one update and Powell's (doi:10.1002/jcc.540150102).
void updateBofill(MatrixXd& hessian, const VectorXd& step, const VectorXd& change) {
    const VectorXd miss = change - hessian * step;
    const double length = step.squaredNorm(), size = miss.squaredNorm(), along = miss.dot(step);
    if (length * size < 1e-24)
        return;
    const double powell = (1 - along * along / (length * size)) / length;
    hessian.noalias() += miss * (along / (length * size) * miss + powell * step).transpose();
    hessian.noalias() += powell * step * (miss - along / length * step).transpose();
}

} // namespace

Walker::Walker(Surface& surface, const VectorXd& geometry, BondSet bonds, BondLengths held, double accuracy)
    : surface_(&surface), bonds_(std::move(bonds)), held_(std::move(held)), accuracy_(accuracy),
      internals_(surface.elements(), bonds_, geometry), point_(surface.at(geometry, accuracy)), frame_(frameAt(point_)),
      hessian_(internals_.stiffness().asDiagonal()) {
    restrainHessian(1);
}

void Walker::restrainHessian(double sign) {
    for (const auto& [bond, length] : held_)
        hessian_(indexOf(bond), indexOf(bond)) += sign * restraint;
}

Walker::Frame Walker::frameAt(const Surface::Point& point) const {
    auto [values, wilson] = internals_.at(point.geometry);
    const MatrixXd root = Eigen::LLT<MatrixXd>(wilson.transpose() * wilson).matrixL();
    const auto lower = root.triangularView<Eigen::Lower>();
    MatrixXd basis = lower.solve(wilson.transpose()).transpose();
    VectorXd gradient = point.gradient;
    for (const auto& [bond, length] : held_)
        gradient += restraint * (values[indexOf(bond)] - length / angstromsPerBohr) * wilson.row(indexOf(bond));
    gradient = basis * lower.solve(gradient);
    return {std::move(values), std::move(gradient), std::move(wilson), std::move(basis), root};
}

double Walker::energy() const {
    double energy = point_.energy;
    for (const auto& [bond, length] : held_)
        energy += restraint / 2 * std::pow(frame_.values[indexOf(bond)] - length / angstromsPerBohr, 2);
    return energy;
}

double Walker::force() const {
    return (frame_.wilson.transpose() * frame_.gradient).lpNorm<Eigen::Infinity>();
}

double Walker::prospect() const {
    const Modes now = modes();
    const VectorXd step = stepWithin(1, now.slopes, now.curvatures);
    return energy() + step.dot(now.slopes + now.curvatures.cwiseAbs().cwiseProduct(step) / 2);
}

Walker::Modes Walker::modes() const {
    const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(frame_.basis.transpose() * (hessian_ * frame_.basis));
    MatrixXd directions = frame_.basis * solver.eigenvectors();
    return {solver.eigenvalues(), directions.transpose() * frame_.gradient, std::move(directions)};
}

int Walker::followed(const Modes& modes) const {
    const Eigen::ArrayXd likeness = (modes.directions.transpose() * mode_).array().abs();
    int best = 0;
    (likeness * (modes.curvatures.array() < -softest).select(Eigen::ArrayXd::Constant(likeness.size(), 4), 1))
        .maxCoeff(&best);
    return best;
}

void Walker::step(bool climbs) {
    const Modes now = modes();
    VectorXd along = stepWithin(trust_, now.slopes, now.curvatures);
    if (climbs) {
        const int uphill = followed(now);
        mode_ = now.directions.col(uphill);
        along[uphill] *= -1;
    }
    const VectorXd straight = frame_.root.transpose().triangularView<Eigen::Upper>().solve(frame_.basis.transpose() *
                                                                                           (now.directions * along));
    along *= std::min(1.0, longestMove / straight.lpNorm<Eigen::Infinity>());
    const double before = energy(), expected = along.dot(now.slopes + now.curvatures.cwiseProduct(along) / 2);

    Surface::Point otherPoint =
        surface_->at(internals_.reach(frame_.values + now.directions * along, point_.geometry), accuracy_);
    Frame otherFrame = frameAt(otherPoint);
    std::swap(point_, otherPoint);
    std::swap(frame_, otherFrame);
    const VectorXd moved = internals_.difference(frame_.values, otherFrame.values),
                   change = frame_.gradient - otherFrame.gradient;
    const double gain = energy() - before, length = along.norm();
    if (climbs) {
        const double miss = (change - hessian_ * moved).norm() / std::max(change.norm(), otherFrame.gradient.norm());
        trust_ = std::clamp(miss > 0.9 ? 0.7 * trust_ : miss < 0.5 ? 1.4 * trust_ : trust_, 0.05, 0.4);
        updateBofill(hessian_, moved, change);
    } else {
        trust_ = std::clamp(gain > 0.25 * expected  ? length / 2
                            : gain < 0.7 * expected ? std::max(trust_, 1.5 * length)
                                                    : trust_,
                            0.03, 1.0);
        updateBfgs(hessian_, moved, change);
        if (gain > 1e-4) {
            std::swap(point_, otherPoint);
            std::swap(frame_, otherFrame);
        }
    }
    if (!internals_.suit(point_.geometry))
        renewCoordinates();
}

void Walker::descend() {
    step(false);
}

void Walker::climb() {
    step(true);
}

void Walker::renewCoordinates() {
    const Frame old = frame_;
    const MatrixXd cartesian = old.wilson.transpose() * hessian_ * old.wilson;
    internals_ = Internals(surface_->elements(), bonds_, point_.geometry);
    frame_ = frameAt(point_);
    hessian_ = internals_.stiffness().asDiagonal();
    restrainHessian(1);
    if (mode_.size() == 0)
        return;
    setHessian(cartesian);
    mode_ = (frame_.wilson * old.root.transpose().triangularView<Eigen::Upper>().solve(old.basis.transpose() * mode_))
                .normalized();
}

void Walker::setHessian(const MatrixXd& cartesian) {
    const auto lower = std::as_const(frame_.root).triangularView<Eigen::Lower>();
    const MatrixXd half = lower.solve(cartesian), wanted = lower.solve(half.transpose());
    hessian_ += frame_.basis * (wanted - frame_.basis.transpose() * hessian_ * frame_.basis) * frame_.basis.transpose();
}

/// Makes the Hessian exact along these directions, and changes it as little as possible otherwise.
void Walker::probe(const MatrixXd& directions) {
    constexpr double length = 0.01;
    const MatrixXd unit = Eigen::HouseholderQR<MatrixXd>(directions).householderQ() *
                          MatrixXd::Identity(directions.rows(), directions.cols());
    MatrixXd miss = -hessian_ * unit;
    for (Eigen::Index at = 0; at < unit.cols(); ++at) {
        const VectorXd there = internals_.reach(frame_.values + length * unit.col(at), point_.geometry);
        miss.col(at) += (frameAt(surface_->at(there, accuracy_)).gradient - frame_.gradient) / length;
    }
    const MatrixXd inner = unit.transpose() * miss;
    hessian_ +=
        miss * unit.transpose() + unit * miss.transpose() - unit * ((inner + inner.transpose()) / 2) * unit.transpose();
}

void Walker::release(const std::map<AtomPair, double>& reaction) {
    // Each bond is stretched as the rest would best let it.
    const Modes now = modes();
    MatrixXd directions(hessian_.rows(), held_.size());
    for (Eigen::Index at = 0; const auto& [bond, length] : held_)
        directions.col(at++) =
            now.directions * now.directions.row(indexOf(bond)).transpose().cwiseQuotient(now.curvatures.cwiseMax(0.02));
    restrainHessian(-1);
    held_.clear();
    accuracy_ = Surface::fine;
    point_ = surface_->at(point_.geometry, accuracy_);
    frame_ = frameAt(point_);
    probe(directions);
    mode_ = VectorXd::Zero(hessian_.rows());
    for (const auto& [bond, sign] : reaction)
        mode_[indexOf(bond)] = sign;
    const Modes probed = modes();
    mode_ = probed.directions.col(followed(probed));
    probe(mode_);
    trust_ = 0.15;
}

void Walker::push(const VectorXd& direction, double length) {
    point_ = surface_->at(
        internals_.reach(frame_.values + length * (frame_.wilson * direction).normalized(), point_.geometry),
        accuracy_);
    frame_ = frameAt(point_);
    if (!internals_.suit(point_.geometry))
        renewCoordinates();
}

void Walker::forget() {
    mode_ = {};
    renewCoordinates();
    trust_ = 0.2;
}

} // namespace barrierlab
