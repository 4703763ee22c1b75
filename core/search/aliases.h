#pragma once

// Loads the other names that mappers use for things and specials, from resources/games/aliases.json.

#include "core/base/error.h"
#include "core/game/port.h"

#include <QStringList>

#include <map>

namespace wadwright {

/// The aliases for one kind of table entry.
struct AliasTable {
    std::map<int, QStringList> byNumber;
    std::map<QString, QStringList> byName;
    /// Every entry that has the lower-case word in its name gets these keywords.
    std::map<QString, QStringList> synonyms;
};

struct GameAliases {
    AliasTable things;
    AliasTable lineSpecials; ///< These apply to action specials too.
    AliasTable sectorSpecials;
};

[[nodiscard]] Result<GameAliases> loadAliases(Game game);

} // namespace wadwright
