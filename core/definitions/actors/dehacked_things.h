#pragma once

#include "core/definitions/dehacked.h"
#include "core/definitions/language.h"
#include "core/game/engine_actors.h"
#include "core/game/thing_type.h"

#include <set>

namespace wadwright {

/// The thing types whose numbers the patches have set or taken away.
struct DehackedNumbers {
    std::set<int> given;
    std::set<int> removed; ///< The game's own types whose actors now have another number.
};

/// Applies the patches' things, frames and sprite names to Doom's thing types.
DehackedNumbers applyDehacked(std::span<const DehackedPatch> patches, const DehackedTables& stock,
                              std::map<int, ThingType>& things);

/// Adds a patch's BEX strings, and the level titles among its Text blocks under their BEX names. `titlePrefix` is
/// "HUSTR_", or what Final Doom has in its place.
void addDehackedStrings(const DehackedPatch& patch, std::string_view titlePrefix, StringTable& strings);

/// Returns the title that the strings give a map of Doom, without the "level 1:" in front.
[[nodiscard]] std::string levelTitleIn(const StringTable& strings, std::string_view titlePrefix, std::string_view map);

} // namespace wadwright
