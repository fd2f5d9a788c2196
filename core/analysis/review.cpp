#include "core/analysis/review.h"

#include "core/analysis/conflicts.h"
#include "core/analysis/map_report.h"
#include "core/base/text.h"
#include "core/chem/fragments.h"
#include "core/learn/strays.h"

#include <ranges>

namespace barrierlab {
namespace {

constexpr double fewestSigmas = 3, slipBonus = 40, leastScatterInKcal = 0.1;

/// How a factor of 4.184 would bring an outlier back to the line of the rest; empty if none would.
QString slipOf(const Sample& point, const Moments& rest, const Observations& seen, double leastScatter) {
    const double joules = conversion(EnergyUnit::KcalPerMol, EnergyUnit::KilojoulePerMol);
    const double scatter = std::fmax(leastScatter, LineErrors(rest).deviation);
    const Line line = leastSquares(rest);
    if (std::abs(point.y - line.at(point.x)) < 5 * scatter) // Some factor would fit most mild outliers.
        return {};
    const auto amongRest = [&](double x) { return std::abs(x - rest.meanX) <= 3 * std::sqrt(rest.xx / rest.n); };
    for (const auto& [inX, inY] : {std::pair(false, true), {true, true}, {true, false}})
        for (const double factor : {1 / joules, joules}) {
            const double x = point.x * (inX ? factor : 1), y = point.y * (inY ? factor : 1);
            if (std::abs(y - line.at(x)) > 2.5 * scatter || (inX && !(seen.xIsEnergy && amongRest(x))) ||
                (!inY && amongRest(point.x)))
                continue;
            QStringList values;
            if (inY)
                values << seen.yName + u' ' + seen.shown(y);
            if (inX)
                values << seen.xName + u' ' + seen.shown(x);
            return (factor < 1 ? Text::tr("Possibly kJ for kcal: dividing by 4.184 gives %1, which fits the line.")
                               : Text::tr("Possibly kcal for kJ: multiplying by 4.184 gives %1, which fits the line."))
                .arg(values.join(Text::tr(" and ")));
        }
    return {};
}

QString distanceInWords(double residual, const Observations& seen) {
    return (residual > 0 ? Text::tr("%1 %2 above") : Text::tr("%1 %2 below"))
        .arg(seen.shown(std::abs(residual)), unitName(seen.unit));
}

void addStrays(std::vector<Finding>& found, const Observations& seen, const ReactionClass& leaf, double limit) {
    const std::vector<int> rows = seen.keptOf(leaf.rows);
    std::vector<Sample> samples;
    samples.reserve(rows.size());
    for (const int row : rows)
        samples.push_back({seen.x[row], seen.y[row]});
    const double leastScatter = leastScatterInKcal * conversion(EnergyUnit::KcalPerMol, seen.unit);
    const Strays strays = findStrays(samples, limit, leastScatter);
    const auto addInfluence = [&](const Stray& stray) {
        found.push_back(
            {rows[stray.index], Concern::Influence, std::min(fewestSigmas, 2 + stray.cook / 10),
             Text::tr("It moves its class's line by itself: Cook's distance %1.").arg(shown(stray.cook, 1))});
    };
    for (const Stray& stray : strays.outlying) {
        const int row = rows[stray.index];
        found.push_back({row, Concern::Residual, stray.sigmas,
                         Text::tr("%1 the line through the rest of its class: studentised residual %2.")
                             .arg(distanceInWords(stray.residual, seen), shown(stray.studentised, 1))});
        if (const QString slip = slipOf(samples[stray.index], strays.rest, seen, leastScatter); !slip.isEmpty())
            found.push_back({row, Concern::UnitSlip, stray.sigmas + slipBonus, slip});
        if (stray.cook > 1)
            addInfluence(stray);
    }
    std::ranges::for_each(strays.influential, addInfluence);
}

void addSurprise(std::vector<Finding>& found, const Observations& seen, int row, const Prediction& gpr, double limit) {
    const double residual = seen.y[row] - gpr.value, sigmas = std::abs(residual) * 2 * 1.96 / (gpr.upper - gpr.lower);
    if (known(sigmas) && sigmas > limit)
        found.push_back({row, Concern::Surprise, std::min(sigmas, slipBonus),
                         Text::tr("%1 GPR's held-out prediction: %2 of its standard deviations.")
                             .arg(distanceInWords(residual, seen), shown(sigmas, 1))});
}

void addLowBarrier(std::vector<Finding>& found, const Observations& seen, int row) {
    if (seen.y[row] < seen.floorOf(row))
        found.push_back({row, Concern::BelowFloor, 1.5,
                         Text::tr("The barrier, %1, is below max(0, ΔE) = %2. A submerged barrier can be real.")
                             .arg(seen.shown(seen.y[row]), seen.shown(seen.floorOf(row)))});
}

} // namespace

QString concernKey(Concern concern) {
    return QStringList{"unit-slip", "residual",    "influence", "surprise", "repeat",
                       "reverse",   "below-floor", "structure", "atom-map"}[static_cast<int>(concern)];
}

QString concernName(Concern concern) {
    return QStringList{
        Text::tr("Unit slip?"),    Text::tr("Off the line"),   Text::tr("Moves the line"),
        Text::tr("Surprises GPR"), Text::tr("Repeat differs"), Text::tr("Reverse differs"),
        Text::tr("Low barrier"),   Text::tr("Structure"),      Text::tr("Atom map?")}[static_cast<int>(concern)];
}

QString ReviewEntry::why() const {
    QStringList lines;
    std::ranges::transform(findings, std::back_inserter(lines), &Finding::words);
    return lines.join(u'\n');
}

bool awaitsReview(const Classes& classes, int row) {
    return classes.seen().kept(row) && !classes.project().kept.contains(row);
}

std::vector<ReviewEntry> reviewQueue(const Classes& classes, std::span<const Prediction> gpr,
                                     const Progress& progress) {
    const Observations& seen = classes.seen();
    const double limit = std::max(fewestSigmas, rarestOf(seen.count(RowState::Kept)));
    std::vector<Finding> found = findConflicts(classes, progress);
    for (const ReactionClass* leaf : classes.leaves()) {
        progress.check();
        addStrays(found, seen, *leaf, limit);
    }
    for (const int row : seen.keptOf(seen.usableRows())) {
        if (!gpr.empty())
            addSurprise(found, seen, row, gpr[row], limit);
        addLowBarrier(found, seen, row);
    }
    std::ranges::move(structureFindings(classes, progress), std::back_inserter(found));
    std::erase_if(found, [&](const Finding& one) { return !awaitsReview(classes, one.row); });
    std::ranges::stable_sort(found, {}, [](const Finding& one) { return std::pair(one.row, -one.weight); });
    std::vector<ReviewEntry> queue;
    for (Finding& one : found) {
        if (queue.empty() || queue.back().row != one.row)
            queue.push_back({one.row});
        queue.back().priority += one.weight / (queue.back().findings.empty() ? 1 : 4);
        queue.back().findings.push_back(std::move(one));
    }
    std::ranges::stable_sort(queue, std::greater(), &ReviewEntry::priority);
    return queue;
}

Sheet reviewSheet(const Classes& classes, std::span<const ReviewEntry> queue) {
    Sheet sheet{{"line", "name", "class", "why"}};
    for (const ReviewEntry& entry : queue) {
        const ReactionClass* leaf = classes.leafOf(entry.row);
        sheet.rows.push_back({QString::number(classes.project().data->table.lines[entry.row]),
                              classes.project().rowName(entry.row), leaf ? classes.fullName(*leaf) : QString(),
                              entry.why().replace(u'\n', u' ')});
    }
    return sheet;
}

std::vector<int> nearestInClass(const Classes& classes, int row, int count, const Progress& progress) {
    const auto fragments = [&](int of) {
        return hashesOf(anchoredFragments(*classes.project().data->structures[of].reaction));
    };
    const auto own = fragments(row);
    std::vector<std::pair<double, int>> ranked;
    for (const int other : classes.seen().keptOf(classes.leafOf(row)->rows)) {
        progress.check();
        if (other == row)
            continue;
        const auto theirs = fragments(other);
        std::vector<Hash> shared;
        double total = 1;
        for (std::size_t block = 0; block < own.size(); ++block) {
            std::ranges::set_intersection(own[block], theirs[block], std::back_inserter(shared));
            total += own[block].size() + theirs[block].size();
        }
        ranked.emplace_back(-std::ssize(shared) / total, other);
    }
    std::ranges::sort(ranked);
    const auto nearest = ranked | std::views::take(count) | std::views::values;
    return {nearest.begin(), nearest.end()};
}

} // namespace barrierlab
