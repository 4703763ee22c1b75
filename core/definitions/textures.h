#pragma once

// This is the parser for ZDoom's TEXTURES and HIRESTEX lumps.

#include "core/definitions/texture1.h"

namespace wadwright {

struct TexturesLump {
    /// A texture of type `Any` can be used on both walls and floors.
    enum class Type { Any, Wall, Flat, Sprite, Graphic };

    struct Definition {
        Type type = Type::Any;
        TextureDefinition texture;
    };
    /// `remap` replaces a picture with a high-resolution one. With the type `Any`, it replaces all of that name.
    struct Remap {
        Type type = Type::Any;
        std::string name;
        std::string lump;
    };
    /// `define` makes a texture of a lump, which is drawn at `size`.
    struct Define {
        std::string lump;
        glm::ivec2 size{};
    };
    struct Include {
        std::string name;
        int line = 0;
    };

    std::vector<std::variant<Definition, Remap, Define, Include>> commands;
    std::vector<std::string> warnings; ///< Each starts with a line number.
};

/// A definition that cannot be read is left out, with a warning.
[[nodiscard]] TexturesLump parseTextures(Bytes bytes);

} // namespace wadwright
