#pragma once

#include <cstdint>

namespace wadwright {

/// What one frame of the 3D view gave the GPU, counted as the commands were recorded.
struct FrameStats {
    std::uint32_t levelDraws = 0;
    std::uint32_t thingDraws = 0;
    std::uint32_t textureBinds = 0; ///< For the level.
    std::uint64_t triangles = 0;
    std::uint64_t vertexBytes = 0; ///< These three were uploaded.
    std::uint64_t indexBytes = 0;
    std::uint64_t matrixBytes = 0;

    [[nodiscard]] std::uint32_t draws() const { return levelDraws + thingDraws; }
    friend bool operator==(const FrameStats&, const FrameStats&) = default;
};

} // namespace wadwright
