#pragma once

#include "core/base/error.h"

namespace wadwright {

/// Picks Qt's platform and OpenGL version before the application object is made. Where there is no display, Qt would
/// abort; this makes it start without one, and with Vulkan if `drawsOffscreen`.
void prepareDisplay(bool drawsOffscreen);

/// After the application object is made: an error unless it can show a window.
[[nodiscard]] Result<> checkDisplay();

} // namespace wadwright
