#include "core/quantum/minima.h"

#include "core/base/error.h"

#include <algorithm>
#include <ranges>

namespace barrierlab {

bool descendTo(Walker& walker, double tolerance, int steps) {
    for (int step = 0; step < steps && walker.force() > tolerance; ++step)
        walker.descend();
    return walker.force() <= tolerance;
}

std::vector<Walker> relaxBest(Surface& surface, std::span<const Positions> starts, std::size_t most,
                              const BondSet& bonds, const BondLengths& held) {
    struct Stage {
        int steps;
        std::size_t survivors;
        double window; ///< In kcal/mol above the best.
    };
    constexpr double loose = 1e-3, sameEnergy = 0.01 / kcalPerHartree;
    std::vector<Walker> walkers;
    std::exception_ptr failure;
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const Error&) {
            failure = std::current_exception();
        }
    };
    for (const Positions& start : starts | std::views::take(most))
        attempt([&] { walkers.emplace_back(surface, inBohr(start), bonds, held); });
    for (const auto [steps, survivors, window] : {Stage{2, 5, 6}, {3, 3, 2.5}, {4, 2, 1}, {12, 2, 1}}) {
        std::map<double, Walker> ranked;
        for (Walker& walker : walkers)
            attempt([&] {
                descendTo(walker, loose, steps);
                const double prospect = walker.prospect();
                ranked.emplace(prospect, std::move(walker));
            });
        walkers.clear();
        for (double last = -HUGE_VAL; auto& [prospect, walker] : ranked)
            if (prospect - std::exchange(last, prospect) > sameEnergy && walkers.size() < survivors &&
                prospect < ranked.begin()->first + window / kcalPerHartree)
                walkers.push_back(std::move(walker));
    }
    if (walkers.empty() && failure)
        std::rethrow_exception(failure);
    return walkers;
}

} // namespace barrierlab
