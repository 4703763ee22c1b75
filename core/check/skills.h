#pragma once

// Sets of skills, with bit 0 for skill 1.

#include "core/base/text.h"
#include "core/map/map.h"

namespace wadwright {

inline constexpr int skillCount = 5;
inline constexpr unsigned allSkills = (1U << skillCount) - 1;

/// Those on which the thing is spawned in any game mode.
[[nodiscard]] inline unsigned skillsOf(const Thing& thing) {
    unsigned skills = 0;
    for (int skill = 0; skill < skillCount; ++skill)
        skills |= thing.flags.has(static_cast<ThingFlag>(skill)) ? 1U << skill : 0;
    return skills;
}

/// `mode` is Single, Coop or Deathmatch.
[[nodiscard]] inline unsigned skillsOf(const Thing& thing, ThingFlag mode) {
    return thing.flags.has(mode) ? skillsOf(thing) : 0;
}

/// As " on skill 1, 2". Empty for all skills.
[[nodiscard]] inline std::string skillsText(unsigned skills) {
    std::string text;
    for (int skill = 0; skill < skillCount; ++skill)
        if ((skills >> skill & 1U) != 0)
            text += formatted("{}{}", text.empty() ? " on skill " : ", ", skill + 1);
    return skills == allSkills ? "" : text;
}

} // namespace wadwright
