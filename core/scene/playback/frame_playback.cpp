#include "core/scene/playback/frame_playback.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace wadwright {
namespace {

bool isFinite(glm::vec3 point) {
    return std::isfinite(point.x + point.y + point.z);
}

/// Returns the entity positions that the game reported or, if it reported none, the positions in the matrix buffer.
std::vector<glm::vec3> positionsIn(const FrameSnapshot& snapshot, const std::optional<Box3>& bounds) {
    std::vector<glm::vec3> positions;
    positions.reserve(snapshot.entities.size());
    for (const LiveEntity& entity : snapshot.entities)
        positions.push_back(entity.at);
    for (std::uint32_t slot = 0; snapshot.entities.empty() && slot < snapshot.buffer.matrices.size(); ++slot)
        if (snapshot.buffer.isWritten(slot))
            positions.push_back(snapshot.buffer.translationAt(slot));
    constexpr float maxDistance = 1e12F;
    std::erase_if(positions, [&](glm::vec3 point) {
        return !isFinite(point) || glm::length(point) > maxDistance || (bounds && !bounds->contains(point));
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

glm::mat4 transformMatrix(const glm::mat4& matrix, const TraceTransform& traceTransform, bool keepsSize) {
    glm::mat3 linear = traceTransform.axes * glm::mat3(matrix) * glm::transpose(traceTransform.axes);
    // Remove another engine's scale. It suits that engine's meshes, and would make ours tiny or huge.
    for (int axis = 0; axis < 3 && !keepsSize; ++axis)
        linear[axis] = glm::normalize(linear[axis]);
    glm::mat4 result(linear);
    result[3] = {traceTransform.transformPoint(matrix[3]), 1};
    const float volume = glm::determinant(linear);
    return std::isfinite(volume) && volume != 0 && isFinite(result[3]) ? result : glm::mat4(0);
}

BakedModel makeBox() {
    const Box3 bounds{{-14, -14, 0}, {14, 14, 40}};
    Model model{.name = "box"};
    for (int face = 0; face < 6; ++face) {
        glm::vec3 normal{};
        glm::vec3 across{};
        normal[face / 2] = face % 2 == 0 ? 1 : -1;
        across[(face / 2 + 1) % 3] = 1;
        const glm::vec3 up = glm::cross(normal, across);
        const auto first = static_cast<std::uint32_t>(model.vertices.size());
        for (const glm::vec3 corner : {-across - up, across - up, across + up, up - across})
            model.vertices.push_back({bounds.centre() + (normal + corner) * bounds.size() / 2.0F, normal});
        for (const std::uint32_t index : {0U, 1U, 2U, 0U, 2U, 3U})
            model.indices.push_back(first + index);
    }
    model.parts.push_back({.indices = {0, static_cast<std::uint32_t>(model.indices.size())}, .twoSided = true});
    return {.name = model.name, .model = std::make_shared<const Model>(model), .bounds = bounds, .idleBounds = bounds};
}

} // namespace

TraceTransform TraceTransform::of(const TraceHeader& header, const FrameSnapshot& snapshot, bool showsLevel) {
    TraceTransform traceTransform{.showsLevel = showsLevel, .isFromThisScene = false};
    if (header.up == UpAxis::Y)
        traceTransform.axes = {{1, 0, 0}, {0, 0, 1}, {0, -1, 0}};
    const std::vector<glm::vec3> positions = positionsIn(snapshot, header.bounds);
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
        header.bounds.transform([&](const Box3& bounds) { return transformBox(bounds, traceTransform); });
    return traceTransform;
}

const BakedModel& placeholderBox() {
    static const BakedModel box = makeBox();
    return box;
}

FramePlayback::FramePlayback(const FrameSnapshot& snapshot, const TraceTransform& transform,
                             const ModelCatalog& catalog)
    : traceTransform(transform), ranges(snapshot.buffer.ranges) {
    for (const std::string& name : snapshot.modelNames) {
        const auto recordedId = static_cast<ModelId>(catalogIdOf.size());
        ModelId found = traceTransform.isFromThisScene && recordedId < catalog.size() ? recordedId : placeholderBoxId;
        for (ModelId id = catalog.size(); found == placeholderBoxId && id-- > 0;)
            if (lowerCased(catalog[id].name) == lowerCased(name))
                found = id;
        catalogIdOf.push_back(found);
    }
    matrices.reset(static_cast<std::uint32_t>(snapshot.buffer.matrices.size()));
    const auto written = matrices.write({0, matrices.size()});
    for (std::uint32_t slot = 0; slot < written.size(); ++slot)
        written[slot] =
            snapshot.buffer.isWritten(slot)
                ? transformMatrix(snapshot.buffer.matrices[slot], traceTransform, traceTransform.isFromThisScene)
                : glm::mat4(0);
}

} // namespace wadwright
