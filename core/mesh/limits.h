#pragma once

#include <cstddef>
#include <cstdint>

/// What a model may cost. Each is far beyond a game's character, and small enough to keep the editor responsive.
namespace wadwright::mesh_limits {

inline constexpr std::int64_t fileBytes = std::int64_t{512} << 20;
inline constexpr std::size_t triangles = 2'000'000;
inline constexpr std::size_t nodes = 65'536;
inline constexpr std::size_t nodeDepth = 256;
inline constexpr std::size_t joints = 4096;
/// No number of a position or transform is larger, so that products of a few of them stay finite.
inline constexpr float magnitude = 1e12F;
/// Pixels. Larger textures are scaled down.
inline constexpr int textureSide = 4096;
/// Before it is scaled down: 16,384 square, at four bytes a pixel.
inline constexpr std::int64_t unpackedTextureBytes = std::int64_t{1024} << 20;

inline constexpr std::size_t clipSeconds = 60;
/// Poses times joints (or nodes, if there are more) in one baked clip: 16 MiB.
inline constexpr std::size_t clipMatrices = std::size_t{1} << 18;

/// What a zipped pack unpacks to.
inline constexpr std::uint64_t zipBytes = std::uint64_t{1024} << 20;

/// For listing a folder. A zip with more entries is refused.
inline constexpr int folderDepth = 8;
inline constexpr int folderEntries = 20'000;

} // namespace wadwright::mesh_limits
