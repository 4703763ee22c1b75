#pragma once

#include "core/base/box.h"
#include "core/game/thing_type.h"
#include "core/sim/actors/thing_placement.h"
#include "core/texture/material_library.h"

#include <unordered_map>

namespace wadwright {

struct SpriteImage {
    std::uint32_t material = 0;
    bool mirrored = false;
    Box<glm::vec2> extent; ///< The rectangle in map units, measured rightward and upward from the thing's feet.
};

/// The sprite of one thing type, with all its rotations (the views from different sides).
struct SpriteSet {
    std::vector<SpriteImage> rotations; ///< One rotation, or eight that run counter-clockwise from the front.
    float reach = 0;                    ///< No rotation extends farther than this from the feet.
    bool fullBright = false;
    bool editorOnly = false; ///< True for a player start or a thing without a sprite, which the game does not draw.
    ThingCategory category = ThingCategory::Marker;
};

struct SpriteThing {
    ThingPlacement placement;
    float angle = 0;
    const SpriteSet* spriteSet = nullptr;
    ThingId thing;

    /// Returns the sprite rotation that a viewer at `eye` sees.
    [[nodiscard]] const SpriteImage& rotationSeenFrom(glm::dvec2 eye) const;
};

/// Holds the things that have no model, and their sprite images.
class SpriteThings {
public:
    explicit SpriteThings(std::shared_ptr<const TextureSet> textures);

    /// Adds or updates the thing. `type` is null if the game's tables do not have the thing type.
    void set(ThingId id, const Thing& thing, const ThingType* type, const ThingPlacement& placement);
    /// Loads a type's sprites if they are not loaded yet. The returned reference stays valid.
    const SpriteSet& load(int typeNumber, const ThingType* type);
    /// Removes the thing. The last thing in `all()` moves into its place.
    void remove(ThingId id);
    /// Removes all things. Their sprites stay loaded.
    void clear();

    /// Returns null if the thing has a model or does not exist.
    [[nodiscard]] const SpriteThing* find(ThingId id) const;
    /// Returns null if the type's sprites are not loaded.
    [[nodiscard]] const SpriteSet* findSpriteSet(int typeNumber) const;
    [[nodiscard]] std::span<const SpriteThing> all() const { return m_things; }
    [[nodiscard]] const MaterialLibrary& materials() const { return m_materials; }

private:
    [[nodiscard]] SpriteSet loadSpriteSet(int typeNumber, const ThingType* type);

    std::shared_ptr<const TextureSet> m_textures;
    MaterialLibrary m_materials;
    std::map<int, SpriteSet> m_spriteSets;
    std::vector<SpriteThing> m_things;
    std::unordered_map<std::uint32_t, std::size_t> m_indexByThing; ///< Maps a thing's id to its index in `m_things`.
};

} // namespace wadwright
