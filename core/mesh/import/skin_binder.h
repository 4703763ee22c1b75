#pragma once

#include "core/mesh/import/node_tree.h"
#include "core/mesh/model.h"

#include <assimp/mesh.h>

#include <span>

namespace wadwright {

/// Assigns joints and weights to vertices. It creates only the joints that at least one vertex uses.
class SkinBinder {
public:
    explicit SkinBinder(const NodeTree& tree) : m_tree(tree), m_jointsByNode(tree.nodes.size()) {}

    /// `vertices` belong to `mesh`, which is attached to `node`. Each vertex keeps its four largest weights. A vertex
    /// without weights is bound rigidly to `node`.
    Result<> bind(const aiMesh& mesh, std::uint32_t node, std::span<ModelVertex> vertices);

    /// Returns whether the vertex's most heavily weighted joint mirrors it (has a negative determinant) in the rest
    /// pose.
    [[nodiscard]] bool mirrors(const ModelVertex& vertex) const { return m_mirrors[vertex.joints[0]]; }
    [[nodiscard]] Skeleton skeleton() const { return {m_tree.nodes, m_joints}; }

private:
    std::uint32_t findOrAddJoint(std::uint32_t node, const glm::mat4& inverseBind);

    const NodeTree& m_tree;
    std::vector<Skeleton::Joint> m_joints;
    std::vector<bool> m_mirrors; ///< Whether each joint mirrors.
    std::vector<std::vector<std::uint32_t>> m_jointsByNode;
};

} // namespace wadwright
