#pragma once

// Helpers for the layouts that have no slack, whose runs are stored back to back from slot 0.

#include "core/instance/layout.h"

namespace wadwright {

/// Describes a packed buffer from the order and the lengths of the runs, ignoring their offsets. The rest of `capacity`
/// is free.
[[nodiscard]] BufferDescription describePacked(std::span<const ModelRange> runs, std::uint32_t capacity);

/// Grows the buffer to hold `count` matrices, or shrinks it if more than half would be unused. Returns true if it
/// shrank, which discards the contents.
bool fitBuffer(TrackedBuffer<glm::mat4>& buffer, std::uint32_t count);

} // namespace wadwright
