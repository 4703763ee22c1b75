#include "core/edit/operations/builders/make_lift_teleporter_exit.h"

#include "core/edit/index/sector_outlines.h"
#include "core/edit/operations/geometry/add_thing.h"
#include "core/edit/operations/surfaces/sector_heights.h"
#include "core/edit/operations/surfaces/wall_parts.h"
#include "core/edit/selection/selection.h"
#include "core/edit/stitching/line_edits.h"
#include "core/game/player.h"
#include "core/map/tags.h"

#include <glm/trigonometric.hpp>

#include <set>

namespace wadwright {
namespace {

using Trigger = LineSpecial::Trigger;

/// Flips the line if necessary so that its front faces outward, because switches and teleporters work only from the
/// front. Returns the side that now faces inward.
LineSide faceOutward(Transaction& edit, LineSide inside) {
    if (!inside.isBack)
        flipLine(edit, inside.line);
    return {inside.line, true};
}

/// Fails if a border line already has a special that is not in `allowed`, so that the special is not overwritten.
Result<> checkNoOtherSpecials(const Map& map, const std::vector<LineSide>& borders,
                              std::initializer_list<int> allowed) {
    for (const LineSide border : borders)
        if (const int special = map.linedefs[border.line].special;
            special != 0 && !std::ranges::contains(allowed, special))
            return fail("border linedef {} already has special {}", border.line.index, special);
    return {};
}

/// Returns the sectors' current tag if all of them and no other sectors have it, so that the specials that target them
/// keep working. Otherwise returns an unused tag.
int tagFor(const Map& map, const std::vector<SectorId>& sectors) {
    const int tag = map.sectors[sectors.front()].tag;
    const auto agrees = [&](SectorId id) {
        return std::ranges::contains(tagsOf(map.sectors[id]), tag) == std::ranges::contains(sectors, id);
    };
    return std::ranges::all_of(map.sectors.ids(), agrees) ? tag : unusedTag(map);
}

/// Returns the centre of the sector. If the centre is outside the sector or close to a wall, tries a point in front of
/// each side, and returns the one that is farthest from any line.
std::optional<glm::dvec2> findDestinationSpot(const MapIndex& index, SectorId sector) {
    constexpr double clearance = 32;
    std::vector spots{boundsOf(index, {.sectors = {sector}}).centre()};
    for (const LineSide side : index.sidesOf(sector))
        if (const auto edge = edgeOf(index.map(), side); edge && lengthOf(*edge) > 0)
            for (const double inward : {clearance, clearance / 2, clearance / 8}) {
                const glm::dvec2 along = glm::normalize(edge->to - edge->from);
                spots.push_back((edge->from + edge->to) / 2.0 + inward * glm::dvec2(along.y, -along.x));
            }
    std::erase_if(spots, [&](glm::dvec2 spot) { return index.sectorAt(glm::round(spot)) != sector; });
    if (spots.empty())
        return std::nullopt;
    return glm::round(std::ranges::max(spots, {}, [&](glm::dvec2 spot) {
        const auto edge =
            index.nearestLine(spot, clearance).and_then([&](LinedefId line) { return edgeOf(index.map(), {line}); });
        return edge ? distanceToSegment(edge->from, edge->to, spot) : clearance;
    }));
}

bool hasTeleportDestination(const MapIndex& index, SectorId sector) {
    return std::ranges::any_of(index.thingsIn(boundsOf(index, {.sectors = {sector}})), [&](ThingId id) {
        const Thing& thing = index.map().things[id];
        return thing.type == teleportDestinationType && index.sectorAt(thing.position) == sector;
    });
}

/// Places the teleport destination thing, and returns the tag that the teleporter lines must use.
Result<int> placeDestination(Document& document, Transaction& edit, SectorId pad, SectorId destination,
                             bool usesThingId) {
    const Map& map = edit.map();
    const auto spot = findDestinationSpot(edit.index(), destination);
    if (!spot)
        return fail("sector {} has no room for the teleport destination", destination.index);
    const int ownTag = map.sectors[destination].tag;
    const int tag = usesThingId || ownTag == 0 ? unusedTag(map) : ownTag;
    if (!usesThingId) {
        // If a tag has several destinations, engines differ in which one they use.
        const TagIndex<Sector> tagged(map);
        for (const SectorId other : tagged.find(tag))
            if (other != destination && hasTeleportDestination(edit.index(), other))
                return fail("sector {} shares tag {} with sector {}, which already has a teleport destination",
                            destination.index, tag, other.index);
        edit.change(destination, [tag](Sector& sector) { sector.tag = tag; });
        if (hasTeleportDestination(edit.index(), destination))
            return tag;
    }
    const glm::dvec2 away = *spot - boundsOf(edit.index(), {.sectors = {pad}}).centre();
    const auto quarter = static_cast<int>(std::lround(glm::degrees(std::atan2(away.y, away.x)) / 90));
    Thing thing = thingOfType(teleportDestinationType, *spot, (quarter + 4) % 4 * 90);
    thing.tag = usesThingId ? tag : 0;
    return addThing(document, thing).transform([tag](ThingId) { return tag; });
}

} // namespace

int unusedTag(const Map& map) {
    std::set<int> used;
    for (const SectorId id : map.sectors.ids())
        used.insert_range(tagsOf(map.sectors[id]));
    for (const LinedefId id : map.linedefs.ids()) {
        used.insert_range(tagsOf(map, map.linedefs[id]));
        used.insert({map.linedefs[id].tag, map.linedefs[id].args[0]});
    }
    for (const ThingId id : map.things.ids())
        used.insert({map.things[id].tag, map.things[id].args[0]});
    int tag = 1;
    while (used.contains(tag))
        ++tag;
    return tag;
}

Result<> makeLift(Document& document, const std::vector<SectorId>& sectors, Game game, const EditDefaults& defaults) {
    Transaction edit(document, "Make lift");
    const Map& map = edit.map();
    const std::vector<LineSide> borders = bordersOf(edit.index(), sectors);
    const auto floorOn = [&](LineSide side) { return map.sectors[sectorOn(map, side).value()].floorHeight; };
    if (borders.empty())
        return fail("the lift has no neighbouring sector");
    const auto [lowest, highest] =
        std::ranges::minmax(borders | std::views::transform([&](LineSide side) { return floorOn(side.opposite()); }));
    const double own = map.sectors[sectors.front()].floorHeight;
    const double top = own > lowest ? own : highest;
    if (top == lowest)
        return fail("there is no lower floor to move to; raise its floor or a neighbouring floor");
    const SpecialPreset switchPreset = liftPreset(map, game, Trigger::Switch);
    const SpecialPreset walkPreset = liftPreset(map, game, Trigger::Walk);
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
        const double beside = floorOn(border.opposite());
        const LineSide inside = faceOutward(edit, border);
        // The walls of the shaft become visible when the lift lowers.
        if (beside > lowest)
            fillMissingTexture(edit, wallOf(inside, SurfacePart::Lower), defaults);
        if (beside < top && !defaults.liftTexture.empty())
            changeSidedef(edit, inside.opposite(), [&](Sidedef& side) {
                side.lowerTexture = edit.intern(defaults.liftTexture);
                side.offset = {};
            });
        edit.change(inside.line, [&](Linedef& line) { line.flags.set(LineFlag::LowerUnpegged, beside >= top); });
        if (Result<> result = setLineSpecial(document, inside.line, beside < top ? switchPreset : walkPreset, tag);
            !result)
            return result;
    }
    return edit.commit();
}

