#pragma once

#include "core/definitions/dehacked.h"
#include "core/game/port.h"

#include <span>

namespace wadwright {

inline constexpr std::size_t spriteNameLength = 4;

/// Maps each sprite's original name to the name that its lumps must have. A sprite that a patch adds is listed under
/// its number.
using SpriteNames = std::map<std::string, std::string>;

/// Returns the sprites that an engine looks for at startup, after the patches have renamed or added some. The engine
/// ignores all other sprite lumps.
[[nodiscard]] SpriteNames spriteNamesOf(Game game, bool isVanilla, std::span<const DehackedPatch> patches);

/// Returns the name of each of Doom's sprite numbers after the patches, as the ports that read BEX have them.
[[nodiscard]] std::map<int, std::string> spriteNamesByNumber(std::span<const DehackedPatch> patches);

} // namespace wadwright
