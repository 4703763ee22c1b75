#pragma once

// Plain data, so that modules without Qt can be handed it.

#include "core/game/line_special.h"
#include "core/game/thing_type.h"

#include <map>
#include <string>
#include <vector>

namespace wadwright {

/// Every wall texture or flat from `first` to `last`, in the order of their definitions.
struct AnimationRule {
    bool isFlat = false;
    std::string first;
    std::string last;
    int ticsPerFrame = 8;
};

struct GameTables {
    std::map<int, ThingType> things;
    std::vector<AnimationRule> animations;
    std::map<int, LineSpecial> lineSpecials; ///< Without the generalised ones, which `lineSpecial()` decodes.

    [[nodiscard]] const ThingType* thing(int type) const {
        const auto found = things.find(type);
        return found == things.end() ? nullptr : &found->second;
    }
};

} // namespace wadwright
