#include "core/quantum/path_search.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/quantum/minima.h"

#include <algorithm>

namespace barrierlab {
namespace {

using Ends = std::array<BondSet, 2>;
using Path = std::vector<Saddle>;

constexpr int mostCalculations = 1500, mostSteps = 3;

/// The usual lengths, then those of looser and tighter, earlier and later transition states, then random ones.
BondLengths lengthsFor(int attempt, std::span<const int> elements, const Ends& ends) {
    struct Shift {
        double toHydrogen, heavy, broken; ///< The last is taken from the bonds that form.
    };
    constexpr std::array shifts{Shift{0, 0, 0}, Shift{-0.03, 0.16, 0}, Shift{0.05, -0.13, 0}, Shift{0, 0, 0.13},
                                Shift{0, 0, -0.13}};
    BondLengths lengths = midwayLengths(elements, differingBonds(ends[0], ends[1]));
    for (auto& [bond, length] : lengths) {
        if (attempt >= std::ssize(shifts)) {
            length *= 0.82 + 0.42 * std::ldexp(mix(attempt, bond.first, bond.second), -64);
            continue;
        }
        const Shift& shift = shifts[attempt];
        length *= 1 + (elements[bond.first] == 1 || elements[bond.second] == 1 ? shift.toHydrogen : shift.heavy) +
                  (ends[0].contains(bond) ? shift.broken : -shift.broken);
    }
    return lengths;
}

class Search {
public:
    Search(Surface& surface, const Reaction& reaction, const WholeReaction& whole)
        : surface_(surface), midway_(reaction), whole_(whole) {}

    Path run() {
        for (int attempt = 0; attempt < 20 && hasTime(); ++attempt) {
            const BondLengths held = lengthsFor(attempt, whole_.elements, whole_.bonds);
            const int count = attempt == 0 ? std::min(midway_.flexibility(), 40) : 6;
            if (Path path =
                    from(midway_.guesses(held, count, attempt), attempt == 0 ? 6 : 2, whole_.bonds, held, mostSteps);
                !path.empty())
                return path;
        }
        throw Error(metIntermediate_ ? noWayOn() : cause_);
    }

private:
    bool hasTime() const { return surface_.calculations() < mostCalculations; }

    /// Empty if none of the starts leads to a path of at most that many steps.
    Path from(const std::vector<Positions>& starts, int most, const Ends& ends, const BondLengths& held, int steps) {
        std::vector<Walker> walkers;
        noting([&] { walkers = relaxBest(surface_, starts, most, unionOf(ends), held); });
        Path path;
        for (const Walker& walker : walkers)
            if (path.empty() && hasTime())
                noting([&] { path = through(findSaddle(surface_, walker, ends), ends, steps); });
        if (path.empty() && !walkers.empty() && steps == mostSteps && !std::exchange(triedHalves_, true))
            noting([&] { path = inHalves(walkers[0].point().geometry); });
        return path;
    }

    /// Where the middle of the way is a valley and no pass, a path leads into it and another out of it.
    Path inHalves(const Eigen::VectorXd& middle) {
        const Ends& ends = whole_.bonds;
        Walker walker(surface_, middle, unionOf(ends));
        descendTo(walker, 5e-4, 60);
        const Positions valley = inAngstroms(surface_.at(walker.point().geometry).geometry);
        const BondSet bonds = surface_.bonds();
        if (bonds == ends[0] || bonds == ends[1] ||
            !std::ranges::includes(differingBonds(ends[0], ends[1]), differingBonds(ends[0], bonds)))
            return {};
        Path path = onward(valley, {ends[0], bonds}, 1);
        std::ranges::move(onward(valley, {bonds, ends[1]}, mostSteps - 1), std::back_inserter(path));
        return path;
    }

    /// Between two sets of bonds, from a geometry that has one of them. Throws Error if there is no way.
    Path onward(const Positions& valley, const Ends& ends, int steps) {
        for (const int attempt : {0, 1})
            if (Path path = from({valley}, 1, ends, lengthsFor(attempt, whole_.elements, ends), steps); !path.empty())
                return path;
        metIntermediate_ = true;
        throw Error(noWayOn());
    }

    static QString noWayOn() {
        return Text::tr("The path has an intermediate, and one of its steps has no saddle point that could be found.");
    }

    /// The saddle, with the steps that join its valleys to the ends.
    Path through(Saddle saddle, const Ends& ends, int steps) {
        const auto apart = [&](int valley, int end) {
            return differingBonds(saddle.valleys[valley].bonds, ends[end]).size();
        };
        if (apart(0, 1) + apart(1, 0) < apart(0, 0) + apart(1, 1))
            std::swap(saddle.valleys[0], saddle.valleys[1]);
        const int open = (apart(0, 0) > 0) + (apart(1, 1) > 0);
        if (open > std::min(1, steps - 1) || apart(0, 0) + apart(1, 1) >= differingBonds(ends[0], ends[1]).size())
            throw Error(Text::tr("The transition state that was found leads downhill to other bonds."));
        Path path{saddle};
        for (const Side side : bothSides) {
            const Saddle::Valley& valley = saddle.valleys[side];
            if (valley.bonds == whole_.bonds[side] &&
                !midway_.hasStereochemistry(side, inAngstroms(valley.point.geometry)))
                throw Error(Text::tr("The transition state that was found is of another stereoisomer."));
        }
        if (open == 0)
            return path;
        const Side side = apart(0, 0) > 0 ? Reactants : Products;
        Ends rest = ends;
        rest[1 - side] = saddle.valleys[side].bonds;
        const Path more = onward(inAngstroms(saddle.valleys[side].point.geometry), rest, steps - 1);
        path.insert(side == Reactants ? path.begin() : path.end(), more.begin(), more.end());
        return path;
    }

    void noting(const std::function<void()>& work) {
        try {
            work();
        } catch (const Error& error) {
            cause_ = error.message();
        }
    }

    Surface& surface_;
    const Midway midway_;
    const WholeReaction& whole_;
    bool triedHalves_ = false, metIntermediate_ = false;
    QString cause_ = Text::tr("No geometry with these bonds half made can be built.");
};

} // namespace

Path findPath(Surface& surface, const Reaction& reaction, const WholeReaction& whole) {
    if (whole.bonds[Reactants] == whole.bonds[Products])
        throw Error(Text::tr("No bond breaks or forms."));
    return Search(surface, reaction, whole).run();
}

} // namespace barrierlab
