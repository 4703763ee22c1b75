#pragma once

#include "core/check/problem.h"
#include "core/game/target_engine.h"

#include <map>
#include <memory>
#include <set>
#include <stop_token>

namespace wadwright {

/// Describes how the target engine sees a texture or a flat.
struct PictureInfo {
    struct BadPatch {
        std::string description; ///< Text such as "patch WALL00_1, which the engine does not find".
        bool isFatal = false;    ///< If this is false, the engine skips the patch.
    };

    /// The ports that can find it in the loaded resources.
    PortSet foundBy = PortSet::all();
    bool isFirstTexture = false; ///< The engines treat the first entry of TEXTURE1 as "no texture".
    bool hasOverlappingPatches = false;
    std::optional<BadPatch> badPatch;
};

/// The target engine that a map is checked against, and what the loaded resources provide. Editing the map does not
/// change any of this.
struct CheckRules {
    TargetEngine target;

    /// Looks up a texture or flat by its upper-case name. The function is empty if no IWAD is loaded.
    std::function<PictureInfo(const std::string& name, bool isFlat)> findPicture;
    /// Returns whether a lump has this upper-case name. The function is empty if no IWAD is loaded.
    std::function<bool(const std::string& name)> hasLump;
    /// Returns false if the map certainly has no ACS script with that name, or with that number if the name is empty.
    std::function<bool(int number, std::string_view name)> mayHaveScript;
    std::set<int> customThings; ///< The thing types that DEHACKED, DECORATE or MAPINFO define.
    /// The thing types whose definitions the target does not read, each with the ports that do.
    std::map<int, PortSet> otherPortsThings;
    std::set<int> typesWithoutSprites; ///< The Doom II thing types whose sprites are in no open file.
    std::set<int> removedThings;       ///< The game's own thing types whose actors DEHACKED has given another number.
    /// The kind of problem and its message, for each thing type whose sprite crashes the engine.
    std::map<int, std::pair<Check, std::string>> thingProblems;
    /// True if the resources change actors, so other things may be keys or drop keys, and other locks may exist.
    bool changesActors = false;
    bool hasScripts = false; ///< Scripts may end the level, give keys, assign ids and move any tagged sector.
    /// With boss actions, a monster's death may end the level or move a tagged sector.
    bool hasBossActions = false;
    std::vector<Problem> fileProblems; ///< Problems in the lumps as they were last saved, such as missing nodes.
};

/// Runs all checks. The problems are sorted with errors first, and then by check and element. If a stop is requested,
/// the list is incomplete.
[[nodiscard]] std::vector<Problem> checkMap(const Map& map, const CheckRules& rules, const std::stop_token& stop = {});

} // namespace wadwright
