#pragma once

#include "core/trace/history/stored_frame.h"

namespace wadwright {

/// Returns a frame that brings a new validator to the state of a key frame. It stands in for the frames before, when
/// those have been discarded. It does not restore what the GPU has for elements that have
/// been written but not uploaded.
[[nodiscard]] FrameRecord restoringFrameOf(const KeyFrame& key);

} // namespace wadwright
