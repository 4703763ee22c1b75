#pragma once

// The ranges and precision of the values that each map format can store.

#include "core/base/error.h"
#include "core/edit/document/undo_step.h"
#include "core/map/dialect.h"

namespace wadwright {

/// Rounds a point to the format's precision: whole units in the binary formats, and millionths of a unit in UDMF.
[[nodiscard]] glm::dvec2 roundedFor(MapFormat format, glm::dvec2 point);

/// Returns the stitching tolerance. A line that passes within this distance of a vertex, in both x and y, is treated as
/// passing through it.
[[nodiscard]] double stitchTolerance(MapFormat format);

/// Returns whether the format can store the texture name.
[[nodiscard]] bool canStoreName(MapFormat format, std::string_view texture);

/// Fails if the point is outside the format's range or is NaN.
[[nodiscard]] Result<> checkPoint(MapFormat format, glm::dvec2 point);

/// Checks the elements that the step wrote, and fails with the first value that the map's format cannot store.
[[nodiscard]] Result<> checkFormatLimits(const Map& map, const UndoStep& step);

} // namespace wadwright
