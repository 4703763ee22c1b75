#pragma once

#include "core/texture/texture_set.h"

namespace wadwright {

/// Returns the rotations of the picture that is shown for a thing type: its author's icon if the files have that, and
/// otherwise its sprite. There are eight, one or none.
[[nodiscard]] std::vector<SpriteRotation> spriteRotationsOf(const ThingType& type, const TextureSet& textures);

} // namespace wadwright
