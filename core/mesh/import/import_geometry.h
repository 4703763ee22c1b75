#pragma once

#include "core/mesh/import/materials.h"
#include "core/mesh/import/node_tree.h"
#include "core/mesh/model.h"

#include <span>

namespace wadwright {

/// Fills in a model's vertices, indices, parts and skeleton. Its clips must already be imported: a model with no clips
/// and no bones is static, and its node transforms are baked into the vertices. Meshes with the same texture and the
/// same two-sided flag share a part.
[[nodiscard]] Result<> importGeometry(const aiScene& scene, const NodeTree& tree,
                                      std::span<const ImportedMaterial> materials, Model& model);

} // namespace wadwright
