#pragma once

// These helpers are shared by the checks of the engines' static limits.

#include "core/check/check_context.h"

namespace wadwright {

void addLimitError(CheckContext& context, ElementRef element, std::string message);

/// Adds an error if `count` is above `max`. `what` names what was counted, such as "scrolling lines".
void checkLimit(CheckContext& context, ElementRef element, std::size_t count, std::size_t max, std::string_view what);

/// Returns the largest number of matching things that spawn together, over all skills and game modes.
[[nodiscard]] std::size_t maxSpawnedTogether(const Map& map, const std::function<bool(const Thing&)>& matches);
[[nodiscard]] std::size_t maxSpawnedTogether(const Map& map, int type);

} // namespace wadwright
