#pragma once

#include "core/base/box.h"
#include "core/game/thing_type.h"
#include "core/sim/footing.h"
#include "core/texture/material_library.h"

#include <unordered_map>

namespace wadwright {

struct SpriteFace {
    std::uint32_t material = 0;
    bool mirrored = false;
    Box<glm::vec2> extent; ///< In map units to the right of the thing's feet and above them.
};

/// How one type of thing looks.
struct SpriteLook {
    std::vector<SpriteFace> faces; ///< One, or eight from the front counter-clockwise.
    float reach = 0;               ///< No face goes farther than this from the feet.
    bool fullBright = false;
    bool editorOnly = false; ///< A start, or a thing without a sprite: the game does not show it.
    ThingCategory category = ThingCategory::Marker;
};

struct SpriteThing {
    Footing footing;
    float angle = 0;
    const SpriteLook* look = nullptr;
    ThingId thing;

    /// The face that it turns to a viewer at `eye`.
    [[nodiscard]] const SpriteFace& faceSeenFrom(glm::dvec2 eye) const;
};

/// The things that have no model, and their pictures.
class SpriteThings {
public:
    explicit SpriteThings(std::shared_ptr<const TextureSet> textures);

    /// Adds the thing, or changes it. `type` is null for a number that the tables do not have.
    void set(ThingId id, const Thing& thing, const ThingType* type, const Footing& footing);
    /// Loads a type's pictures, if they are not loaded yet. The reference stays valid.
    const SpriteLook& load(int number, const ThingType* type);
    /// The last one takes its place.
    void remove(ThingId id);
    /// Their pictures stay loaded.
    void clear();

    /// Null if it has a model, or is not there.
    [[nodiscard]] const SpriteThing* find(ThingId id) const;
    /// Null unless the type is loaded.
    [[nodiscard]] const SpriteLook* findLook(int number) const;
    [[nodiscard]] std::span<const SpriteThing> all() const { return m_things; }
    [[nodiscard]] const MaterialLibrary& materials() const { return m_materials; }

private:
    [[nodiscard]] SpriteLook lookOf(int number, const ThingType* type);

    std::shared_ptr<const TextureSet> m_textures;
    MaterialLibrary m_materials;
    std::map<int, SpriteLook> m_looks;
    std::vector<SpriteThing> m_things;
    std::unordered_map<std::uint32_t, std::size_t> m_places; ///< In `m_things`, by the thing's id.
};

} // namespace wadwright
