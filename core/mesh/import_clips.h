#pragma once

#include "core/mesh/node_tree.h"

namespace wadwright {

/// The scene's clips, less those that move no node of the tree.
[[nodiscard]] std::vector<Clip> importClips(const aiScene& scene, const NodeTree& tree,
                                            std::vector<std::string>& notes);

} // namespace wadwright
