#pragma once

#include "core/definitions/dehacked.h"
#include "core/project/project.h"

#include <set>

namespace wadwright {

/// The facts from the open files' DeHackEd patches, actor definitions and MAPINFO lumps that matter for checking maps
/// and for guessing the port.
struct Definitions {
    std::set<int> things; ///< The thing types (DoomEdNums) that the lumps define.
    /// For each type in `things` whose definition only some ports read, the ports that read it.
    std::map<int, PortSet> thingPorts;
    /// The game's own thing types whose actors DeHackEd has given another number. Such a type is still valid if it is
    /// in `things`, because another actor has taken it.
    std::set<int> removedThings;
    std::vector<DehackedPatch> patches; ///< In load order. Only Doom has them.
    bool changesActors = false;
    bool hasScripts = false;
    bool hasBossActions = false;
    /// The ports that can read the lumps, or the ports that the author names in COMPLVL.
    PortSet ports = PortSet::all();
};

/// Reads the definitions of all open files except IWADs.
[[nodiscard]] Definitions readDefinitions(const Project& project);

} // namespace wadwright
