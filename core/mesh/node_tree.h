#pragma once

#include "core/base/error.h"
#include "core/mesh/skeleton.h"

#include <assimp/scene.h>

#include <unordered_map>

namespace wadwright {

/// The nodes of a scene that bear on its meshes: those with a mesh or a bone, and their ancestors. Parents come first.
struct NodeTree {
    std::vector<Skeleton::Node> nodes;
    std::vector<const aiNode*> sources;                    ///< By node.
    std::vector<glm::mat4> toModel;                        ///< By node, at rest.
    std::unordered_map<std::string, std::uint32_t> byName; ///< Bones and clips refer to nodes by name.
};

[[nodiscard]] Result<NodeTree> readNodeTree(const aiScene& scene, std::vector<std::string>& notes);

} // namespace wadwright
