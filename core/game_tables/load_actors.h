#pragma once

// These functions load the engines' own actors from the JSON files that are built into the program's resources.

#include "core/base/error.h"
#include "core/game/engine_actors.h"

namespace wadwright {

[[nodiscard]] Result<std::vector<EngineClass>> loadEngineClasses();
[[nodiscard]] Result<DehackedTables> loadDehackedTables();

} // namespace wadwright
