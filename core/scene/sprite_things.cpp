#include "core/scene/sprite_things.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace wadwright {
namespace {

constexpr int spritePageSide = 1024;

SpriteFace faceOf(const Picture& picture, std::uint32_t material, bool mirrored, bool hangs) {
    const glm::vec2 scale = glm::abs(picture.scale);
    const glm::vec2 size = glm::vec2(picture.image.width(), picture.image.height()) / scale;
    glm::vec2 low = glm::vec2(-picture.origin.x, picture.origin.y - picture.image.height()) / scale;
    // The game draws the last rows of most sprites over the floor; with a depth buffer they would be cut off.
    if (!hangs)
        low.y = std::max(low.y, 0.0F);
    return {material, mirrored, {low, low + size}};
}

} // namespace

const SpriteFace& SpriteThing::faceSeenFrom(glm::dvec2 eye) const {
    const glm::dvec2 toEye = eye - footing.position;
    const double turns = (glm::degrees(std::atan2(toEye.y, toEye.x)) - angle) / 360;
    const std::size_t count = look->faces.size();
    return look->faces[static_cast<std::size_t>(std::lround(glm::fract(turns) * static_cast<double>(count))) % count];
}

SpriteThings::SpriteThings(std::shared_ptr<const TextureSet> textures)
    : m_textures(std::move(textures)), m_materials(m_textures, spritePageSide) {}

const SpriteLook& SpriteThings::load(int number, const ThingType* type) {
    const SpriteLook* known = findLook(number);
    return known ? *known : m_looks.emplace(number, lookOf(number, type)).first->second;
}

const SpriteLook* SpriteThings::findLook(int number) const {
    const auto found = m_looks.find(number);
    return found == m_looks.end() ? nullptr : &found->second;
}

void SpriteThings::set(ThingId id, const Thing& thing, const ThingType* type, const Footing& footing) {
    const std::size_t place = m_places.try_emplace(id.index, m_things.size()).first->second;
    m_things.resize(m_places.size());
    m_things[place] = {footing, static_cast<float>(thing.angle), &load(thing.type, type), id};
}

void SpriteThings::remove(ThingId id) {
    const auto found = m_places.find(id.index);
    if (found == m_places.end())
        return;
    m_things[found->second] = m_things.back();
    m_places.at(m_things.back().thing.index) = found->second;
    m_things.pop_back();
    m_places.erase(found);
}

void SpriteThings::clear() {
    m_things.clear();
    m_places.clear();
}

const SpriteThing* SpriteThings::find(ThingId id) const {
    const auto found = m_places.find(id.index);
    return found == m_places.end() ? nullptr : &m_things[found->second];
}

SpriteLook SpriteThings::lookOf(int number, const ThingType* type) {
    SpriteLook look;
    std::vector<SpriteView> views;
    if (type) {
        look = {.fullBright = type->fullBright,
                .editorOnly = type->category == ThingCategory::Player,
                .category = type->category};
        views = m_textures->spriteViews(type->sprite);
    }
    if (views.empty()) {
        views.push_back({"thing " + std::to_string(number)});
        look.editorOnly = true;
    }
    for (const SpriteView& view : views) {
        const MaterialInfo& info = m_materials.get(TextureKind::Sprite, view.lump, Blend::Masked);
        const Picture& picture = m_materials.firstPicture(info.material.id);
        look.faces.push_back(faceOf(picture, info.material.id, view.mirrored, type && type->hangs));
        const auto& [low, high] = look.faces.back().extent;
        look.reach = std::max({look.reach, -low.x, -low.y, high.x, high.y});
    }
    return look;
}

} // namespace wadwright
