// Checks that a new game has a place to put player 1.

#include "core/check/check_context.h"
#include "core/edit/operations/geometry/add_thing.h"
#include "core/geometry/sectors/sector_shape.h"
#include "core/map/dialect.h"

namespace wadwright {
namespace {

/// Returns the centre of the largest floor triangle in any sector that is tall enough for the player.
std::optional<glm::dvec2> findOpenSpot(const Map& map, const Topology& topology) {
    std::optional<glm::dvec2> spot;
    double largestArea = 0;
    for (const SectorId sector : map.sectors.ids()) {
        if (map.sectors[sector].ceilingHeight - map.sectors[sector].floorHeight < playerHeight)
            continue;
        const FlatMesh mesh = shapeOf(topology.sides(sector)).mesh;
        for (std::size_t firstIndex = 0; firstIndex + 2 < mesh.indices.size(); firstIndex += 3) {
            const auto corner = [&](std::size_t n) { return mesh.vertices[mesh.indices[firstIndex + n]]; };
            if (const double area = leftOf(corner(0), corner(1), corner(2)); area > largestArea) {
                largestArea = area;
                spot = (corner(0) + corner(1) + corner(2)) / 3.0;
            }
        }
    }
    return spot;
}

Result<> addStart(Document& document, const EditDefaults& /*defaults*/) {
    const auto spot = findOpenSpot(document.map(), Topology(document.map()));
    if (!spot)
        return fail("no sector is high enough for a player");
    return addThing(document, thingOfType(playerOneStart, *spot)).transform([](ThingId /*added*/) {});
}

void checkPlayerStart(CheckContext& context) {
    if (!context.player1Start) {
        // By convention a deathmatch map has a player 1 start too, so that it can be opened without -deathmatch.
        context.add(Check::NoPlayerStart, Severity::Error, ElementRef("THINGS"),
                    context.countThings(deathmatchStart) == 0
                        ? "The map has no player 1 start"
                        : "The map has deathmatch starts but no player 1 start, so engines abort unless they are "
                          "started with -deathmatch",
                    context.map.sectors.size() > 0 ? std::optional(Fix{"Add a start", addStart}) : std::nullopt);
        return;
    }
    const int hubPosition = context.map.things[*context.player1Start].args[0];
    if (hubPosition != 0 && hasHexenSpecials(context.map) && context.runsInDsdaDoom())
        context.add(Check::NoPlayerStart, Severity::Error, *context.player1Start,
                    formatted("Thing {} is a player start for hub position {}. A new game needs a player 1 start whose "
                              "first argument is 0",
                              context.player1Start->index, hubPosition));
}

} // namespace

MapCheck playerStartCheck() {
    return checkPlayerStart;
}

} // namespace wadwright
