#pragma once

// Defines the Batching, Instances and Level menus, which act on the running level.

#include "app/commands/window_commands.h"

namespace wadwright {

void addBatchingMenu(ActionRegistry& actions, const CommandTargets& targets);
void addInstancesMenu(ActionRegistry& actions, const CommandTargets& targets);
void addLevelMenu(ActionRegistry& actions, const CommandTargets& targets);

} // namespace wadwright
