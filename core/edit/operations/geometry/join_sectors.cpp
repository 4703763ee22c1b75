#include "core/edit/operations/geometry/join_sectors.h"

#include "core/edit/selection/selection.h"
#include "core/edit/stitching/sector_assignment.h"

namespace wadwright {
namespace {

Result<> combineSectors(Document& document, std::vector<SectorId> sectors, bool removeBorders,
                        const EditDefaults& defaults) {
    const Map& map = document.map();
    sectors = filterExisting(map, {.sectors = std::move(sectors)}).sectors;
    if (sectors.size() < 2)
        return fail("select at least two sectors");
    Transaction edit(document, removeBorders ? "Merge sectors" : "Join sectors");
    SectorAssignment assignment(edit, defaults);
    for (const SectorId sector : sectors | std::views::drop(1))
        assignment.replace(sector, sectors.front());
    for (const LinedefId line : linesOf(edit.index(), {.sectors = sectors})) {
        const bool wasBorder = sectorOn(map, {line, false}) != sectorOn(map, {line, true}) &&
                               assignment.assignedSector({line, false}) == assignment.assignedSector({line, true});
        if (removeBorders && wasBorder && map.linedefs[line].special == 0)
            assignment.removeLine(line);
    }
    // The result can be unclosed only if one of the sectors already was, so that error is ignored.
    std::ignore = assignment.finish();
    return edit.commit();
}

} // namespace

Result<> joinSectors(Document& document, const std::vector<SectorId>& sectors, const EditDefaults& defaults) {
    return combineSectors(document, sectors, false, defaults);
}

Result<> mergeSectors(Document& document, const std::vector<SectorId>& sectors, const EditDefaults& defaults) {
    return combineSectors(document, sectors, true, defaults);
}

} // namespace wadwright
