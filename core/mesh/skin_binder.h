#pragma once

#include "core/mesh/model.h"
#include "core/mesh/node_tree.h"

#include <assimp/mesh.h>

#include <span>

namespace wadwright {

/// Gives vertices their joints and weights, and makes only the joints that some vertex follows.
class SkinBinder {
public:
    explicit SkinBinder(const NodeTree& tree) : m_tree(tree), m_jointsByNode(tree.nodes.size()) {}

    /// `vertices` are those of `mesh`, which hangs on `node`. Each keeps its four largest weights; one without any
    /// follows `node` rigidly.
    Result<> bind(const aiMesh& mesh, std::uint32_t node, std::span<ModelVertex> vertices);

    /// Whether the vertex's main joint turns space inside out at rest.
    [[nodiscard]] bool mirrors(const ModelVertex& vertex) const { return m_mirrors[vertex.joints[0]]; }
    [[nodiscard]] Skeleton skeleton() const { return {m_tree.nodes, m_joints}; }

private:
    std::uint32_t joint(std::uint32_t node, const glm::mat4& inverseBind);

    const NodeTree& m_tree;
    std::vector<Skeleton::Joint> m_joints;
    std::vector<bool> m_mirrors; ///< By joint.
    std::vector<std::vector<std::uint32_t>> m_jointsByNode;
};

} // namespace wadwright
