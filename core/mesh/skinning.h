#pragma once

#include "core/mesh/model.h"

#include <span>

namespace wadwright {

/// Returns the skinned position of a vertex, as the vertex shader computes it. `pose` is empty for a static model.
[[nodiscard]] glm::vec3 posedPosition(const ModelVertex& vertex, std::span<const glm::mat4> pose);

/// Returns the exact bounding box of a model in one pose, after `transform`. It visits every vertex.
[[nodiscard]] Box3 posedBounds(const Model& model, std::span<const glm::mat4> pose, const glm::mat4& transform);

/// Returns a bounding box of a skinned model in all of `poses`, after `transform`. A skinned vertex is a weighted
/// average of its positions under each joint, so transforming one box per joint is enough. The result may be slightly
/// too large.
[[nodiscard]] Box3 animatedBounds(const Model& model, std::span<const glm::mat4> poses, const glm::mat4& transform);

} // namespace wadwright
