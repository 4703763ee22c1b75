#include "core/scene/playback/trace_transform.h"

#include <algorithm>
#include <cmath>

namespace wadwright {
namespace {

bool hasFiniteCoordinates(glm::vec3 point) {
    return std::isfinite(point.x + point.y + point.z);
}

/// Returns the entity positions that the game reported or, if it reported none, the positions in the instance buffers.
std::vector<glm::vec3> positionsIn(const FrameSnapshot& snapshot) {
    std::vector<glm::vec3> positions;
    positions.reserve(snapshot.entities.size());
    for (const LiveEntity& entity : snapshot.entities)
        positions.push_back(entity.at);
    if (positions.empty()) {
        std::map<BufferId, glm::mat4> parents;
        for (const DrawCall& draw : *snapshot.renderer.draws) {
            if (draw.isInstanced())
                parents.try_emplace(draw.instances.buffer, draw.parent.value_or(glm::mat4(1)));
            else if (draw.parent)
                positions.emplace_back((*draw.parent)[3]);
        }
        for (const auto& [id, parent] : parents)
            for (std::uint32_t slot = 0; slot < snapshot.buffer(id).matrices.size(); ++slot)
                if (snapshot.buffer(id).infos[slot].state == MatrixInfo::State::Valid)
                    positions.emplace_back(parent * snapshot.buffer(id).matrices[slot][3]);
    }
    constexpr float maxDistance = 1e12F;
    std::erase_if(positions, [&bounds = snapshot.header.bounds](glm::vec3 point) {
        return !hasFiniteCoordinates(point) || glm::length(point) > maxDistance || (bounds && !bounds->contains(point));
    });
    return positions;
}

Box3 transformBox(const Box3& box, const TraceTransform& traceTransform) {
    Box3 result;
    if (!box.empty())
        for (const glm::vec3 corner : {box.low, box.high})
            result.add(traceTransform.transformPoint(corner));
    return result;
}

} // namespace

TraceTransform TraceTransform::of(const FrameSnapshot& snapshot, bool showsLevel, float typicalScale) {
    TraceTransform traceTransform{.showsLevel = showsLevel, .isFromThisScene = false};
    if (snapshot.header.up == UpAxis::Y)
        traceTransform.axes = {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
    // A scale that nearly all matrices share converts the units of the engine's meshes, and would make ours tiny or
    // huge.
    constexpr float maxPlainScale = 4;
    if (typicalScale > maxPlainScale || typicalScale < 1 / maxPlainScale)
        traceTransform.meshScale = 1 / typicalScale;

    const std::vector<glm::vec3> positions = positionsIn(snapshot);
    Box3 instanceBounds;
    for (const glm::vec3 position : positions)
        instanceBounds.add(position);
    if (!showsLevel && !instanceBounds.empty()) {
        constexpr float targetSpacing = 112;
        const auto count = static_cast<float>(positions.size());
        const glm::vec3 size = transformBox(instanceBounds, traceTransform).size();
        const float spacing = std::max(std::sqrt(size.x * size.y / count), glm::length(size) / count);
        if (spacing > 1e-6F)
            traceTransform.scale = std::exp2(std::round(std::log2(targetSpacing / spacing)));
    }
    traceTransform.instanceBounds = transformBox(instanceBounds, traceTransform);
    traceTransform.bounds =
        snapshot.header.bounds.transform([&](const Box3& box) { return transformBox(box, traceTransform); });
    return traceTransform;
}

glm::mat4 TraceTransform::transformMatrix(const glm::mat4& matrix) const {
    glm::mat3 linear = axes * glm::mat3(matrix) * glm::transpose(axes) * meshScale;
    // Lighting and picking need an inverse, so a flat mesh gets a little thickness.
    for (int axis = 0; axis < 3 && glm::determinant(linear) == 0; ++axis) {
        const glm::vec3 normal = glm::cross(linear[(axis + 1) % 3], linear[(axis + 2) % 3]);
        if (normal != glm::vec3(0))
            linear[axis] += normal * (0.001F / std::sqrt(glm::length(normal)));
    }
    glm::mat4 result(linear);
    result[3] = {transformPoint(matrix[3]), 1};
    return std::isnormal(glm::determinant(linear)) && hasFiniteCoordinates(result[3]) ? result : glm::mat4(0);
}

} // namespace wadwright
