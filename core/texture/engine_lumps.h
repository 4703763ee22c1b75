#pragma once

#include "core/archive/resources.h"
#include "core/texture/texture_rules.h"

namespace wadwright {

/// The lumps and files that one engine sees. The original game is taken to be Chocolate Doom with `-merge`.
class EngineLumps {
public:
    EngineLumps(std::shared_ptr<const Resources> resources, TextureRules rules)
        : m_resources(std::move(resources)), m_rules(rules.canonical()) {}

    [[nodiscard]] const std::shared_ptr<const Resources>& resources() const { return m_resources; }
    /// In their canonical form.
    [[nodiscard]] TextureRules rules() const { return m_rules; }

    /// The last of that name.
    [[nodiscard]] std::optional<Resource> find(LumpSpace space, std::string_view name) const;
    /// Those of a layer that the engine takes for sprites, flats or textures, in order.
    [[nodiscard]] std::vector<Resource> pictures(LumpSpace space, std::size_t layer) const;
    /// The lump that a name in PNAMES means, and the space that it is in.
    [[nodiscard]] std::optional<std::pair<LumpSpace, Resource>> findPatch(std::string_view name) const;

private:
    [[nodiscard]] bool sees(LumpSpace space, const Resource& resource) const;

    std::shared_ptr<const Resources> m_resources;
    TextureRules m_rules;
};

} // namespace wadwright
