#pragma once

#include "core/game/target_engine.h"
#include "core/project/project.h"

namespace wadwright {

/// Checks the result of a multi-step edit, such as a script, and returns warnings. Each step has already been checked
/// against the target engine, but a special may be set before its tag or its sidedefs, so only the final map shows
/// whether things, specials and flags would now crash the game. If the user chose the port, a crash is an error. If the
/// port was guessed, it is a warning, and so is a map that now needs a more advanced port.
[[nodiscard]] Result<std::vector<std::string>> reviewEdit(const std::shared_ptr<const Project>& project,
                                                          const TargetEngine& target, const Map& before,
                                                          const Map& after);

} // namespace wadwright
