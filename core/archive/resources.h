#pragma once

#include "core/archive/wad.h"

#include <array>
#include <map>

namespace wadwright {

/// The markers that a lump stands between.
enum class LumpSpace { Global, Flats, Sprites, Textures };

struct Resource {
    const Wad* wad = nullptr;
    const Lump* lump = nullptr;

    /// "file: LUMP", for messages.
    [[nodiscard]] std::string label() const { return wad->label() + ": " + lump->name; }
};

/// Looks lumps up through a stack of WADs, later ones over earlier ones.
class Resources {
public:
    void add(std::shared_ptr<const Wad> wad);

    [[nodiscard]] std::span<const std::shared_ptr<const Wad>> wads() const { return m_wads; }
    /// `name` is in upper case.
    [[nodiscard]] std::optional<Resource> find(LumpSpace space, std::string_view name) const;
    /// In the order of files and directories, with those that later ones replace.
    [[nodiscard]] std::span<const Resource> all(LumpSpace space) const { return spaceOf(space).inOrder; }

private:
    struct Space {
        std::vector<Resource> inOrder;
        std::map<std::string_view, Resource> latest;
    };
    [[nodiscard]] const Space& spaceOf(LumpSpace space) const { return m_spaces[static_cast<std::size_t>(space)]; }

    std::vector<std::shared_ptr<const Wad>> m_wads;
    std::array<Space, 4> m_spaces;
};

} // namespace wadwright
