#include "core/edit/operations/builders/light_gradient.h"

#include "core/edit/document/transaction.h"

#include <cmath>

namespace wadwright {

Result<> makeLightGradient(Document& document, const std::vector<SectorId>& sectors) {
    if (sectors.size() < 3)
        return fail("select three sectors or more, in order from one end to the other");
    Transaction edit(document, "Light gradient");
    const double first = edit.map().sectors[sectors.front()].light;
    const double last = edit.map().sectors[sectors.back()].light;
    if (first == last)
        return fail("the first and last sectors have the same light level, {}", first);
    const auto intervals = static_cast<double>(sectors.size() - 1);
    for (std::size_t i = 1; i + 1 < sectors.size(); ++i)
        edit.change(sectors[i], [&](Sector& sector) {
            sector.light = static_cast<int>(std::lround(std::lerp(first, last, static_cast<double>(i) / intervals)));
        });
    return edit.commit();
}

} // namespace wadwright
