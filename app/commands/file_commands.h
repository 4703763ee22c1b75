#pragma once

#include "app/commands/window_commands.h"

namespace wadwright {

void addFileMenu(ActionRegistry& actions, const CommandTargets& targets);

} // namespace wadwright
