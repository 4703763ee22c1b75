#include "core/mesh/skinning.h"

namespace wadwright {

glm::vec3 posedPosition(const ModelVertex& vertex, std::span<const glm::mat4> pose) {
    if (pose.empty())
        return vertex.position;
    glm::vec4 position{};
    for (int i = 0; i < 4; ++i)
        position += pose[vertex.joints[i]] * glm::vec4(vertex.position, 1) * vertex.weights[i];
    return position;
}

Box3 posedBounds(const Model& model, std::span<const glm::mat4> pose, const glm::mat4& transform) {
    Box3 bounds;
    for (const ModelVertex& vertex : model.vertices)
        bounds.add(transform * glm::vec4(posedPosition(vertex, pose), 1));
    return bounds;
}

Box3 animatedBounds(const Model& model, std::span<const glm::mat4> poses, const glm::mat4& transform) {
    std::vector<Box3> boxes(model.skeleton.jointCount());
    for (const ModelVertex& vertex : model.vertices)
        for (int i = 0; i < 4; ++i)
            if (vertex.weights[i] > 0)
                boxes[vertex.joints[i]].add(vertex.position);

    Box3 bounds;
    for (std::size_t i = 0; i < poses.size(); ++i) {
        const Box3& box = boxes[i % boxes.size()];
        if (box.empty())
            continue;
        const Box3 posed = transformed(box, transform * poses[i]);
        bounds.add(posed.low);
        bounds.add(posed.high);
    }
    return bounds;
}

} // namespace wadwright
