#pragma once

#include "core/mesh/pack/mesh_pack.h"

#include <glm/mat4x4.hpp>

namespace wadwright {

/// A pack's model, prepared for drawing. Its clips are sampled in advance at one pose per tic, so all instances share
/// the poses and no pose is computed per frame.
struct BakedModel {
    std::string name;
    std::shared_ptr<const Model> model;
    /// Transforms from model space (after skinning) to thing space: map units, X forward, Y left, Z up, feet at Z = 0.
    glm::mat4 placement{1};
    /// The joint matrices of all poses, `model->skeleton.jointCount()` per pose. It is empty for a static model.
    std::vector<glm::mat4> joints;
    /// The range of poses for each ClipRole, one pose per tic. No range of a skinned model is empty. A missing idle
    /// animation is replaced by the rest pose, a missing death animation by the first idle pose, and any other by the
    /// idle animation. The death animation does not loop, so it ends on its clip's last frame.
    std::array<Range, clipRoleCount> poses;
    Box3 bounds;                       ///< The bounding box of all poses, in thing space.
    Box3 idleBounds;                   ///< The bounding box of the first idle pose, in thing space.
    std::vector<std::string> warnings; ///< Warnings about clips that were truncated.
    std::string file;                  ///< The model's file, relative to its pack, archive or project folder.
};

/// Samples the model's clips and computes its placement. A model without a scale is scaled to `thingHeight` map units.
[[nodiscard]] BakedModel bake(const PackModel& entry, float thingHeight);

} // namespace wadwright
