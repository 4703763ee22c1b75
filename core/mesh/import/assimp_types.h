#pragma once

// These functions convert Assimp's types to GLM's and the standard library's.

#include <assimp/types.h>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

#include <span>

namespace wadwright {

[[nodiscard]] inline glm::vec3 toGlm(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

[[nodiscard]] inline glm::vec4 toGlm(const aiColor4D& c) {
    return {c.r, c.g, c.b, c.a};
}

[[nodiscard]] inline glm::quat toGlm(const aiQuaternion& q) {
    return glm::normalize(glm::quat(q.w, q.x, q.y, q.z));
}

[[nodiscard]] inline glm::mat4 toGlm(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

/// Wraps an Assimp array in a span. Some importers set a count but leave the pointer null; the span is then empty.
template <class Item>
[[nodiscard]] std::span<const Item> items(const Item* first, unsigned count) {
    return {first, first ? count : 0};
}

} // namespace wadwright
