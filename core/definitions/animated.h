#pragma once

// These are the parsers for Boom's binary lumps ANIMATED and SWITCHES, which define animated textures and switches.

#include "core/base/byte_reader.h"
#include "core/base/error.h"
#include "core/game/game_tables.h"

namespace wadwright {

/// The "off" texture and the "on" texture of a switch.
using SwitchPair = std::pair<std::string, std::string>;

[[nodiscard]] Result<std::vector<AnimationRule>> parseAnimated(Bytes bytes);
[[nodiscard]] Result<std::vector<SwitchPair>> parseSwitches(Bytes bytes);

} // namespace wadwright
