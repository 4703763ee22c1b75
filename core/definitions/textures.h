#pragma once

// This is the parser for ZDoom's TEXTURES lump. It skips the properties that the editor does not use.

#include "core/definitions/texture1.h"

namespace wadwright {

struct TexturesLump {
    /// A texture of type `Any` can be used on both walls and floors.
    enum class Type { Any, Wall, Flat, Sprite, Graphic };

    std::vector<std::pair<Type, TextureDefinition>> definitions;
    std::vector<std::string> includes;
};

/// An error includes the line number.
[[nodiscard]] Result<TexturesLump> parseTextures(Bytes bytes);

} // namespace wadwright
