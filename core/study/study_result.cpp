#include "core/study/study_result.h"

#include "core/base/text.h"
#include "core/io/numbers.h"

#include <algorithm>

namespace barrierlab {

Sheet StudyTable::forReading(const Observations& seen) const {
    Sheet sheet;
    std::ranges::transform(headings, std::back_inserter(sheet.header), &Heading::title);
    for (const Row& row : rows)
        for (QStringList& cells = sheet.rows.emplace_back(row.name); const double value : row.values) {
            const int decimals = headings[cells.size()].decimals;
            cells << (std::isinf(value)    ? QStringLiteral("∞")
                      : decimals == energy ? seen.shown(value)
                                           : shown(value, decimals));
        }
    return sheet;
}

Sheet StudyTable::forComputing() const {
    Sheet sheet;
    std::ranges::transform(headings, std::back_inserter(sheet.header), &Heading::key);
    for (const Row& row : rows)
        std::ranges::transform(row.values, std::back_inserter(sheet.rows.emplace_back(row.name)), spellNumber);
    return sheet;
}

std::vector<Depiction> StudyTable::drawings(const DepictionOptions& options) const {
    std::vector<Depiction> drawn;
    for (std::size_t at = 0; at < rows.size(); ++at)
        if (rows[at].drawing) {
            drawn.resize(rows.size());
            drawn[at] = rows[at].drawing(options);
        }
    return drawn;
}

} // namespace barrierlab
