#pragma once

#include "core/mesh/model.h"

#include <span>

namespace wadwright {

/// Where the vertex shader puts a vertex. A static model's pose is empty.
[[nodiscard]] glm::vec3 posedPosition(const ModelVertex& vertex, std::span<const glm::mat4> pose);

/// The tight box around a model in one pose, after `transform`. Visits every vertex.
[[nodiscard]] Box3 posedBounds(const Model& model, std::span<const glm::mat4> pose, const glm::mat4& transform);

/// A box around a skinned model in any number of poses, after `transform`. A skinned vertex is a weighted mean of
/// where its joints put it, so it is enough to move one box for each joint; the result may be a little loose.
[[nodiscard]] Box3 sweptBounds(const Model& model, std::span<const glm::mat4> poses, const glm::mat4& transform);

} // namespace wadwright
