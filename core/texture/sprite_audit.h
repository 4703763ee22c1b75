#pragma once

// Finds the defects in a sprite's set of lumps that make an engine abort at startup.

#include "core/archive/resources.h"
#include "core/definitions/sprite_names.h"

namespace wadwright {

inline constexpr std::size_t rotationCount = 8;

/// One frame and rotation that a sprite lump supplies.
struct SpriteView {
    char frame = 'A';
    /// 0 stands for all rotations, 1 to 8 are the usual ones, and 9 to 16 lie between those.
    std::size_t rotation = 0;
};

/// Returns one view for a name such as TROOA1, two for TROOA2A8, and none if the name has neither form.
[[nodiscard]] std::vector<SpriteView> spriteViewsOf(std::string_view lumpName);

/// Describes what an engine accepts in a sprite.
struct SpriteRules {
    int maxFrames = 29;
    bool hasSixteenRotations = false;
    bool skipsBadNames = false;
    /// Vanilla allows only one lump for each rotation, and no gap in the frame letters.
    bool isVanilla = false;
};

/// Describes the first fatal defect, in text such as "Frame E of sprite BON1 lacks rotations 2, 3". `lumps` are all the
/// sprite lumps that start with the sprite's name, and must not be empty.
[[nodiscard]] std::optional<std::string> spriteDefect(std::span<const Resource> lumps, const SpriteRules& rules);

} // namespace wadwright
