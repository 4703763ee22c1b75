#pragma once

#include "core/check/problem.h"
#include "core/game/target_engine.h"

#include <memory>
#include <set>
#include <stop_token>

namespace wadwright {

/// How the target engine sees a texture or a flat.
struct PictureFacts {
    struct BadPatch {
        std::string description; ///< As "patch WALL00_1, which the engine does not find".
        bool isFatal = false;    ///< Or else the engine leaves the patch out.
    };

    PortSet foundBy = PortSet::all();
    bool isFirstTexture = false; ///< The engines take the first entry of TEXTURE1 for no texture.
    bool hasOverlappingPatches = false;
    std::optional<BadPatch> badPatch;
};

/// What a map is held to, and what the files around it provide. None of it changes with an edit.
struct Rules {
    TargetEngine target;

    /// For an upper-case name. Empty if there is no IWAD to go by.
    std::function<PictureFacts(const std::string& name, bool isFlat)> findPicture;
    /// Whether any lump has that upper-case name. Empty without an IWAD.
    std::function<bool(const std::string& name)> hasLump;
    std::set<int> customThings;        ///< The types that DEHACKED, DECORATE or MAPINFO define.
    std::set<int> absentThings;        ///< The second game's types whose pictures no open file has.
    bool changesActors = false;        ///< So other things may be keys or drop them, and other locks may exist.
    bool hasScripts = false;           ///< They may end the level, give keys, hand out ids and move any tagged sector.
    bool hasBossActions = false;       ///< A death may end the level or move a tagged sector.
    std::vector<Problem> fileProblems; ///< Of the lumps as they were last saved, such as missing nodes.
};

/// Errors first, then by check and culprit. If it is stopped, the list is not whole.
[[nodiscard]] std::vector<Problem> checkMap(const Map& map, const Rules& rules, const std::stop_token& stop = {});

} // namespace wadwright
