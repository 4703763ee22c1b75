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

Box3 sweptBounds(const Model& model, std::span<const glm::mat4> poses, const glm::mat4& transform) {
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
        const glm::mat4 matrix = transform * poses[i];
        const glm::vec3 centre = matrix * glm::vec4(box.centre(), 1);
        glm::vec3 reach{};
        for (int axis = 0; axis < 3; ++axis)
            reach += glm::abs(glm::vec3(matrix[axis])) * (box.size()[axis] / 2);
        bounds.add(centre - reach);
        bounds.add(centre + reach);
    }
    return bounds;
}

} // namespace wadwright
