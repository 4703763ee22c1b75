#include "core/edit/operations/builders/make_teleporter.h"

#include "core/edit/index/sector_outlines.h"
#include "core/edit/operations/builders/special_presets.h"
#include "core/edit/operations/builders/trigger_lines.h"
#include "core/edit/operations/geometry/add_thing.h"
#include "core/edit/selection/selection.h"
#include "core/game/player.h"
#include "core/map/tags.h"

#include <glm/trigonometric.hpp>

namespace wadwright {
namespace {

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
    const glm::dvec2 awayFromPad = *spot - boundsOf(edit.index(), {.sectors = {pad}}).centre();
    const auto quarterTurns =
        static_cast<int>(std::lround(glm::degrees(std::atan2(awayFromPad.y, awayFromPad.x)) / 90));
    Thing thing = thingOfType(teleportDestinationType, *spot, (quarterTurns + 4) % 4 * 90);
    thing.tag = usesThingId ? tag : 0;
    return addThing(document, thing).transform([tag](ThingId) { return tag; });
}

} // namespace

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

} // namespace wadwright
