#include "core/mesh/baked_model.h"

#include "core/base/tics.h"
#include "core/mesh/limits.h"
#include "core/mesh/skinning.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace wadwright {
namespace {

constexpr auto idle = static_cast<std::size_t>(ClipRole::Idle);
constexpr auto death = static_cast<std::size_t>(ClipRole::Death);

/// A fitted model is at most this many times as wide as its thing is high. Without the limit, a flat model such as a
/// rug would be scaled up until it covered the map.
constexpr float maxFitAspect = 8;

/// Appends the poses of a clip, stretched to a whole number of tics. A looping clip omits its last pose, which equals
/// its first.
Range appendClip(BakedModel& baked, const Clip& clip, bool loops) {
    const Skeleton& skeleton = baked.model->skeleton;
    const std::size_t poseCost = std::max(skeleton.joints.size(), skeleton.nodes.size());
    const auto maxTics = static_cast<float>(
        std::clamp<std::size_t>(mesh_limits::clipMatrices / poseCost, 1, mesh_limits::clipSeconds * ticsPerSecond));
    const float tics = std::max(std::round(clip.duration * ticsPerSecond), 1.0F);
    if (tics > maxTics)
        baked.warnings.push_back(
            formatted("clip \"{}\" is cut to its first {:.1f} seconds", clip.name, maxTics / ticsPerSecond));

    const auto steps = static_cast<std::uint32_t>(std::min(tics, maxTics));
    const Range poses{static_cast<std::uint32_t>(baked.joints.size() / skeleton.jointCount()), steps + (loops ? 0 : 1)};
    for (std::uint32_t i = 0; i < poses.count; ++i) {
        const auto pose = skeleton.pose(clip, clip.duration * (i == steps ? 1 : static_cast<float>(i) / tics));
        baked.joints.insert(baked.joints.end(), pose.begin(), pose.end());
    }
    return poses;
}

void bakePoses(BakedModel& baked, const PackModel& entry) {
    const Clip rest;
    for (std::size_t role = 0; role < clipRoleCount; ++role) {
        const std::optional<std::size_t> clip = entry.clips[role];
        const auto firstRoleWithClip =
            static_cast<std::size_t>(std::ranges::find(entry.clips, clip) - entry.clips.begin());
        if (!clip && role == idle)
            baked.poses[role] = appendClip(baked, rest, true);
        else if (!clip)
            baked.poses[role] = role == death ? Range{baked.poses[idle].first, 1} : baked.poses[idle];
        else if (firstRoleWithClip < role && role != death)
            baked.poses[role] = baked.poses[firstRoleWithClip];
        else
            baked.poses[role] = appendClip(baked, entry.model->clips[*clip], role != death);
    }
}

/// Returns the rotation from pack.json, followed by the conversion from Y up, facing +Z, to Z up, facing +X.
glm::mat4 orientation(glm::vec3 degrees) {
    glm::mat4 matrix(glm::mat3({0, 1, 0}, {0, 0, 1}, {1, 0, 0}));
    for (int axis = 2; axis >= 0; --axis)
        matrix = glm::rotate(matrix, glm::radians(degrees[axis]), glm::mat3(1)[axis]);
    return matrix;
}

float fittedScale(glm::vec3 size, float thingHeight) {
    const float scale = thingHeight / std::max({size.z, size.x / maxFitAspect, size.y / maxFitAspect});
    return scale > 0 && scale <= mesh_limits::magnitude ? scale : 1;
}

/// Returns the point of an upright model that is placed at the thing's position.
glm::vec3 anchorPoint(const Box3& upright, bool fitted) {
    const glm::vec3 belowOrigin(0, 0, upright.low.z);
    // A model exported from a larger scene can be far from its origin. It is centred as long as it has no scale of its
    // own, since the user has then not positioned it yet.
    if (fitted && !upright.contains(belowOrigin))
        return {glm::vec2(upright.centre()), upright.low.z};
    return belowOrigin;
}

} // namespace

BakedModel bake(const PackModel& entry, float thingHeight) {
    const Model& model = *entry.model;
    BakedModel baked{.name = entry.name, .model = entry.model, .file = entry.entry.file.toStdString()};
    if (model.skinned())
        bakePoses(baked, entry);

    const glm::mat4 rotation = orientation(entry.rotation);
    const Box3 upright = posedBounds(model, std::span(baked.joints).first(model.skeleton.jointCount()), rotation);
    const float scale = entry.scale.value_or(fittedScale(upright.size(), thingHeight));
    const glm::vec3 translation = entry.offset - anchorPoint(upright, !entry.scale) * scale;
    baked.placement = glm::scale(glm::translate(glm::mat4(1), translation), glm::vec3(scale)) * rotation;

    baked.idleBounds = {upright.low * scale + translation, upright.high * scale + translation};
    baked.bounds = model.skinned() ? animatedBounds(model, baked.joints, baked.placement) : Box3{};
    baked.bounds.add(baked.idleBounds.low);
    baked.bounds.add(baked.idleBounds.high);
    return baked;
}

} // namespace wadwright
