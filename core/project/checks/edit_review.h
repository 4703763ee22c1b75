#pragma once

#include "core/game/target_engine.h"
#include "core/map/change_set.h"
#include "core/project/project.h"

namespace wadwright {

/// Reviews the result of a script. If the user has not chosen a port, a script may use the features of any port, so
/// the result is judged by the port that it needs. It is an error if the script has added a crash that no missing file
/// could explain. Otherwise the warnings are returned: that the map needs a more advanced port, or that it uses things
/// or textures that the open files lack. If the user has chosen a port, the script's edits were already checked.
[[nodiscard]] Result<std::vector<std::string>> reviewEdit(const std::shared_ptr<const Project>& project,
                                                          const TargetEngine& target, const Map& before,
                                                          const Map& after, const ChangeSet& changes);

} // namespace wadwright
