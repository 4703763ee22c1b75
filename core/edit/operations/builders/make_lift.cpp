#include "core/edit/operations/builders/make_lift.h"

#include "core/edit/index/sector_outlines.h"
#include "core/edit/operations/builders/special_presets.h"
#include "core/edit/operations/builders/trigger_lines.h"
#include "core/edit/operations/surfaces/sector_heights.h"
#include "core/edit/operations/surfaces/wall_parts.h"
#include "core/edit/stitching/line_edits.h"
#include "core/map/tags.h"

namespace wadwright {
namespace {

/// Returns the sectors' current tag if all of them and no other sectors have it, so that the specials that target them
/// keep working. Otherwise returns an unused tag.
int tagFor(const Map& map, const std::vector<SectorId>& sectors) {
    const int tag = map.sectors[sectors.front()].tag;
    const auto isTaggedOnlyIfInLift = [&](SectorId id) {
        return std::ranges::contains(tagsOf(map.sectors[id]), tag) == std::ranges::contains(sectors, id);
    };
    return std::ranges::all_of(map.sectors.ids(), isTaggedOnlyIfInLift) ? tag : unusedTag(map);
}

} // namespace

Result<> makeLift(Document& document, const std::vector<SectorId>& sectors, Game game, const EditDefaults& defaults) {
    Transaction edit(document, "Make lift");
    const Map& map = edit.map();
    const std::vector<LineSide> borders = bordersOf(edit.index(), sectors);
    const auto floorOn = [&](LineSide side) { return map.sectors[sectorOn(map, side).value()].floorHeight; };
    if (borders.empty())
        return fail("the lift has no neighbouring sector");
    const auto [lowest, highest] =
        std::ranges::minmax(borders | std::views::transform([&](LineSide side) { return floorOn(side.opposite()); }));
    const double liftFloor = map.sectors[sectors.front()].floorHeight;
    const double top = liftFloor > lowest ? liftFloor : highest;
    if (top == lowest)
        return fail("there is no lower floor to move to; raise its floor or a neighbouring floor");
    const SpecialPreset switchPreset = liftPreset(map, game, LineSpecial::Trigger::Switch);
    const SpecialPreset walkPreset = liftPreset(map, game, LineSpecial::Trigger::Walk);
    if (Result<> check = checkNoOtherSpecials(map, borders, {switchPreset.special, walkPreset.special}); !check)
        return check;

    const int tag = tagFor(map, sectors);
    textureExposedWalls(edit, sectors, defaults, [&] {
        for (const SectorId id : sectors) {
            constexpr double headroom = 72;
            setHeight(edit, id, false, top);
            setHeight(edit, id, true, std::max(map.sectors[id].ceilingHeight, top + headroom));
            edit.change(id, [&](Sector& sector) { sector.tag = tag; });
        }
    });
    for (const LineSide border : borders) {
        const double neighbourFloor = floorOn(border.opposite());
        const LineSide inside = faceOutward(edit, border);
        // The walls of the shaft become visible when the lift lowers.
        if (neighbourFloor > lowest)
            fillMissingTexture(edit, wallOf(inside, SurfacePart::Lower), defaults);
        if (neighbourFloor < top && !defaults.liftTexture.empty())
            changeSidedef(edit, inside.opposite(), [&](Sidedef& side) {
                side.lowerTexture = edit.intern(defaults.liftTexture);
                side.offset = {};
            });
        edit.change(inside.line,
                    [&](Linedef& line) { line.flags.set(LineFlag::LowerUnpegged, neighbourFloor >= top); });
        if (Result<> result =
                setLineSpecial(document, inside.line, neighbourFloor < top ? switchPreset : walkPreset, tag);
            !result)
            return result;
    }
    return edit.commit();
}

} // namespace wadwright
