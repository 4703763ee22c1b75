#include "core/mesh/skeleton.h"

#include "core/mesh/number_checks.h"

#include <algorithm>

namespace wadwright {
namespace {

glm::vec3 blend(glm::vec3 from, glm::vec3 to, float fraction) {
    return glm::mix(from, to, fraction);
}

glm::quat blend(glm::quat from, glm::quat to, float fraction) {
    return glm::normalize(glm::slerp(from, to, fraction));
}

template <class Value>
Value sample(const std::vector<Key<Value>>& keys, float seconds) {
    const auto next = std::ranges::upper_bound(keys, seconds, {}, &Key<Value>::time);
    if (next == keys.begin())
        return next->value;
    const Key<Value>& key = *std::prev(next);
    if (next == keys.end() || key.isStep)
        return key.value;
    return blend(key.value, next->value, (seconds - key.time) / (next->time - key.time));
}

glm::mat4 transformAt(const Track& track, float seconds) {
    glm::mat4 matrix = glm::scale(glm::mat4_cast(sample(track.rotation, seconds)), sample(track.scale, seconds));
    matrix[3] = glm::vec4(sample(track.translation, seconds), 1);
    return matrix;
}

} // namespace

std::vector<glm::mat4> Skeleton::pose(const Clip& clip, float seconds) const {
    std::vector<glm::mat4> transforms(nodes.size());
    std::ranges::transform(nodes, transforms.begin(), &Node::rest);
    for (const Track& track : clip.tracks)
        transforms[track.node] = transformAt(track, seconds);
    for (std::size_t i = 0; i < nodes.size(); ++i)
        if (nodes[i].parent)
            transforms[i] = transforms[*nodes[i].parent] * transforms[i];

    std::vector<glm::mat4> matrices;
    matrices.reserve(joints.size());
    for (const Joint& joint : joints) {
        const glm::mat4 matrix = transforms[joint.node] * joint.inverseBind;
        matrices.push_back(isFiniteAndBounded(matrix) ? matrix : glm::mat4(1));
    }
    return matrices;
}

} // namespace wadwright
