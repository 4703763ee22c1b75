// Checks for things that crash or abort dsda-doom, but not the ports that it is compatible with.

#include "core/check/check_context.h"
#include "core/check/fixes.h"
#include "core/map/dialect.h"
#include "core/map/element_kinds.h"
#include "core/map/field_values.h"

namespace wadwright {
namespace {

void checkStartPosition(CheckContext& context) {
    if (!context.player || context.isForDeathmatch || context.map.things[*context.player].args[0] == 0)
        return;
    context.add(Check::NoPlayerStart, Severity::Error, *context.player,
                formatted("Thing {} is a player start for hub position {}. A new game needs a player 1 start whose "
                          "first argument is 0",
                          context.player->index, context.map.things[*context.player].args[0]));
}

void checkSectorSkies(CheckContext& context) {
    if (!context.rules.findPicture)
        return;
    for (const SectorId id : context.map.sectors.ids()) {
        for (const bool isCeiling : {false, true}) {
            const char* key = isCeiling ? "skyceiling" : "skyfloor";
            const auto* name = std::get_if<std::string>(field::find(context.map.sectors[id].fields, key));
            if (!name || name->starts_with('-') ||
                context.target.has(context.rules.findPicture(upperCased(*name), false).foundBy))
                continue;
            context
                .add(Check::UnknownTexture, Severity::Error, id,
                     formatted("The {} of sector {} is \"{}\", a texture that DSDA-Doom cannot find", key, id.index,
                               *name))
                .part = isCeiling ? 1 : 0;
        }
    }
}

/// With a spawn number outside the valid range, dsda-doom reads past the bounds of its thing table.
template <class Element>
void checkSpawnNumbers(CheckContext& context) {
    constexpr std::array spawningSpecials{134, 135, 136, 137, 139, 175, 178};
    constexpr int maxSpawnNumber = 154;
    for (const Id<Element> id : elementsOf<Element>(context.map).ids()) {
        const Element& element = elementsOf<Element>(context.map)[id];
        const int number = element.args[1];
        if (std::ranges::contains(spawningSpecials, element.special) && (number < 1 || number > maxSpawnNumber))
            context.add(Check::EngineLimit, Severity::Error, id,
                        formatted("The special of {} {} has spawn number {}, which can crash DSDA-Doom; use 1 to {}",
                                  kindName<Element>, id.index, number, maxSpawnNumber));
    }
}

/// dsda-doom spawns MBF's two beta items at every compatibility level, but up to version 0.29 it has no code for
/// picking them up.
void checkBetaItems(CheckContext& context) {
    constexpr std::array betaItems{2016, 2017};
    if (context.rules.changesActors)
        return;
    for (const ThingId id : context.map.things.ids())
        if (const int type = context.map.things[id].type; std::ranges::contains(betaItems, type))
            context.add(Check::EngineLimit, Severity::Error, id,
                        formatted("Thing {} has type {}, and picking it up crashes dsda-doom", id.index, type),
                        removalFix(id));
}

/// dsda-doom sets up MBF21's scrollers at every compatibility level from Boom upward.
void checkUnknownScrollers(CheckContext& context) {
    for (const LinedefId id : context.map.linedefs.ids()) {
        const Linedef& line = context.map.linedefs[id];
        if (line.special >= 1024 && line.special <= 1026 && line.tag == 0 && !context.target.lineSpecial(line.special))
            context.add(Check::NoTarget, Severity::Error, id,
                        formatted("Linedef {} has special {} and no tag, so dsda-doom does not load the map", id.index,
                                  line.special));
    }
}

} // namespace

void checkDsdaCrashes(CheckContext& context) {
    if (context.target.game() != Game::Doom || !context.target.has({Port::Boom, Port::Mbf, Port::Mbf21, Port::Dsda}))
        return;
    checkBetaItems(context);
    if (!hasHexenSpecials(context.map)) {
        checkUnknownScrollers(context);
        return;
    }
    checkStartPosition(context);
    checkSectorSkies(context);
    checkSpawnNumbers<Linedef>(context);
    checkSpawnNumbers<Thing>(context);
}

} // namespace wadwright
