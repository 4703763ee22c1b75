#include "core/check/check_map.h"

#include "core/check/survey.h"

namespace wadwright {

std::vector<Problem> checkMap(const Map& map, const Rules& rules, const std::stop_token& stop) {
    Survey survey(map, rules, stop);
    survey.problems = rules.fileProblems;
    for (const auto check :
         {checkReferences, checkOutlines, checkLines, checkVertices, checkValues, checkTextures, checkThings,
          checkStarts, checkPolyobjects, checkSpecials, checkProgress, checkLimits, checkForDsda})
        if (!stop.stop_requested())
            check(survey);
    std::ranges::stable_sort(survey.problems, {},
                             [](const Problem& problem) { return std::pair(problem.severity, problem.identity()); });
    return std::move(survey.problems);
}

} // namespace wadwright
