#pragma once

#include "app/commands/window_commands.h"

namespace wadwright {

void addEditMenu(ActionRegistry& actions, const CommandTargets& targets);

} // namespace wadwright
