// Checks that a map with deathmatch starts has as many as the target engine needs.

#include "core/check/check_context.h"
#include "core/game/features.h"

namespace wadwright {
namespace {

const Check tooFewDeathmatchStarts = defineCheck("deathmatch-starts", "Too few deathmatch starts");

constexpr std::size_t minDeathmatchStarts = 4;

void checkDeathmatchStarts(CheckContext& context) {
    // In Hexen, the number that is needed depends on the number of players.
    if (context.target.has(feature::acceptsOneDeathmatchStart) || context.target.game() == Game::Hexen)
        return;
    // The map is still playable alone, so this is not an error.
    if (const std::size_t count = context.countThings(deathmatchStart); count > 0 && count < minDeathmatchStarts)
        context.warn(tooFewDeathmatchStarts, ElementRef("THINGS"),
                     formatted("The map has only {} of the {} deathmatch starts that {} engines need for a deathmatch",
                               count, minDeathmatchStarts, titleOf(context.target.port())));
}

} // namespace

MapCheck deathmatchStartsCheck() {
    return checkDeathmatchStarts;
}

} // namespace wadwright
