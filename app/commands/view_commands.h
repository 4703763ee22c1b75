#pragma once

#include "app/commands/window_commands.h"

namespace wadwright {

void addViewMenu(ActionRegistry& actions, const CommandTargets& targets);

} // namespace wadwright
