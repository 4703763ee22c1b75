#pragma once

#include "app/window/window_commands.h"

namespace wadwright {

/// The Inspect menu, and the buttons of the inspector's panels. The other menus' commands must be there already.
void addInspectMenu(ActionRegistry& actions, const CommandTargets& to);

} // namespace wadwright
