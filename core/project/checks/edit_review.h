#pragma once

#include "core/game/target_engine.h"
#include "core/project/project.h"

namespace wadwright {

/// Returns warnings about the result of a script. If the user has not chosen a port, a script may use the features of
/// any port, so the map may now need a more advanced port, or crash the guessed one. If the user has chosen a port,
/// there are no warnings, because such edits are refused.
[[nodiscard]] std::vector<std::string> reviewEdit(const std::shared_ptr<const Project>& project,
                                                  const TargetEngine& target, const Map& before, const Map& after);

} // namespace wadwright
