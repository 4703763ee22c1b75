#pragma once

// Formats names and values for the inspector's panels.

#include "core/inspect/frame.h"

#include <QString>

namespace wadwright {

[[nodiscard]] QString titleOf(BufferKind buffer);
[[nodiscard]] QString pointText(glm::vec3 point);
[[nodiscard]] QString millisecondsText(double milliseconds);

/// Formats a range as its first and last element, such as "8–15".
[[nodiscard]] QString rangeText(Range range);

} // namespace wadwright
