#include "core/check/check_map.h"

#include "core/check/check_context.h"

namespace wadwright {

std::vector<Problem> checkMap(const Map& map, const CheckRules& rules, const std::stop_token& stop) {
    CheckContext context(map, rules, stop);
    context.problems = rules.fileProblems;
    for (const auto check :
         {checkReferences, checkUnclosedSectors, checkLines, checkVertices, checkValues, checkTextures, checkThings,
          checkVoodooDolls, checkPolyobjects, checkSpecials, checkStartExitAndKeys, checkLimits, checkDsdaCrashes})
        if (!stop.stop_requested())
            check(context);
    std::ranges::stable_sort(context.problems, {},
                             [](const Problem& problem) { return std::pair(problem.severity, problem.identity()); });
    return std::move(context.problems);
}

} // namespace wadwright
