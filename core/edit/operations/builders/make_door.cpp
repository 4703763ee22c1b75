#include "core/edit/operations/builders/make_door.h"

#include "core/edit/operations/builders/special_presets.h"
#include "core/edit/operations/surfaces/sector_heights.h"
#include "core/edit/properties/field_edits.h"
#include "core/edit/stitching/line_edits.h"

namespace wadwright {
namespace {

Result<> makeDoorFace(Document& document, Transaction& edit, LineSide inside, NameId texture, int lock) {
    if (!inside.isBack)
        flipLine(edit, inside.line);
    changeSidedef(edit, {inside.line, false}, [&](Sidedef& side) {
        side.upperTexture = texture;
        side.middleTexture = {};
        side.offset = {};
    });
    changeSidedef(edit, {inside.line, true}, [](Sidedef& side) { side.middleTexture = {}; });
    edit.change(inside.line, [](Linedef& line) {
        line.flags.set(LineFlag::UpperUnpegged, false);
        line.flags.set(LineFlag::Blocking, false);
    });
    return setLineSpecial(document, inside.line, doorPreset(edit.map(), lock));
}

void makeDoorTrack(Transaction& edit, LineSide inside, NameId texture) {
    changeSidedef(edit, inside, [&](Sidedef& side) {
        side.middleTexture = texture;
        side.offset = {};
    });
    edit.change(inside.line, [](Linedef& line) { line.flags.set(LineFlag::LowerUnpegged); });
}

} // namespace

Result<> makeDoors(Document& document, const std::vector<SectorId>& sectors, int lock, const EditDefaults& defaults) {
    Transaction edit(document, "Make door");
    for (const SectorId door : sectors) {
        bool hasFace = false;
        for (const LineSide inside : edit.index().sidesOf(door)) {
            const SectorOrVoid outside = sectorOn(edit.map(), inside.opposite());
            if (!outside) {
                makeDoorTrack(edit, inside, edit.intern(defaults.trackTexture));
            } else if (!std::ranges::contains(sectors, *outside)) {
                if (Result<> result = makeDoorFace(document, edit, inside, edit.intern(defaults.doorTexture), lock);
                    !result)
                    return result;
                hasFace = true;
            }
        }
        if (!hasFace)
            return fail("sector {} has no neighbouring sector to open the door from", door.index);
        edit.change(door, [&](Sector& sector) {
            sector.ceilingHeight = sector.floorHeight = roundToInteger(sector.floorHeight);
            // For the door to be closed, its ceiling must have the same slope as its floor.
            removePlaneEquation(sector, true);
            if (const auto floor = planeEquationOf(sector, false))
                setPlaneEquation(sector, true, {-floor->normal, -floor->distance});
            if (!defaults.doorFlat.empty())
                sector.ceilingTexture = edit.intern(defaults.doorFlat);
        });
    }
    return edit.commit();
}

} // namespace wadwright
