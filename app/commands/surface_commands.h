#pragma once

#include "app/commands/window_commands.h"

namespace wadwright {

/// Adds the 3D menu, and the 3D view's shortcuts and context menu.
void addSurfaceMenu(ActionRegistry& actions, const CommandTargets& targets);

} // namespace wadwright
