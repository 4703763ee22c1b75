#pragma once

// The lumps that define textures: PNAMES, TEXTURE1 and TEXTURE2, and Boom's ANIMATED and SWITCHES.

#include "core/base/byte_reader.h"
#include "core/base/error.h"
#include "core/game/game_tables.h"

#include <glm/vec2.hpp>

namespace wadwright {

struct PatchUse {
    std::string name; ///< Empty if its number lies beyond PNAMES.
    glm::ivec2 position{};
};

struct TextureDefinition {
    std::string name;
    glm::ivec2 size{};
    std::vector<PatchUse> patches;
};

[[nodiscard]] Result<std::vector<std::string>> parsePatchNames(Bytes bytes);
[[nodiscard]] Result<std::vector<TextureDefinition>> parseTextureList(Bytes bytes,
                                                                      std::span<const std::string> patchNames);
[[nodiscard]] Result<std::vector<AnimationRule>> parseAnimated(Bytes bytes);
/// Pairs of off and on.
[[nodiscard]] Result<std::vector<std::pair<std::string, std::string>>> parseSwitches(Bytes bytes);

} // namespace wadwright
