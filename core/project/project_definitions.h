#pragma once

#include "core/project/project.h"

#include <set>

namespace wadwright {

/// The facts from the open files' DeHackEd patches, actor definitions and MAPINFO lumps that matter for checking maps
/// and for guessing the port.
struct Definitions {
    std::set<int> things; ///< The thing types (DoomEdNums) that the lumps define.
    bool changesActors = false;
    bool hasScripts = false;
    bool hasBossActions = false;
    /// The ports that can read the lumps, or the ports that the author names in COMPLVL.
    PortSet ports = PortSet::all();
};

/// Reads the definitions of all open files except IWADs.
[[nodiscard]] Definitions readDefinitions(const Project& project);

} // namespace wadwright
