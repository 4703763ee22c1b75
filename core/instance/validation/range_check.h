#pragma once

#include "core/instance/validation/draw_groups.h"
#include "core/instance/validation/fault_list.h"

namespace wadwright {

/// Finds the instanced draws, writes and uploads whose offsets are outside their buffer, and the ranges that overlap.
void checkRanges(const ValidationInput& frame, std::span<const DrawGroup> groups, FaultList& faults);

/// Adds a `range-past-end` fault if the range is not within its buffer. `subject` returns the range's name, such as
/// "the range of imp".
void checkRangeEnd(const ValidationInput& frame, const ElementRange& range, ModelId model,
                   const std::function<std::string()>& subject, FaultList& faults);

} // namespace wadwright
