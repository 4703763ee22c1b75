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
    /// The range of poses for each ClipRole, one pose per tic. No range of a skinned model is empty: a role without a
    /// clip uses the idle poses (or the rest pose), and a death without a clip has a single pose. The last pose of a
    /// death is the end of its clip.
    std::array<Range, clipRoleCount> poses;
    Box3 bounds;                    ///< The bounding box of all poses, in thing space.
    Box3 restBounds;                ///< The bounding box of the first idle pose, in thing space.
    std::vector<std::string> notes; ///< Warnings about clips that were truncated.
};

/// Samples the model's clips and computes its placement. A model without a scale is scaled to `thingHeight` map units.
[[nodiscard]] BakedModel bake(const PackModel& entry, float thingHeight);

} // namespace wadwright
