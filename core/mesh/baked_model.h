#pragma once

#include "core/mesh/mesh_pack.h"

#include <glm/mat4x4.hpp>

namespace wadwright {

/// A pack's model made ready to draw. Its clips are sampled once a tic, so that any number of instances share
/// the poses and none is computed per frame.
struct BakedModel {
    std::string name;
    std::shared_ptr<const Model> model;
    /// From the model's space (after skinning) to a thing's: map units, X forward, Y left, Z up, feet at 0.
    glm::mat4 placement{1};
    /// Pose after pose, each of `model->skeleton.jointCount()` matrices. Empty for a static model.
    std::vector<glm::mat4> joints;
    /// Each role's poses, one a tic. For a skinned model none is empty: a role without a clip has idle's poses,
    /// or the rest pose, and a death without a clip is one pose long. A death's last pose is the clip's end.
    std::array<Range, clipRoleCount> poses;
    Box3 bounds;                    ///< In the thing's space, around every pose.
    Box3 restBounds;                ///< In the thing's space, around the first pose of idle.
    std::vector<std::string> notes; ///< Clips that were cut short, for the user.
};

/// `thingHeight` is the height in map units that a model without a scale is fitted to.
[[nodiscard]] BakedModel bake(const PackModel& entry, float thingHeight);

} // namespace wadwright
