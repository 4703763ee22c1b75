#pragma once

#include <cstdint>

namespace wadwright {

/// Statistics for one frame of the 3D view, counted while its commands were recorded.
struct FrameStats {
    std::uint32_t levelDraws = 0;
    std::uint32_t thingDraws = 0;
    std::uint32_t textureBinds = 0; ///< Only the level's texture binds are counted.
    std::uint64_t triangles = 0;
    std::uint64_t vertexBytes = 0; ///< The bytes that were uploaded to the vertex buffer.
    std::uint64_t indexBytes = 0;  ///< The bytes that were uploaded to the index buffer.
    std::uint64_t matrixBytes = 0; ///< The bytes that were uploaded to the matrix buffer.

    [[nodiscard]] std::uint32_t draws() const { return levelDraws + thingDraws; }
    friend bool operator==(const FrameStats&, const FrameStats&) = default;
};

} // namespace wadwright
