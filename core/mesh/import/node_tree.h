#pragma once

#include "core/base/error.h"
#include "core/mesh/skeleton.h"

#include <assimp/scene.h>

#include <unordered_map>

namespace wadwright {

/// The scene nodes that affect meshes: those with a mesh or a bone, and their ancestors. Parents come before children.
struct NodeTree {
    std::vector<Skeleton::Node> nodes;
    std::vector<const aiNode*> sources;                    ///< The Assimp node for each node.
    std::vector<glm::mat4> toModel;                        ///< Each node's rest transform into model space.
    std::unordered_map<std::string, std::uint32_t> byName; ///< Bones and clips refer to nodes by name.
};

[[nodiscard]] Result<NodeTree> readNodeTree(const aiScene& scene, std::vector<std::string>& warnings);

} // namespace wadwright
