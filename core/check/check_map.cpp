#include "core/check/check_map.h"

#include "core/base/registration.h"
#include "core/check/check_context.h"

namespace wadwright {

std::vector<Problem> checkMap(const Map& map, const CheckRules& rules, const std::stop_token& stop) {
    std::vector<MapCheck> checks;
    WADWRIGHT_REGISTER(checks, referencesCheck);
    WADWRIGHT_REGISTER(checks, twoSidedFlagsCheck);
    WADWRIGHT_REGISTER(checks, unclosedSectorsCheck);
    WADWRIGHT_REGISTER(checks, linesCheck);
    WADWRIGHT_REGISTER(checks, verticesCheck);
    WADWRIGHT_REGISTER(checks, valuesCheck);
    WADWRIGHT_REGISTER(checks, texturesCheck);
    WADWRIGHT_REGISTER(checks, thingTypesCheck);
    WADWRIGHT_REGISTER(checks, thingSpritesCheck);
    WADWRIGHT_REGISTER(checks, thingPositionsCheck);
    WADWRIGHT_REGISTER(checks, voodooDollsCheck);
    WADWRIGHT_REGISTER(checks, polyobjectsCheck);
    WADWRIGHT_REGISTER(checks, unknownSpecialsCheck);
    WADWRIGHT_REGISTER(checks, specialTargetsCheck);
    WADWRIGHT_REGISTER(checks, scriptsCheck);
    WADWRIGHT_REGISTER(checks, playerStartCheck);
    WADWRIGHT_REGISTER(checks, deathmatchStartsCheck);
    WADWRIGHT_REGISTER(checks, exitCheck);
    WADWRIGHT_REGISTER(checks, keysCheck);
    WADWRIGHT_REGISTER(checks, mapSizeCheck);
    WADWRIGHT_REGISTER(checks, vanillaLimitsCheck);
    WADWRIGHT_REGISTER(checks, ravenLimitsCheck);
    WADWRIGHT_REGISTER(checks, donutsCheck);
    WADWRIGHT_REGISTER(checks, sectorSkiesCheck);
    WADWRIGHT_REGISTER(checks, spawnNumbersCheck);
    WADWRIGHT_REGISTER(checks, betaItemsCheck);

    CheckContext context(map, rules, stop);
    context.problems = rules.fileProblems;
    for (const MapCheck check : checks)
        if (!stop.stop_requested())
            check(context);
    std::ranges::stable_sort(context.problems, {},
                             [](const Problem& problem) { return std::pair(problem.severity, problem.identity()); });
    return std::move(context.problems);
}

} // namespace wadwright
