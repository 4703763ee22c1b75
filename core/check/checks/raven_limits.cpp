// Checks that the map fits the fixed-size tables that only Heretic and Hexen have.

#include "core/check/check_context.h"
#include "core/check/limits.h"
#include "core/game/features.h"

namespace wadwright {
namespace {

void checkHereticLimits(CheckContext& context) {
    constexpr int firstAmbientSound = 1200;
    constexpr int lastAmbientSound = 1299;
    constexpr int bossSpot = 56;
    constexpr int firemace = 2002;
    constexpr std::size_t maxOfEach = 8;
    const Map& map = context.map;
    // Ambient sounds and D'Sparil's teleport spots count regardless of their skill flags.
    const auto ambientSounds = std::ranges::count_if(map.things.ids(), [&](ThingId id) {
        return map.things[id].type >= firstAmbientSound && map.things[id].type <= lastAmbientSound;
    });
    checkLimit(context, ElementRef("THINGS"), static_cast<std::size_t>(ambientSounds), maxOfEach, "ambient sounds");
    checkLimit(context, ElementRef("THINGS"), context.countThings(bossSpot), maxOfEach, "teleport spots for D'Sparil");
    checkLimit(context, ElementRef("THINGS"), maxSpawnedTogether(map, firemace), maxOfEach, "Firemace spots");
}

void checkHexenLimits(CheckContext& context) {
    constexpr int lineSetIdentification = 121;
    constexpr std::size_t maxLinesWithId = 64;
    constexpr std::size_t maxThingsWithId = 200;
    const Map& map = context.map;
    const auto linesWithId = std::ranges::count_if(map.linedefs.ids(), [&](LinedefId id) {
        return map.linedefs[id].special == lineSetIdentification && map.linedefs[id].args[0] != 0;
    });
    checkLimit(context, ElementRef("LINEDEFS"), static_cast<std::size_t>(linesWithId), maxLinesWithId,
               "lines with Line_SetIdentification");
    checkLimit(context, ElementRef("THINGS"),
               maxSpawnedTogether(map, [](const Thing& thing) { return thing.tag != 0; }), maxThingsWithId,
               "things with an id");
}

void checkRavenLimits(CheckContext& context) {
    if (context.target.has(feature::removesRavenLimits))
        return;
    if (context.target.game() == Game::Heretic)
        checkHereticLimits(context);
    else if (context.target.game() == Game::Hexen)
        checkHexenLimits(context);
}

} // namespace

MapCheck ravenLimitsCheck() {
    return checkRavenLimits;
}

} // namespace wadwright
