#pragma once

#include "core/definitions/animdefs.h"
#include "core/texture/texture_catalog.h"

namespace wadwright {

/// The animated textures and switches. They come from the game, from ANIMATED and SWITCHES, and from ANIMDEFS, and each
/// source overrides the ones before it.
class Animations {
public:
    /// `rules` are the game's built-in animations. An ANIMATED lump replaces them all.
    Animations(const TextureCatalog& catalog, std::vector<AnimationRule> rules, std::vector<std::string>& warnings);

    [[nodiscard]] Animation of(TextureKind kind, const std::string& name) const;
    /// Returns the other texture of a switch that SWITCHES or ANIMDEFS defines.
    [[nodiscard]] std::optional<std::string> findSwitchPartner(const std::string& name) const;

private:
    void addRange(const TextureCatalog& catalog, const AnimationRule& rule, bool oscillates);
    void add(const TextureCatalog& catalog, const AnimDefsLump::Definition& definition);
    void addSwitches(std::span<const SwitchPair> pairs);

    struct Entry {
        std::shared_ptr<const Animation> animation;
        std::ptrdiff_t firstFrame = 0;
    };
    std::map<std::pair<TextureKind, std::string>, Entry> m_entries;
    std::unordered_map<std::string, std::string> m_switches;
};

} // namespace wadwright
