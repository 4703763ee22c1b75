#pragma once

#include "core/batch/surface.h"
#include "core/buffer/tracked_buffer.h"
#include "core/texture/atlas_packer.h"
#include "core/texture/texture_set.h"

#include <glm/vec4.hpp>

#include <deque>
#include <map>
#include <set>

namespace wadwright {

/// A picture and its position in the texture atlas.
struct PackedPicture {
    Picture picture;
    std::uint32_t page = 0;
    glm::ivec2 topLeft{};
};

struct MaterialInfo {
    Material material;
    std::string name; ///< A name that is unique in the library, such as "wall:STARTAN2".
    /// One picture per animation frame. All of them are on the material's texture page.
    std::vector<std::uint32_t> pictures;
    std::vector<std::uint64_t> frameEnds; ///< For each frame, the tic of the animation cycle at which it ends.
    glm::vec2 size{};                     ///< The width and height of the first frame, in texels.
};

/// The materials in use. Each is decoded and packed into the texture atlas on first use. A lookup table tells the
/// shaders where in the atlas each material's current frame is.
class MaterialLibrary {
public:
    /// `pageSize` is the width and height of a texture page, in texels. A larger picture gets a larger page.
    MaterialLibrary(std::shared_ptr<const TextureSet> textures, int pageSize);

    /// Returns a material, loading it if necessary. An unknown or unreadable name gets its own placeholder.
    /// If `blend` is Masked, the texture decides: it is Opaque if it has no holes, and Translucent if it is partly
    /// transparent. The reference stays valid as long as the library exists.
    const MaterialInfo& get(TextureKind kind, const std::string& name, Blend blend);

    /// Sets each animation to its frame at `tic`. Only the lookup table is written.
    void animate(std::uint64_t tic);

    [[nodiscard]] const std::shared_ptr<const TextureSet>& textures() const { return m_textures; }
    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(m_materials.size()); }
    [[nodiscard]] const MaterialInfo& operator[](std::uint32_t id) const { return m_materials[id]; }
    /// Returns the material's picture, or its first frame if it is animated.
    [[nodiscard]] const Picture& firstPicture(std::uint32_t id) const {
        return m_pictures[m_materials[id].pictures.front()].picture;
    }
    /// Returns the index into `pictures()` of the material's current frame.
    [[nodiscard]] std::uint32_t currentPicture(std::uint32_t id) const;
    /// Pictures are only ever appended to this list.
    [[nodiscard]] std::span<const PackedPicture> pictures() const { return m_pictures; }
    [[nodiscard]] const AtlasPacker& packer() const { return m_packer; }
    /// Returns the lookup table. For each material it has the current frame's position on its texture page, and its
    /// size.
    [[nodiscard]] const TrackedBuffer<glm::vec4>& table() const { return m_table; }
    [[nodiscard]] bool hasAnimations() const { return !m_animatedMaterials.empty(); }

    [[nodiscard]] const std::set<std::string>& unknownNames() const { return m_unknownNames; }
    /// Returns the warnings about pictures that exist but could not be loaded.
    [[nodiscard]] const std::vector<std::string>& warnings() const { return m_warnings; }

private:
    std::vector<std::uint32_t> picturesOf(TextureKind kind, std::span<const std::string> frames);
    Picture decode(TextureKind kind, const std::string& name);
    [[nodiscard]] glm::vec4 tableRow(std::uint32_t id) const;

    std::shared_ptr<const TextureSet> m_textures;
    AtlasPacker m_packer;
    std::vector<PackedPicture> m_pictures;
    std::map<std::pair<TextureKind, std::string>, std::uint32_t> m_pictureIds;
    std::deque<MaterialInfo> m_materials;
    std::map<std::tuple<TextureKind, std::string, Blend>, std::uint32_t, std::less<>> m_materialIds;
    std::vector<std::uint32_t> m_animatedMaterials;
    TrackedBuffer<glm::vec4> m_table;
    std::uint64_t m_tic = 0;
    std::set<std::string> m_unknownNames;
    std::vector<std::string> m_warnings;
};

} // namespace wadwright
