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

/// A fitted model is at most this many times as wide as its thing is high, or a rug would cover the map.
constexpr float widestFit = 8;

/// The clip is stretched to a whole number of tics. A loop leaves out its end, which is its start again.
Range appendClip(BakedModel& baked, const Clip& clip, bool loops) {
    const Skeleton& skeleton = baked.model->skeleton;
    const std::size_t poseCost = std::max(skeleton.joints.size(), skeleton.nodes.size());
    const auto mostTics = static_cast<float>(
        std::clamp<std::size_t>(mesh_limits::clipMatrices / poseCost, 1, mesh_limits::clipSeconds * ticsPerSecond));
    const float tics = std::max(std::round(clip.duration * ticsPerSecond), 1.0F);
    if (tics > mostTics)
        baked.notes.push_back(
            formatted("clip \"{}\" is cut to its first {:.1f} seconds", clip.name, mostTics / ticsPerSecond));

    const auto steps = static_cast<std::uint32_t>(std::min(tics, mostTics));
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
        const auto firstUser = static_cast<std::size_t>(std::ranges::find(entry.clips, clip) - entry.clips.begin());
        if (!clip && role == idle)
            baked.poses[role] = appendClip(baked, rest, true);
        else if (!clip)
            baked.poses[role] = role == death ? Range{baked.poses[idle].first, 1} : baked.poses[idle];
        else if (firstUser < role && role != death)
            baked.poses[role] = baked.poses[firstUser];
        else
            baked.poses[role] = appendClip(baked, entry.model->clips[*clip], role != death);
    }
}

/// The pack's rotation, then from Y up and facing +Z to Z up and facing +X.
glm::mat4 orientation(glm::vec3 degrees) {
    glm::mat4 matrix(glm::mat3({0, 1, 0}, {0, 0, 1}, {1, 0, 0}));
    for (int axis = 2; axis >= 0; --axis)
        matrix = glm::rotate(matrix, glm::radians(degrees[axis]), glm::mat3(1)[axis]);
    return matrix;
}

float fittedScale(glm::vec3 size, float thingHeight) {
    const float scale = thingHeight / std::max({size.z, size.x / widestFit, size.y / widestFit});
    return scale > 0 && scale <= mesh_limits::magnitude ? scale : 1;
}

/// The point of an upright model that goes on its thing's position.
glm::vec3 foot(const Box3& upright, bool fitted) {
    const glm::vec3 belowOrigin(0, 0, upright.low.z);
    // A model cut out of a larger scene lies far from its origin, and nobody has yet given it an offset.
    if (fitted && !upright.contains(belowOrigin))
        return {glm::vec2(upright.centre()), upright.low.z};
    return belowOrigin;
}

} // namespace

BakedModel bake(const PackModel& entry, float thingHeight) {
    const Model& model = *entry.model;
    BakedModel baked{.name = entry.name, .model = entry.model};
    if (model.skinned())
        bakePoses(baked, entry);

    const glm::mat4 turn = orientation(entry.rotation);
    const Box3 upright = posedBounds(model, std::span(baked.joints).first(model.skeleton.jointCount()), turn);
    const float scale = entry.scale.value_or(fittedScale(upright.size(), thingHeight));
    const glm::vec3 shift = entry.offset - foot(upright, !entry.scale) * scale;
    baked.placement = glm::scale(glm::translate(glm::mat4(1), shift), glm::vec3(scale)) * turn;

    baked.restBounds = {upright.low * scale + shift, upright.high * scale + shift};
    baked.bounds = model.skinned() ? sweptBounds(model, baked.joints, baked.placement) : Box3{};
    baked.bounds.add(baked.restBounds.low);
    baked.bounds.add(baked.restBounds.high);
    return baked;
}

} // namespace wadwright
