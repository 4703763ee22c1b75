#pragma once

#include "core/game/target_engine.h"
#include "core/scene/project.h"

namespace wadwright {

/// For an edit that is made in one go, such as a script's. Its steps are each held to the target, but a special may be
/// set before its tag or its sides, so only the result shows whether things, specials and flags now crash the game.
/// With a chosen port that is an error. With a guessed one it is a warning, and so is a map that now needs a later
/// port.
[[nodiscard]] Result<std::vector<std::string>> reviewEdit(const std::shared_ptr<const Project>& project,
                                                          const TargetEngine& target, const Map& before,
                                                          const Map& after);

} // namespace wadwright
