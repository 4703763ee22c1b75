#pragma once

#include "core/game/target_engine.h"
#include "core/project/project.h"

namespace wadwright {

/// Returns warnings about the result of a script. While the port is only guessed, a script may use what any port has,
/// so the map may now need a more advanced port, or crash the guessed one. With a chosen port there is nothing to warn
/// of, because such edits are refused.
[[nodiscard]] std::vector<std::string> reviewEdit(const std::shared_ptr<const Project>& project,
                                                  const TargetEngine& target, const Map& before, const Map& after);

} // namespace wadwright