Result<> makeTeleporter(Document& document, SectorId pad, SectorId destination, const EditDefaults& defaults) {
    Transaction edit(document, "Make teleporter");
    const std::vector<LineSide> borders = bordersOf(edit.index(), {pad});
    if (borders.empty())
        return fail("sector {} has no neighbouring sector to enter the teleporter from", pad.index);
    const SpecialPreset preset = teleporterPreset(edit.map());
    if (Result<> check = checkNoOtherSpecials(edit.map(), borders, {preset.special}); !check)
        return check;
    const Result<int> tag = placeDestination(document, edit, pad, destination, preset.usesThingId);
    if (!tag)
        return std::unexpected(tag.error());
    for (const LineSide border : borders)
        if (Result<> result = setLineSpecial(document, faceOutward(edit, border).line, preset, *tag); !result)
            return result;
    if (!defaults.teleporterFlat.empty())
        edit.change(pad, [&](Sector& sector) { sector.floorTexture = edit.intern(defaults.teleporterFlat); });
    return edit.commit();
}

Result<> makeExits(Document& document, const std::vector<LinedefId>& lines, Game game, const EditDefaults& defaults) {
    Transaction edit(document, "Make exit");
    for (const LinedefId line : lines) {
        const bool isWall = !sectorOn(edit.map(), {line, true});
        if (isWall && !defaults.exitTexture.empty()) {
            changeSidedef(edit, {line}, [&](Sidedef& side) {
                side.middleTexture = edit.intern(defaults.exitTexture);
                side.offset = {};
            });
            // Lower unpegged keeps the switch at a fixed height above the floor.
            edit.change(line, [](Linedef& wall) { wall.flags.set(LineFlag::LowerUnpegged); });
        }
        if (Result<> result =
                setLineSpecial(document, line, exitPreset(edit.map(), game, isWall ? Trigger::Switch : Trigger::Walk));
            !result)
            return result;
    }
    return edit.commit();
}

} // namespace wadwright
