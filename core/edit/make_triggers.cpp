#include "core/edit/make_triggers.h"

#include "core/edit/add_thing.h"
#include "core/edit/heights.h"
#include "core/edit/line_edits.h"
#include "core/edit/sector_outlines.h"
#include "core/edit/wall_parts.h"
#include "core/game/player.h"
#include "core/map/tags.h"

#include <glm/trigonometric.hpp>

#include <set>

namespace wadwright {
namespace {

using Trigger = LineSpecial::Trigger;

/// The game heeds a switch or a teleporter only from its line's front. Returns the inside, as it is now.
LineSide faceOutward(Transaction& edit, LineSide inside) {
    if (!inside.isBack)
        flipLine(edit, inside.line);
    return {inside.line, true};
}

/// Arming the borders must not take away a special other than those that it gives.
Result<> checkUnarmed(const Map& map, const std::vector<LineSide>& borders, std::initializer_list<int> given) {
    for (const LineSide border : borders)
        if (const int special = map.linedefs[border.line].special;
            special != 0 && !std::ranges::contains(given, special))
            return fail("linedef {} at its edge already has special {}", border.line.index, special);
    return {};
}

/// The tag that these sectors and no others have, so that what acts on them still does; or else a new one.
int tagFor(const Map& map, const std::vector<SectorId>& sectors) {
    const int tag = map.sectors[sectors.front()].tag;
    const auto agrees = [&](SectorId id) {
        return std::ranges::contains(tagsOf(map.sectors[id]), tag) == std::ranges::contains(sectors, id);
    };
    return std::ranges::all_of(map.sectors.ids(), agrees) ? tag : unusedTag(map);
}

/// Its middle, or if that is outside it or near a wall, the place off one of its sides that is farthest from any.
std::optional<glm::dvec2> spotIn(const MapIndex& index, SectorId sector) {
    constexpr double roomy = 32;
    std::vector spots{boundsOf(index, {.sectors = {sector}}).centre()};
    for (const LineSide side : index.sidesOf(sector))
        if (const auto edge = edgeOf(index.map(), side); edge && lengthOf(*edge) > 0)
            for (const double inward : {roomy, roomy / 2, roomy / 8}) {
                const glm::dvec2 along = glm::normalize(edge->to - edge->from);
                spots.push_back((edge->from + edge->to) / 2.0 + inward * glm::dvec2(along.y, -along.x));
            }
    std::erase_if(spots, [&](glm::dvec2 spot) { return index.sectorAt(glm::round(spot)) != sector; });
    if (spots.empty())
        return std::nullopt;
    return glm::round(std::ranges::max(spots, {}, [&](glm::dvec2 spot) {
        const auto edge =
            index.nearestLine(spot, roomy).and_then([&](LinedefId line) { return edgeOf(index.map(), {line}); });
        return edge ? distanceToSegment(edge->from, edge->to, spot) : roomy;
    }));
}

bool holdsDestination(const MapIndex& index, SectorId sector) {
    return std::ranges::any_of(index.thingsIn(boundsOf(index, {.sectors = {sector}})), [&](ThingId id) {
        const Thing& thing = index.map().things[id];
        return thing.type == teleportDestinationType && index.sectorAt(thing.position) == sector;
    });
}

/// Returns the tag that leads there.
Result<int> placeDestination(Document& document, Transaction& edit, SectorId pad, SectorId destination,
                             bool tagsThing) {
    const Map& map = edit.map();
    const auto spot = spotIn(edit.index(), destination);
    if (!spot)
        return fail("sector {} has no room for the destination", destination.index);
    const int ownTag = map.sectors[destination].tag;
    const int tag = tagsThing || ownTag == 0 ? unusedTag(map) : ownTag;
    if (!tagsThing) {
        // Which of several the game takes depends on the engine.
        const TagIndex<Sector> tagged(map);
        for (const SectorId other : tagged.find(tag))
            if (other != destination && holdsDestination(edit.index(), other))
                return fail("sector {} shares tag {} with sector {}, which has a destination already",
                            destination.index, tag, other.index);
        edit.change(destination, [tag](Sector& sector) { sector.tag = tag; });
        if (holdsDestination(edit.index(), destination))
            return tag;
    }
    const glm::dvec2 away = *spot - boundsOf(edit.index(), {.sectors = {pad}}).centre();
    const auto quarter = static_cast<int>(std::lround(glm::degrees(std::atan2(away.y, away.x)) / 90));
    Thing thing = thingOfType(teleportDestinationType, *spot, (quarter + 4) % 4 * 90);
    thing.tag = tagsThing ? tag : 0;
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
        return fail("it borders no room");
    const auto [lowest, highest] =
        std::ranges::minmax(borders | std::views::transform([&](LineSide side) { return floorOn(side.opposite()); }));
    const double own = map.sectors[sectors.front()].floorHeight;
    const double top = own > lowest ? own : highest;
    if (top == lowest)
        return fail("it has nowhere to go; raise its floor, or a floor beside it");
    const SpecialPreset called = liftPreset(map, game, Trigger::Switch);
    const SpecialPreset trodden = liftPreset(map, game, Trigger::Walk);
    if (Result<> free = checkUnarmed(map, borders, {called.special, trodden.special}); !free)
        return free;

    const int tag = tagFor(map, sectors);
    coverNewSteps(edit, sectors, defaults, [&] {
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
        // The shaft shows once the lift has sunk.
        if (beside > lowest)
            coverWall(edit, wallOf(inside, SurfacePart::Lower), defaults);
        if (beside < top && !defaults.liftTexture.empty())
            changeSidedef(edit, inside.opposite(), [&](Sidedef& side) {
                side.lowerTexture = edit.intern(defaults.liftTexture);
                side.offset = {};
            });
        edit.change(inside.line, [&](Linedef& line) { line.flags.set(LineFlag::LowerUnpegged, beside >= top); });
        if (Result<> armed = armLine(document, inside.line, beside < top ? called : trodden, tag); !armed)
            return armed;
    }
    return edit.commit();
}

Result<> makeTeleporter(Document& document, SectorId pad, SectorId destination, const EditDefaults& defaults) {
    Transaction edit(document, "Make teleporter");
    const std::vector<LineSide> borders = bordersOf(edit.index(), {pad});
    if (borders.empty())
        return fail("sector {} borders no room from which to step onto it", pad.index);
    const SpecialPreset preset = teleporterPreset(edit.map());
    if (Result<> free = checkUnarmed(edit.map(), borders, {preset.special}); !free)
        return free;
    const Result<int> tag = placeDestination(document, edit, pad, destination, preset.tagsThing);
    if (!tag)
        return std::unexpected(tag.error());
    for (const LineSide border : borders)
        if (Result<> armed = armLine(document, faceOutward(edit, border).line, preset, *tag); !armed)
            return armed;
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
            // So that the switch is at the same height above any floor.
            edit.change(line, [](Linedef& wall) { wall.flags.set(LineFlag::LowerUnpegged); });
        }
        if (Result<> armed =
                armLine(document, line, exitPreset(edit.map(), game, isWall ? Trigger::Switch : Trigger::Walk));
            !armed)
            return armed;
    }
    return edit.commit();
}

} // namespace wadwright
