// Checks for sectors whose outline has a gap.

#include "core/check/check_context.h"
#include "core/check/fixes.h"

namespace wadwright {
namespace {

void checkUnclosedSectors(CheckContext& context) {
    for (const SectorId sector : context.map.sectors.ids()) {
        const Gaps gaps = gapsOf(context.index, sector);
        if (gaps.ends.empty() || context.stop.stop_requested())
            continue;
        const std::string where =
            gaps.ends.size() == 1
                ? formatted("a gap between {} and {}", coordinatesText(gaps.ends.front()),
                            coordinatesText(gaps.starts.front()))
                : formatted("{} gaps, for example at {}", gaps.ends.size(), coordinatesText(gaps.ends.front()));
        context.warn(Check::UnclosedSector, sector,
                     formatted("Sector {} is not closed: its outline has {}", sector.index, where),
                     closeSectorFix(context.index, sector));
    }
}

} // namespace

MapCheck unclosedSectorsCheck() {
    return checkUnclosedSectors;
}

} // namespace wadwright
