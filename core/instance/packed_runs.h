#pragma once

// What the layouts without slack have in common: their runs follow one another from slot 0.

#include "core/instance/layout.h"

namespace wadwright {

/// Goes by the runs' order and lengths alone. What they leave of `capacity` is free.
[[nodiscard]] BufferDescription describePacked(std::span<const ModelRange> runs, std::uint32_t capacity);

/// Makes room for `count` matrices, and gives it back once half is unused. True if the contents were lost.
bool fitBuffer(TrackedBuffer<glm::mat4>& buffer, std::uint32_t count);

} // namespace wadwright
