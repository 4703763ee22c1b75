// Reports the first thing of each type whose sprite crashes the target engine.

#include "core/check/check_context.h"
#include "core/check/skills.h"

namespace wadwright {
namespace {

void checkThingSprites(CheckContext& context) {
    auto unreported = context.rules.thingProblems;
    for (const ThingId id : context.map.things.ids()) {
        const Thing& thing = context.map.things[id];
        const auto found = unreported.find(thing.type);
        // The player's own sprite is not drawn, but a voodoo doll's is.
        if (found == unreported.end() || skillsOf(thing) == 0 || id == context.player1Start)
            continue;
        const auto& [check, message] = found->second;
        context.add(check, Severity::Error, id,
                    formatted("Thing {} ({}) has a broken sprite. {}", id.index, context.tables.thing(thing.type)->name,
                              message));
        unreported.erase(found);
    }
}

} // namespace

MapCheck thingSpritesCheck() {
    return checkThingSprites;
}

} // namespace wadwright
