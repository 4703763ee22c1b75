#pragma once

// These are the parsers for the binary lumps that define composite textures: PNAMES, TEXTURE1 and TEXTURE2.

#include "core/base/byte_reader.h"
#include "core/base/error.h"
#include "core/definitions/patch_colours.h"

#include <glm/vec2.hpp>

#include <span>
#include <string>
#include <vector>

namespace wadwright {

/// How a patch is combined with the patches under it.
enum class PatchStyle { Copy, Translucent, Add, Subtract, ReverseSubtract, Modulate, CopyAlpha, CopyNewAlpha, Overlay };

/// A patch as it is placed in a composite texture.
struct PatchPlacement {
    /// The kind of picture that is preferred if several have the name.
    enum class Kind { Patch, Sprite, Graphic };

    std::string name; ///< Empty if the patch number is beyond the end of PNAMES.
    glm::ivec2 position{};
    // Only the TEXTURES lump can set the remaining members.
    Kind kind = Kind::Patch;
    bool flipsX = false;
    bool flipsY = false;
    int quarterTurns = 0; ///< The rotation is clockwise, and is applied after the flips.
    bool usesOffsets = false;
    PatchStyle style = PatchStyle::Copy;
    double alpha = 1;
    PatchColours colours;
};

struct TextureDefinition {
    std::string name;
    glm::ivec2 size{};
    std::vector<PatchPlacement> patches;
    glm::vec2 scale{1}; ///< Pixels per map unit.
    /// ZDoom's WorldPanning: sidedef offsets are in map units instead of pixels.
    bool worldPanning = false;
    /// The sprite offset, in pixels from the top left.
    glm::ivec2 origin{};
};

[[nodiscard]] Result<std::vector<std::string>> parsePatchNames(Bytes bytes);
[[nodiscard]] Result<std::vector<TextureDefinition>> parseTextureList(Bytes bytes,
                                                                      std::span<const std::string> patchNames);

} // namespace wadwright
