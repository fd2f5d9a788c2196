#include "core/figure/sketches.h"

#include "core/analysis/class_summary.h"

namespace barrierlab {
namespace {

template <class Draw>
Depiction sketch(const Project& project, Draw draw) {
    return project.roles.reaction.isEmpty() ? Depiction() : orBlank(draw);
}

} // namespace

Depiction orBlank(const std::function<Depiction()>& draw) {
    try {
        return draw();
    } catch (const Error&) {
        return {};
    }
}

Depiction schemeSketch(const Project& project, const ReactionClass& one) {
    // A class that a column or a merger has made may hold several types, and no one scheme is then true of it.
    const TypeLevel level = schemeLevel(project, one);
    const auto typeOf = [&](int row) { return project.data->structures[row].types[static_cast<int>(level)]; };
    if (one.rows.empty() || std::ranges::count(one.rows, typeOf(one.rows[0]), typeOf) < std::ssize(one.rows))
        return {};
    return sketch(project, [&] { return depictScheme(*typicalReaction(project, one), level, {.print = true}); });
}

Depiction reactionSketch(const Project& project, int row, QSizeF bonds) {
    return sketch(project, [&] {
        return depictReaction(*project.data->structures[row].reaction,
                              {.room = bonds * naturalBondLength, .print = true});
    });
}

} // namespace barrierlab
