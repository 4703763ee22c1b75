#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace wadwright {

/// How a material's pixels are blended. The modes are listed in draw order.
enum class Blend : std::uint8_t { Opaque, Masked, Sky, Translucent };
inline constexpr std::size_t blendCount = 4;

/// What batching needs to know about a texture or a whole texture animation. An id must keep the same page and blend
/// mode until the next `build`.
struct Material {
    std::uint32_t id = 0;
    std::uint32_t page = 0; ///< The texture page (a large texture that holds many images) with all of its frames.
    Blend blend = Blend::Opaque;
    friend bool operator==(const Material&, const Material&) = default;
};

/// The number of low bits that hold the table row in a LevelVertex's `material` and `sector`. Batching ignores the
/// remaining bits.
inline constexpr std::uint32_t rowBits = 22;

/// A vertex refers to rows of lookup tables instead of holding the values, so texture animation, light changes and
/// scrolling never rewrite it.
struct LevelVertex {
    glm::vec3 position{};
    glm::vec2 uv{};             ///< The texture coordinates, in texels.
    std::uint32_t material = 0; ///< The row in the material table, with the translucency in the high bits.
    std::uint32_t sector = 0;   ///< The row in the light table, with the surface's own light in the high bits.
    std::uint32_t style = 0;    ///< Flags and the row in the scroll table. Batching ignores this.
    friend bool operator==(const LevelVertex&, const LevelVertex&) = default;
};
static_assert(sizeof(LevelVertex) == 32);

/// The caller chooses the id, and keeps it for as long as the surface represents the same part of the level.
using SurfaceId = std::uint64_t;

/// One wall part, floor or ceiling.
struct Surface {
    SurfaceId id = 0;
    std::optional<Material> material;
    std::uint32_t sector = 0;
    std::uint32_t place = 0; ///< The sort key of the sector within a batch. Nearby sectors should have similar values.
    std::vector<LevelVertex> vertices;
    std::vector<std::uint32_t> indices; ///< A triangle list, relative to this surface's first vertex.

    [[nodiscard]] bool drawable() const { return material && !vertices.empty() && !indices.empty(); }
};

} // namespace wadwright
