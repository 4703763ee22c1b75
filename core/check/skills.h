#pragma once

// A set of skills is a bit mask, in which bit 0 is skill 1.

#include "core/base/text.h"
#include "core/map/map.h"

namespace wadwright {

inline constexpr int skillCount = 5;
inline constexpr unsigned allSkills = (1U << skillCount) - 1;

/// Returns the skills on which the thing spawns, regardless of game mode.
[[nodiscard]] inline unsigned skillsOf(const Thing& thing) {
    unsigned skills = 0;
    for (int skill = 0; skill < skillCount; ++skill)
        skills |= thing.flags.has(static_cast<ThingFlag>(skill)) ? 1U << skill : 0;
    return skills;
}

/// Returns the skills on which the thing spawns in one game mode: Single, Coop or Deathmatch.
[[nodiscard]] inline unsigned skillsOf(const Thing& thing, ThingFlag mode) {
    return thing.flags.has(mode) ? skillsOf(thing) : 0;
}

/// Returns text such as " on skill 1, 2", or an empty string for all skills.
[[nodiscard]] inline std::string skillsText(unsigned skills) {
    std::string text;
    for (int skill = 0; skill < skillCount; ++skill)
        if ((skills >> skill & 1U) != 0)
            text += formatted("{}{}", text.empty() ? " on skill " : ", ", skill + 1);
    return skills == allSkills ? "" : text;
}

} // namespace wadwright
