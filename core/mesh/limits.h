#pragma once

#include <cstddef>
#include <cstdint>

/// Size limits for imported models. Each is far above what a game character needs, and low enough to keep the editor
/// responsive.
namespace wadwright::mesh_limits {

inline constexpr std::int64_t fileBytes = std::int64_t{512} << 20;
inline constexpr std::size_t triangles = 2'000'000;
inline constexpr std::size_t nodes = 65'536;
inline constexpr std::size_t nodeDepth = 256;
inline constexpr std::size_t joints = 4096;
/// The maximum absolute value in a position or transform. It keeps the product of a few such values finite.
inline constexpr float magnitude = 1e12F;
/// The maximum width and height of a texture, in pixels. Larger textures are scaled down.
inline constexpr int textureSide = 4096;
/// The maximum size of a decoded texture before it is scaled down: 16,384 x 16,384 at four bytes per pixel.
inline constexpr std::int64_t unpackedTextureBytes = std::int64_t{1024} << 20;

inline constexpr std::size_t clipSeconds = 60;
/// The maximum number of poses times joints (or nodes, if there are more of those) in one baked clip: 16 MiB of
/// matrices.
inline constexpr std::size_t clipMatrices = std::size_t{1} << 18;

/// The maximum total size of a zipped pack after extraction.
inline constexpr std::uint64_t zipBytes = std::uint64_t{1024} << 20;

/// Listing a folder stops at this depth and this number of entries. A zip with more entries is rejected.
inline constexpr int folderDepth = 8;
inline constexpr int folderEntries = 20'000;

} // namespace wadwright::mesh_limits
