#include "core/mesh/import/skin_binder.h"

#include "core/mesh/import/assimp_types.h"
#include "core/mesh/number_checks.h"

namespace wadwright {
namespace {

/// Inserts a weight, keeping the four weights sorted from largest to smallest. The smallest of the five is dropped.
void addWeight(ModelVertex& vertex, std::uint32_t joint, float weight) {
    for (int i = 0; i < 4; ++i) {
        if (weight > vertex.weights[i]) {
            std::swap(weight, vertex.weights[i]);
            std::swap(joint, vertex.joints[i]);
        }
    }
}

} // namespace

Result<> SkinBinder::bind(const aiMesh& mesh, std::uint32_t node, std::span<ModelVertex> vertices) {
    for (const aiBone* bone : items(mesh.mBones, mesh.mNumBones)) {
        const auto boneNode = m_tree.byName.find(bone->mName.C_Str());
        if (boneNode == m_tree.byName.end() || m_joints.size() > mesh_limits::joints)
            continue;
        std::optional<std::uint32_t> index;
        for (const aiVertexWeight& weight : items(bone->mWeights, bone->mNumWeights)) {
            const bool isValidWeight = weight.mWeight > 0 && weight.mWeight <= mesh_limits::magnitude;
            if (!isValidWeight || weight.mVertexId >= vertices.size())
                continue;
            if (!index)
                index = findOrAddJoint(boneNode->second, toGlm(bone->mOffsetMatrix));
            addWeight(vertices[weight.mVertexId], *index, weight.mWeight);
        }
    }
    for (ModelVertex& vertex : vertices) {
        if (vertex.weights[0] == 0)
            addWeight(vertex, findOrAddJoint(node, glm::mat4(1)), 1);
        vertex.weights /= vertex.weights[0] + vertex.weights[1] + vertex.weights[2] + vertex.weights[3];
    }
    if (m_joints.size() > mesh_limits::joints)
        return fail("it has more than {} joints and moving parts", mesh_limits::joints);
    return {};
}

std::uint32_t SkinBinder::findOrAddJoint(std::uint32_t node, const glm::mat4& inverseBind) {
    for (const std::uint32_t index : m_jointsByNode[node])
        if (m_joints[index].inverseBind == inverseBind)
            return index;
    m_jointsByNode[node].push_back(static_cast<std::uint32_t>(m_joints.size()));
    m_joints.push_back({node, inverseBind});
    m_mirrors.push_back(glm::determinant(glm::dmat3(m_tree.toModel[node] * inverseBind)) < 0);
    return m_jointsByNode[node].back();
}

} // namespace wadwright
