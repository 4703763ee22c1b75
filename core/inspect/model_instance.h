#pragma once

#include <glm/gtc/type_precision.hpp>

#include <cstdint>

namespace wadwright {

/// The only per-instance vertex input of a model draw. The shader fetches the matrices by slot and joint index.
struct ModelInstance {
    /// This bit is set in `slot` if the matrix is in DrawList::substituteMatrices instead of the matrix buffer.
    static constexpr std::uint32_t standIn = 1U << 31U;
    /// How the instance is highlighted. The values must match model.frag.
    enum class Mark : std::uint32_t { None, Hovered, Selected, Faulty, Preview };

    std::uint32_t slot = 0;
    std::uint32_t firstJoint = 0;
    std::uint32_t fadingJoint = 0; ///< The first joint of the pose that is fading out.
    Mark mark = Mark::None;
    float light = 255;
    float fade = 0; ///< The blend weight of the pose that is fading out.
    glm::u8vec4 colour{255};

    friend bool operator==(const ModelInstance&, const ModelInstance&) = default;
};

} // namespace wadwright
