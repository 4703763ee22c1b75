#pragma once

#include "core/batch/surface.h"
#include "core/buffer/tracked_buffer.h"
#include "core/texture/page_packer.h"
#include "core/texture/texture_set.h"

#include <glm/vec4.hpp>

#include <deque>
#include <map>
#include <set>

namespace wadwright {

struct PackedPicture {
    Picture picture;
    std::uint32_t page = 0;
    glm::ivec2 corner{};
};

struct MaterialInfo {
    Material material;
    std::string name;                     ///< Unique in its library, as "wall:STARTAN2".
    std::vector<std::uint32_t> pictures;  ///< More than one for an animation; all on the material's page.
    std::vector<std::uint64_t> frameEnds; ///< By picture: the tic of the cycle at which the next one shows.
    glm::vec2 size{};
};

/// The materials in use, each decoded and packed when first asked for, and the table that tells the shaders
/// where each one's picture is now.
class MaterialLibrary {
public:
    MaterialLibrary(std::shared_ptr<const TextureSet> textures, int pageSide);

    /// A name that is unknown or cannot be read gets a placeholder of its own. Blend::Masked becomes
    /// Blend::Opaque for a texture without holes, and Blend::Translucent for one that is partly clear. The reference
    /// stays valid.
    const MaterialInfo& get(TextureKind kind, const std::string& name, Blend blend);

    /// Moves animations to their frame at `tic`, writing only the table.
    void animate(std::uint64_t tic);

    [[nodiscard]] const std::shared_ptr<const TextureSet>& textures() const { return m_textures; }
    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(m_materials.size()); }
    [[nodiscard]] const MaterialInfo& operator[](std::uint32_t id) const { return m_materials[id]; }
    /// Of an animation, the first frame.
    [[nodiscard]] const Picture& firstPicture(std::uint32_t id) const {
        return m_pictures[m_materials[id].pictures.front()].picture;
    }
    /// Into `pictures()`.
    [[nodiscard]] std::uint32_t currentPicture(std::uint32_t id) const;
    /// Only ever grows.
    [[nodiscard]] std::span<const PackedPicture> pictures() const { return m_pictures; }
    [[nodiscard]] const PagePacker& pages() const { return m_packer; }
    /// By material: the current picture's corner in its page, and its size.
    [[nodiscard]] const TrackedBuffer<glm::vec4>& table() const { return m_table; }
    [[nodiscard]] bool hasAnimations() const { return !m_animated.empty(); }

    [[nodiscard]] const std::set<std::string>& unknownNames() const { return m_unknown; }
    /// One for each picture that is there but cannot be read.
    [[nodiscard]] const std::vector<std::string>& warnings() const { return m_warnings; }

private:
    std::vector<std::uint32_t> picturesOf(TextureKind kind, std::span<const std::string> frames);
    Picture decode(TextureKind kind, const std::string& name);
    [[nodiscard]] glm::vec4 tableRow(std::uint32_t id) const;

    std::shared_ptr<const TextureSet> m_textures;
    PagePacker m_packer;
    std::vector<PackedPicture> m_pictures;
    std::map<std::pair<TextureKind, std::string>, std::uint32_t> m_pictureIds;
    std::deque<MaterialInfo> m_materials;
    std::map<std::tuple<TextureKind, std::string, Blend>, std::uint32_t, std::less<>> m_materialIds;
    std::vector<std::uint32_t> m_animated;
    TrackedBuffer<glm::vec4> m_table;
    std::uint64_t m_tic = 0;
    std::set<std::string> m_unknown;
    std::vector<std::string> m_warnings;
};

} // namespace wadwright
