// Checks for MBF's two beta items. DSDA-Doom spawns them at every compatibility level, but up to version 0.29 it has no
// code for picking them up.

#include "core/check/check_context.h"
#include "core/check/fixes.h"

namespace wadwright {
namespace {

void checkBetaItems(CheckContext& context) {
    constexpr int evilSceptre = 2016;
    constexpr int unholyBible = 2017;
    if (!context.runsInDsdaDoom() || context.rules.changesActors)
        return;
    for (const ThingId id : context.map.things.ids())
        if (const int type = context.map.things[id].type; type == evilSceptre || type == unholyBible)
            context.add(Check::EngineLimit, Severity::Error, id,
                        formatted("Thing {} has type {}, and picking it up crashes DSDA-Doom", id.index, type),
                        removalFix(id));
}

} // namespace

MapCheck betaItemsCheck() {
    return checkBetaItems;
}

} // namespace wadwright
