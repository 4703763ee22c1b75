#include "core/edit/joining.h"

#include "core/edit/remodelling.h"
#include "core/edit/selection.h"

namespace wadwright {
namespace {

Result<> unite(Document& document, std::vector<SectorId> sectors, bool removeBorders, const EditDefaults& defaults) {
    const Map& map = document.map();
    sectors = stillIn(map, {.sectors = std::move(sectors)}).sectors;
    if (sectors.size() < 2)
        return fail("select at least two sectors");
    Transaction edit(document, removeBorders ? "Merge sectors" : "Join sectors");
    Remodelling remodelling(edit, defaults);
    for (const SectorId sector : sectors | std::views::drop(1))
        remodelling.replace(sector, sectors.front());
    for (const LinedefId line : linesOf(edit.index(), {.sectors = sectors})) {
        const bool wasBorder = sectorOn(map, {line, false}) != sectorOn(map, {line, true}) &&
                               remodelling.spaceOn({line, false}) == remodelling.spaceOn({line, true});
        if (removeBorders && wasBorder && map.linedefs[line].special == 0)
            remodelling.removeLine(line);
    }
    // The whole is as closed as its parts were, which is for the user to decide.
    std::ignore = remodelling.finish();
    return edit.commit();
}

} // namespace

Result<> joinSectors(Document& document, const std::vector<SectorId>& sectors, const EditDefaults& defaults) {
    return unite(document, sectors, false, defaults);
}

Result<> mergeSectors(Document& document, const std::vector<SectorId>& sectors, const EditDefaults& defaults) {
    return unite(document, sectors, true, defaults);
}

} // namespace wadwright
