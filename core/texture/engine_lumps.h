#pragma once

#include "core/archive/resources.h"
#include "core/texture/texture_rules.h"

namespace wadwright {

/// The lumps and files that a particular engine can find. Vanilla Doom is modelled as Chocolate Doom with `-merge`.
class EngineLumps {
public:
    EngineLumps(std::shared_ptr<const Resources> resources, TextureRules rules)
        : m_resources(std::move(resources)), m_rules(rules.canonical()) {}

    [[nodiscard]] const std::shared_ptr<const Resources>& resources() const { return m_resources; }
    /// Returns the rules in their canonical form.
    [[nodiscard]] TextureRules rules() const { return m_rules; }

    /// Returns the last lump with that name.
    [[nodiscard]] std::optional<Resource> find(LumpNamespace lumpNamespace, std::string_view name) const;
    /// Returns, in order, the lumps of one loaded file (`layer`) that the engine treats as sprites, flats or textures.
    [[nodiscard]] std::vector<Resource> pictures(LumpNamespace lumpNamespace, std::size_t layer) const;
    /// Returns the last picture with that name in the global namespace. GZDoom looks only in WADs for those.
    [[nodiscard]] std::optional<Resource> findGlobalPicture(std::string_view name) const;
    /// Returns the lump that a name in PNAMES refers to, together with its namespace.
    [[nodiscard]] std::optional<std::pair<LumpNamespace, Resource>> findPatch(std::string_view name) const;

private:
    [[nodiscard]] bool canFind(LumpNamespace lumpNamespace, const Resource& resource) const;

    std::shared_ptr<const Resources> m_resources;
    TextureRules m_rules;
};

} // namespace wadwright
