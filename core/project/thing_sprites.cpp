#include "core/project/thing_sprites.h"

namespace wadwright {

std::vector<SpriteRotation> spriteRotationsOf(const ThingType& type, const TextureSet& textures) {
    constexpr std::size_t frameLength = 5;
    // An icon such as "TROOA1" stands for the whole frame.
    std::vector<SpriteRotation> views = textures.spriteRotations(std::string_view(type.icon).substr(0, frameLength));
    if (!views.empty())
        return views;
    if (!type.icon.empty() && textures.contains(TextureKind::Sprite, type.icon))
        return {{type.icon}};
    return textures.spriteRotations(type.sprite);
}

} // namespace wadwright
