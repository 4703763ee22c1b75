#pragma once

#include "core/definitions/dehacked.h"
#include "core/definitions/game_lumps.h"
#include "core/definitions/language.h"
#include "core/project/project.h"

#include <set>

namespace wadwright {

/// A model from MODELDEF.
struct ActorModel {
    BakedModel baked;
    std::vector<int> things;
};

/// What the open files' DeHackEd patches, actor definitions and MAPINFO lumps say, apart from the thing types and locks
/// themselves, which are in the project's tables.
struct Definitions {
    std::set<int> things; ///< The thing types (DoomEdNums) that the lumps have given to an actor.
    /// The game's own thing types whose actors DeHackEd has given another number. Such a type is still valid if it is
    /// in `things`, because another actor has taken it.
    std::set<int> removedThings;
    std::vector<DehackedPatch> patches; ///< Those of all files except IWADs, in load order. Only Doom has them.
    StringTable strings;                ///< The strings of all files except IWADs.
    StringTable allStrings;
    std::vector<ActorModel> models;
    std::size_t textHash = 0; ///< This changes whenever the text of a definition does.
    bool changesActors = false;
    bool hasScripts = false;
    bool hasBossActions = false;
    bool setsMonsterActivation = false;
    /// The ports that can read the lumps, or the ports that the author names in COMPLVL.
    PortSet ports = PortSet::all();
};

/// A file with an IWADINFO lump, which makes it a game of its own.
struct StandaloneGame {
    QString path;
    IwadInfo info;
};

/// Returns the last standalone game among the project's containers.
[[nodiscard]] std::optional<StandaloneGame> findStandaloneGame(Project& project);

/// Reads the definitions of all open files into the project's `definitions` and `tables`, and adds their warnings. The
/// project must have its textures.
[[nodiscard]] Result<> loadDefinitions(Project& project, const std::optional<StandaloneGame>& game,
                                       const std::stop_token& stop);

/// Returns the map's title from MAPINFO, LANGUAGE or DeHackEd, or an empty string if it has none.
[[nodiscard]] std::string mapTitleOf(const Project& project, const MapEntry& map);

} // namespace wadwright
