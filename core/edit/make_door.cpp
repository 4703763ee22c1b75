#include "core/edit/make_door.h"

#include "core/edit/field_edits.h"
#include "core/edit/heights.h"
#include "core/edit/line_edits.h"
#include "core/edit/special_presets.h"

namespace wadwright {
namespace {

Result<> makeFace(Document& document, Transaction& edit, LineSide inside, NameId texture, int lock) {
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
    return armLine(document, inside.line, doorPreset(edit.map(), lock));
}

void makeTrack(Transaction& edit, LineSide inside, NameId texture) {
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
            const Space outside = sectorOn(edit.map(), inside.opposite());
            if (!outside) {
                makeTrack(edit, inside, edit.intern(defaults.trackTexture));
            } else if (!std::ranges::contains(sectors, *outside)) {
                if (Result<> made = makeFace(document, edit, inside, edit.intern(defaults.doorTexture), lock); !made)
                    return made;
                hasFace = true;
            }
        }
        if (!hasFace)
            return fail("sector {} borders no room from which it could be opened", door.index);
        edit.change(door, [&](Sector& sector) {
            sector.ceilingHeight = sector.floorHeight = wholeOf(sector.floorHeight);
            // To be shut, the ceiling must lie on the floor everywhere.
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
