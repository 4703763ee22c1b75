#include "core/edit/make_door.h"

#include "core/edit/format_limits.h"
#include "core/edit/line_edits.h"
#include "core/edit/properties.h"

namespace wadwright {
namespace {

constexpr int doomDoor = 1;
constexpr int hexenDoorRaise = 12;
/// The sector behind the line, 16 eighths of a unit a tic, and a wait of 150 tics: the same as Doom's.
constexpr std::array hexenDoorArguments{0, 16, 150, 0, 0};

Result<> makeFace(Document& document, Transaction& edit, LineSide inside, NameId texture) {
    if (!inside.isBack)
        flipLine(edit, inside.line);
    changeSidedef(edit, {inside.line, false}, [&](Sidedef& side) {
        side.upperTexture = texture;
        side.middleTexture = {};
        side.offset = {};
    });
    changeSidedef(edit, {inside.line, true}, [](Sidedef& side) { side.middleTexture = {}; });
    const bool hexen = hasHexenSpecials(edit.map());
    edit.change(inside.line, [&](Linedef& line) {
        line.special = hexen ? hexenDoorRaise : doomDoor;
        line.args = hexen ? hexenDoorArguments : std::array<int, 5>{};
        line.tag = hexen ? line.tag : 0;
        line.flags.set(LineFlag::UpperUnpegged, false);
        line.flags.set(LineFlag::Blocking, false);
    });
    if (!hexen)
        return {};
    return changeProperty(document, inside.line, "playeruse", true).and_then([&] {
        return changeProperty(document, inside.line, "repeatspecial", true);
    });
}

void makeTrack(Transaction& edit, LineSide inside, NameId texture) {
    changeSidedef(edit, inside, [&](Sidedef& side) {
        side.middleTexture = texture;
        side.offset = {};
    });
    edit.change(inside.line, [](Linedef& line) { line.flags.set(LineFlag::LowerUnpegged); });
}

} // namespace

Result<> makeDoors(Document& document, const std::vector<SectorId>& sectors, const EditDefaults& defaults) {
    Transaction edit(document, "Make door");
    for (const SectorId door : sectors) {
        bool hasFace = false;
        for (const LineSide inside : edit.index().sidesOf(door)) {
            const Space outside = sectorOn(edit.map(), inside.opposite());
            if (!outside) {
                makeTrack(edit, inside, edit.intern(defaults.trackTexture));
            } else if (!std::ranges::contains(sectors, *outside)) {
                if (Result<> made = makeFace(document, edit, inside, edit.intern(defaults.doorTexture)); !made)
                    return made;
                hasFace = true;
            }
        }
        if (!hasFace)
            return fail("sector {} borders no room from which it could be opened", door.index);
        edit.change(door, [](Sector& sector) { sector.ceilingHeight = sector.floorHeight; });
    }
    return edit.commit();
}

} // namespace wadwright
