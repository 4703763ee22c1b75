#pragma once

#include "core/mesh/import/node_tree.h"

namespace wadwright {

/// Converts the scene's animations to clips. Those that move no node of `tree` are omitted.
[[nodiscard]] std::vector<Clip> importClips(const aiScene& scene, const NodeTree& tree,
                                            std::vector<std::string>& warnings);

} // namespace wadwright
