// Checks for MBF's two beta items, which crash DSDA-Doom when they are picked up.

#include "core/check/check_context.h"
#include "core/check/fixes.h"
#include "core/game/dsda_crashes.h"

namespace wadwright {
namespace {

void checkBetaItems(CheckContext& context) {
    if (!context.runsInDsdaDoom() || context.rules.changesActors)
        return;
    for (const ThingId id : context.map.things.ids())
        if (const int type = context.map.things[id].type; isBetaItem(type))
            context.add(Check::EngineLimit, Severity::Error, id,
                        formatted("Thing {} has type {}, and picking it up crashes DSDA-Doom", id.index, type),
                        removalFix(id));
}

} // namespace

MapCheck betaItemsCheck() {
    return checkBetaItems;
}

} // namespace wadwright
