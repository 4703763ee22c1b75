// What ends the game in dsda-doom, and not in the ports whose maps it plays.

#include "core/check/repairs.h"
#include "core/check/survey.h"
#include "core/map/dialect.h"
#include "core/map/field_values.h"
#include "core/map/kinds.h"

namespace wadwright {
namespace {

void checkStartPosition(Survey& survey) {
    if (!survey.player || survey.isForDeathmatch || survey.map.things[*survey.player].args[0] == 0)
        return;
    survey.add(Check::NoPlayerStart, Severity::Error, *survey.player,
               formatted("Thing {} is a start for arriving at position {}. A new game needs a player 1 start whose "
                         "first argument is 0",
                         survey.player->index, survey.map.things[*survey.player].args[0]));
}

void checkSectorSkies(Survey& survey) {
    if (!survey.rules.findPicture)
        return;
    for (const SectorId id : survey.map.sectors.ids()) {
        for (const bool isCeiling : {false, true}) {
            const char* key = isCeiling ? "skyceiling" : "skyfloor";
            const auto* name = std::get_if<std::string>(field::find(survey.map.sectors[id].fields, key));
            if (!name || name->starts_with('-') ||
                survey.target.has(survey.rules.findPicture(upperCased(*name), false).foundBy))
                continue;
            survey
                .add(Check::UnknownTexture, Severity::Error, id,
                     formatted("The {} of sector {} is \"{}\", which is not a texture that DSDA-Doom finds", key,
                               id.index, *name))
                .part = isCeiling ? 1 : 0;
        }
    }
}

/// The engine reads outside its table of things for any other number.
template <class Element>
void checkSpawnNumbers(Survey& survey) {
    constexpr std::array spawningSpecials{134, 135, 136, 137, 139, 175, 178};
    constexpr int maxSpawnNumber = 154;
    for (const Id<Element> id : partOf<Element>(survey.map).ids()) {
        const Element& element = partOf<Element>(survey.map)[id];
        const int number = element.args[1];
        if (std::ranges::contains(spawningSpecials, element.special) && (number < 1 || number > maxSpawnNumber))
            survey.add(Check::EngineLimit, Severity::Error, id,
                       formatted("The special of {} {} has spawn number {}, which can crash DSDA-Doom; use 1 to {}",
                                 kindName<Element>, id.index, number, maxSpawnNumber));
    }
}

/// It spawns MBF's two beta items at every compatibility level, and up to 0.29 has no code for picking them up.
void checkBetaItems(Survey& survey) {
    constexpr std::array betaItems{2016, 2017};
    if (survey.rules.changesActors)
        return;
    for (const ThingId id : survey.map.things.ids())
        if (const int type = survey.map.things[id].type; std::ranges::contains(betaItems, type))
            survey.add(Check::EngineLimit, Severity::Error, id,
                       formatted("Thing {} has type {}, and picking it up ends the game in dsda-doom", id.index, type),
                       removalFix(id));
}

/// It sets up MBF21's scrollers from Boom's compatibility level on.
void checkUnknownScrollers(Survey& survey) {
    for (const LinedefId id : survey.map.linedefs.ids()) {
        const Linedef& line = survey.map.linedefs[id];
        if (line.special >= 1024 && line.special <= 1026 && line.tag == 0 && !survey.target.lineSpecial(line.special))
            survey.add(Check::NoTarget, Severity::Error, id,
                       formatted("Linedef {} has special {} and no tag, so dsda-doom does not load the map", id.index,
                                 line.special));
    }
}

} // namespace

void checkForDsda(Survey& survey) {
    if (survey.target.game() != Game::Doom || !survey.target.has({Port::Boom, Port::Mbf, Port::Mbf21, Port::Dsda}))
        return;
    checkBetaItems(survey);
    if (!hasHexenSpecials(survey.map)) {
        checkUnknownScrollers(survey);
        return;
    }
    checkStartPosition(survey);
    checkSectorSkies(survey);
    checkSpawnNumbers<Linedef>(survey);
    checkSpawnNumbers<Thing>(survey);
}

} // namespace wadwright
