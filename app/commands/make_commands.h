#pragma once

#include "app/commands/window_commands.h"

namespace wadwright {

/// Adds the Make menu, which turns the selection into doors, lifts, stairs, teleporters, exits and light gradients.
void addMakeMenu(ActionRegistry& actions, const CommandTargets& targets);

} // namespace wadwright
