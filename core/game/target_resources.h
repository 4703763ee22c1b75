#pragma once

#include "core/game/port.h"

#include <map>
#include <set>
#include <string>

namespace wadwright {

/// The thing types and the names that the open files give the target engine. Names are in upper case.
struct TargetResources {
    std::set<int> customThings;        ///< The thing types that DEHACKED, DECORATE or MAPINFO define.
    std::set<int> removedThings;       ///< The game's own thing types whose actors DEHACKED has given another number.
    std::set<int> typesWithoutSprites; ///< The Doom II thing types whose sprites are in no open file.
    bool changesActors = false;        ///< A DeHackEd patch or DECORATE may have changed what the stock things do.

    /// If this is false, `walls`, `flats` and `lumps` are empty, and names cannot be checked.
    bool hasNames = false;
    std::map<std::string, PortSet> walls; ///< Maps each name to the ports that find it as a wall texture.
    std::map<std::string, PortSet> flats; ///< Maps each name to the ports that find it as a flat.
    std::set<std::string> lumps;          ///< Any of these may be a colormap or a translucency table.

    friend bool operator==(const TargetResources&, const TargetResources&) = default;
};

} // namespace wadwright
