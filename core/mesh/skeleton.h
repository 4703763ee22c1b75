#pragma once

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace wadwright {

/// An animation keyframe.
template <class Value>
struct Key {
    float time = 0; ///< In seconds.
    Value value{};
    bool isStep = false; ///< Step interpolation: the value is held until the next keyframe.
};

/// The keyframes that animate one node. Each list has at least one keyframe and is sorted by time.
struct Track {
    std::uint32_t node = 0;
    std::vector<Key<glm::vec3>> translation;
    std::vector<Key<glm::quat>> rotation;
    std::vector<Key<glm::vec3>> scale;
};

/// An animation clip, such as a walk cycle.
struct Clip {
    std::string name;
    float duration = 0; ///< In seconds.
    std::vector<Track> tracks;
};

/// Clips animate nodes, and vertices are bound to joints. The two are separate because a node may have no vertex
/// weights, or may have a different inverse bind matrix in each mesh.
struct Skeleton {
    struct Node {
        std::optional<std::uint32_t> parent; ///< A parent always has a lower index than its child.
        glm::mat4 rest{1};                   ///< The rest transform, relative to the parent.
    };
    struct Joint {
        std::uint32_t node = 0;
        glm::mat4 inverseBind{1}; ///< Transforms from mesh space to the node's space.
    };

    std::vector<Node> nodes;
    std::vector<Joint> joints;

    /// Returns the number of matrices in a pose.
    [[nodiscard]] std::uint32_t jointCount() const { return static_cast<std::uint32_t>(joints.size()); }

    /// Returns one matrix per joint, and all of them are finite. Times outside a track are clamped to its first or last
    /// keyframe.
    [[nodiscard]] std::vector<glm::mat4> pose(const Clip& clip, float seconds) const;
};

} // namespace wadwright
