#pragma once

#include "core/base/error.h"

namespace wadwright {

/// Chooses Qt's platform plugin and the OpenGL version. Call it before creating the application object. Qt normally
/// aborts when there is no display; this lets it start anyway, with Vulkan available if `drawsOffscreen` is set.
void prepareDisplay(bool drawsOffscreen);

/// Returns an error if no window can be shown. Call it after creating the application object.
[[nodiscard]] Result<> checkDisplay();

} // namespace wadwright
