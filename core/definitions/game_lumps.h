#pragma once

// These are the parsers for the parts of MAPINFO that concern actors, and for LOCKDEFS and IWADINFO.

#include "core/definitions/definition_text.h"
#include "core/game/port.h"

#include <map>

namespace wadwright {

/// An entry of a DoomEdNums block.
struct ThingNumber {
    std::string className; ///< It may also be "none", or a special thing such as "$Player1Start".
    std::string source;
    std::size_t fixedArguments = 0; ///< The entry sets this many arguments, so a map cannot.
};

struct MapInfoActors {
    std::map<int, ThingNumber> numbers;
    bool hasSpecialActions = false;
    bool setsMonsterActivation = false;
};

void parseMapInfoActors(const DefinitionText& text, MapInfoActors& actors);

struct LockDefinitions {
    /// The player needs one item of each group. The items are class names.
    using KeyGroups = std::vector<std::vector<std::string>>;

    std::map<int, KeyGroups> locks;
    bool clearsGameLocks = false;
};

void parseLockDefs(const DefinitionText& text, Game game, LockDefinitions& definitions);

/// What IWADINFO says about a standalone game.
struct IwadInfo {
    Game game = Game::Doom;
    bool needsAnotherIwad = false;
    bool hasGameThings = true; ///< If this is false, it has only the thing types that all of GZDoom's games share.
    std::string autoname;      ///< The name that selects its `filter/` folders, or nothing.
};

/// Reads the first record, as GZDoom does.
[[nodiscard]] std::optional<IwadInfo> parseIwadInfo(const DefinitionText& text);

} // namespace wadwright
