// Checks for spawn numbers that make DSDA-Doom read past the bounds of its thing table.

#include "core/check/check_context.h"
#include "core/game/dsda_crashes.h"
#include "core/map/dialect.h"
#include "core/map/element_kinds.h"

namespace wadwright {
namespace {

template <class Element>
void checkSpawnNumbersOf(CheckContext& context) {
    for (const Id<Element> id : elementsOf<Element>(context.map).ids()) {
        const Element& element = elementsOf<Element>(context.map)[id];
        const int number = element.args[1];
        if (takesSpawnNumber(element.special) && (number < 1 || number > maxSpawnNumber))
            context.add(Check::EngineLimit, Severity::Error, id,
                        formatted("The special of {} {} has spawn number {}, which can crash DSDA-Doom; use 1 to {}",
                                  kindName<Element>, id.index, number, maxSpawnNumber));
    }
}

void checkSpawnNumbers(CheckContext& context) {
    if (!context.runsInDsdaDoom() || !hasHexenSpecials(context.map))
        return;
    checkSpawnNumbersOf<Linedef>(context);
    checkSpawnNumbersOf<Thing>(context);
}

} // namespace

MapCheck spawnNumbersCheck() {
    return checkSpawnNumbers;
}

} // namespace wadwright
