// Checks that the level can be ended.

#include "core/check/check_context.h"
#include "core/map/dialect.h"
#include "core/sim/specials/line_specials.h"

namespace wadwright {
namespace {

constexpr int spiderMastermind = 7;
constexpr int cyberdemon = 16;
constexpr int bossBrain = 88;

bool endsTheLevel(const CheckContext& context, int sectorSpecial) {
    const auto hasBits = [&](int bits) { return (sectorSpecial & bits) == bits; };
    if (hasHexenSpecials(context.map)) {
        constexpr int numberBits = 0xFF;
        constexpr int damageAndEndLevel = 75;
        constexpr int killAllAndExitBits = 0x8200;
        return (sectorSpecial & numberBits) == damageAndEndLevel || hasBits(killAllAndExitBits);
    }
    constexpr int damageAndEndLevel = 11;
    constexpr int killAllAndExitBits = 0x1040;
    return context.tables.game == Game::Doom && (sectorSpecial == damageAndEndLevel || hasBits(killAllAndExitBits));
}

/// In Doom, E2M8 and E3M8 end when their bosses die. Any map ends when the boss brain dies.
bool endsWithBoss(const CheckContext& context) {
    if (context.tables.game != Game::Doom)
        return false;
    return context.countThings(bossBrain) > 0 || (context.map.name == "E2M8" && context.countThings(cyberdemon) > 0) ||
           (context.map.name == "E3M8" && context.countThings(spiderMastermind) > 0);
}

bool hasExit(const CheckContext& context) {
    const Map& map = context.map;
    const auto isExit = [](const LineSpecial& special) { return special.category == LineSpecial::Category::Exit; };
    return std::ranges::any_of(
               map.linedefs.ids(),
               [&](LinedefId id) {
                   return lineSpecial(context.tables, map, map.linedefs[id]).transform(isExit).value_or(false);
               }) ||
           std::ranges::any_of(map.things.ids(),
                               [&](ThingId id) {
                                   const ActionSpecial* action = context.tables.action(map.things[id].special);
                                   return action && isExit(action->effect);
                               }) ||
           std::ranges::any_of(map.sectors.ids(),
                               [&](SectorId id) { return endsTheLevel(context, map.sectors[id].special); }) ||
           endsWithBoss(context);
}

void checkExit(CheckContext& context) {
    // A deathmatch map needs no exit, because the frag limit ends it.
    if (!context.isForDeathmatch && !context.hasScripts && !context.rules.hasBossActions && !hasExit(context))
        context.warn(Check::NoExit, ElementRef("LINEDEFS"), "The map has no exit: give a linedef an exit special");
}

} // namespace

MapCheck exitCheck() {
    return checkExit;
}

} // namespace wadwright
