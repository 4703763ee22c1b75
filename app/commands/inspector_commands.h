#pragma once

#include "app/commands/window_commands.h"

namespace wadwright {

/// Adds the Inspect menu and the buttons of the inspector's panels. The other menus' commands must already exist.
void addInspectMenu(ActionRegistry& actions, const CommandTargets& targets);

} // namespace wadwright
