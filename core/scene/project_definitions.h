#pragma once

#include "core/scene/project.h"

#include <set>

namespace wadwright {

/// What the DeHackEd patches, actor definitions and map information of the open files say, as far as it bears on the
/// checks and on the guess at the port.
struct Definitions {
    std::set<int> things; ///< The editor numbers that they define.
    bool changesActors = false;
    bool hasScripts = false;
    bool hasBossActions = false;
    PortSet ports = PortSet::all(); ///< Those that read them, or from COMPLVL those that the author means.
};

/// IWADs are left out.
[[nodiscard]] Definitions readDefinitions(const Project& project);

} // namespace wadwright
