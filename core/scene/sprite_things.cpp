#include "core/scene/sprite_things.h"

#include "core/project/thing_sprites.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace wadwright {
namespace {

constexpr int spritePageSide = 1024;

SpriteImage spriteRotationOf(const Picture& picture, std::uint32_t material, bool mirrored, const ThingType* type) {
    // An actor with a scale of zero makes itself larger with code, so it is shown at its sprite's own size.
    const auto usable = [](float factor) { return std::abs(factor) < 1e-4F ? 1 : factor; };
    const glm::vec2 scale =
        glm::abs(picture.scale / (type ? glm::vec2(usable(type->scaleX), usable(type->scaleY)) : glm::vec2(1)));
    const glm::vec2 size = glm::vec2(picture.image.width(), picture.image.height()) / scale;
    glm::vec2 low = glm::vec2(-picture.origin.x, picture.origin.y - picture.image.height()) / scale;
    // Most sprites extend a few rows below the floor. The game draws those rows, but a depth buffer would cut them off,
    // so the sprite is raised.
    if (!type || !type->hangs)
        low.y = std::max(low.y, 0.0F);
    return {material, mirrored != (type && type->scaleX < 0), {low, low + size}};
}

} // namespace

const SpriteImage& SpriteThing::rotationSeenFrom(glm::dvec2 eye) const {
    const glm::dvec2 toEye = eye - placement.position;
    const double turns = (glm::degrees(std::atan2(toEye.y, toEye.x)) - angle) / 360;
    const std::size_t count = spriteSet->rotations.size();
    return spriteSet
        ->rotations[static_cast<std::size_t>(std::lround(glm::fract(turns) * static_cast<double>(count))) % count];
}

SpriteThings::SpriteThings(std::shared_ptr<const TextureSet> textures)
    : m_textures(std::move(textures)), m_materials(m_textures, spritePageSide) {}

const SpriteSet& SpriteThings::load(int typeNumber, const ThingType* type) {
    const SpriteSet* known = findSpriteSet(typeNumber);
    return known ? *known : m_spriteSets.emplace(typeNumber, loadSpriteSet(typeNumber, type)).first->second;
}

const SpriteSet* SpriteThings::findSpriteSet(int typeNumber) const {
    const auto found = m_spriteSets.find(typeNumber);
    return found == m_spriteSets.end() ? nullptr : &found->second;
}

void SpriteThings::set(ThingId id, const Thing& thing, const ThingType* type, const ThingPlacement& placement) {
    const std::size_t index = m_indexByThing.try_emplace(id.index, m_things.size()).first->second;
    m_things.resize(m_indexByThing.size());
    m_things[index] = {placement, static_cast<float>(thing.angle), &load(thing.type, type), id};
}

void SpriteThings::remove(ThingId id) {
    const auto found = m_indexByThing.find(id.index);
    if (found == m_indexByThing.end())
        return;
    m_things[found->second] = m_things.back();
    m_indexByThing.at(m_things.back().thing.index) = found->second;
    m_things.pop_back();
    m_indexByThing.erase(found);
}

void SpriteThings::clear() {
    m_things.clear();
    m_indexByThing.clear();
}

const SpriteThing* SpriteThings::find(ThingId id) const {
    const auto found = m_indexByThing.find(id.index);
    return found == m_indexByThing.end() ? nullptr : &m_things[found->second];
}

SpriteSet SpriteThings::loadSpriteSet(int typeNumber, const ThingType* type) {
    // The marker that stands for a missing sprite does not take the actor's scale.
    static const ThingType hangingMarker{.hangs = true};
    SpriteSet spriteSet;
    std::vector<SpriteRotation> views;
    if (type) {
        spriteSet = {.fullBright = type->fullBright,
                     .editorOnly =
                         type->category == ThingCategory::Player || type->sprite.empty() || type->renderStyle == "none",
                     .category = type->category};
        views = spriteRotationsOf(*type, *m_textures);
    }
    if (views.empty()) {
        type = type && type->hangs ? &hangingMarker : nullptr;
        views.push_back({"thing " + std::to_string(typeNumber)});
        spriteSet.editorOnly = true;
    }
    for (const SpriteRotation& view : views) {
        const MaterialInfo& info = m_materials.get(TextureKind::Sprite, view.lump, Blend::Masked);
        const Picture& picture = m_materials.firstPicture(info.material.id);
        spriteSet.rotations.push_back(spriteRotationOf(picture, info.material.id, view.mirrored, type));
        const auto& [low, high] = spriteSet.rotations.back().extent;
        spriteSet.reach = std::max({spriteSet.reach, -low.x, -low.y, high.x, high.y});
    }
    return spriteSet;
}

} // namespace wadwright
