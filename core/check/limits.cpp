#include "core/check/limits.h"

#include "core/check/skills.h"

namespace wadwright {

void addLimitError(CheckContext& context, ElementRef element, std::string message) {
    // Distinguishers 0 and 1 are reserved for the checks that add an EngineLimit problem without this function.
    constexpr std::uint32_t firstDistinguisher = 2;
    const auto earlier = std::ranges::count_if(context.problems, [&](const Problem& problem) {
        return problem.check == Check::EngineLimit && problem.element == element;
    });
    context.add(Check::EngineLimit, Severity::Error, element, std::move(message)).distinguisher =
        firstDistinguisher + static_cast<std::uint32_t>(earlier);
}

void checkLimit(CheckContext& context, ElementRef element, std::size_t count, std::size_t max, std::string_view what) {
    if (count > max)
        addLimitError(context, element,
                      formatted("The map has {} {}, but {} engines allow at most {}", count, what,
                                titleOf(context.target.port()), max));
}

std::size_t maxSpawnedTogether(const Map& map, const std::function<bool(const Thing&)>& matches) {
    std::size_t max = 0;
    for (const ThingFlag mode : {ThingFlag::Single, ThingFlag::Coop, ThingFlag::Deathmatch})
        for (int skill = 0; skill < skillCount; ++skill)
            max = std::max(max, static_cast<std::size_t>(std::ranges::count_if(map.things.ids(), [&](ThingId id) {
                               return (skillsOf(map.things[id], mode) >> skill & 1U) != 0 && matches(map.things[id]);
                           })));
    return max;
}

std::size_t maxSpawnedTogether(const Map& map, int type) {
    return maxSpawnedTogether(map, [type](const Thing& thing) { return thing.type == type; });
}

} // namespace wadwright
