#include "core/mesh/import/node_tree.h"

#include "core/mesh/import/assimp_types.h"
#include "core/mesh/number_checks.h"

#include <unordered_set>

namespace wadwright {
namespace {

struct Visit {
    const aiNode* node = nullptr;
    std::size_t parent = 0; ///< The root is its own parent.
    std::size_t depth = 0;
    bool needed = false;
    std::uint32_t index = 0; ///< The node's index among the needed nodes.
};

Result<std::vector<Visit>> breadthFirst(const aiNode& root) {
    std::vector<Visit> visits{{.node = &root}};
    for (std::size_t i = 0; i < visits.size(); ++i) {
        const Visit visit = visits[i];
        if (visit.depth > mesh_limits::nodeDepth)
            return fail("its nodes are nested more than {} deep", mesh_limits::nodeDepth);
        if (visits.size() > mesh_limits::nodes)
            return fail("it has more than {} nodes", mesh_limits::nodes);
        for (const aiNode* child : items(visit.node->mChildren, visit.node->mNumChildren))
            visits.push_back({.node = child, .parent = i, .depth = visit.depth + 1});
    }
    return visits;
}

std::unordered_set<std::string> boneNames(const aiScene& scene) {
    std::unordered_set<std::string> names;
    for (const aiMesh* mesh : items(scene.mMeshes, scene.mNumMeshes))
        for (const aiBone* bone : items(mesh->mBones, mesh->mNumBones))
            names.insert(bone->mName.C_Str());
    return names;
}

void markNeeded(std::vector<Visit>& visits, const std::unordered_set<std::string>& bones) {
    for (auto visit = visits.rbegin(); visit != visits.rend(); ++visit)
        if (visit->needed || visit->node->mNumMeshes > 0 || bones.contains(visit->node->mName.C_Str()))
            visit->needed = visits[visit->parent].needed = true;
}

} // namespace

Result<NodeTree> readNodeTree(const aiScene& scene, std::vector<std::string>& warnings) {
    auto visits = breadthFirst(*scene.mRootNode);
    if (!visits)
        return std::unexpected(visits.error());
    markNeeded(*visits, boneNames(scene));

    NodeTree tree;
    for (Visit& visit : *visits) {
        if (!visit.needed)
            continue;
        const std::string name = visit.node->mName.C_Str();
        Skeleton::Node node{.rest = toGlm(visit.node->mTransformation)};
        if (!isFiniteAndBounded(node.rest)) {
            warnings.push_back(formatted("the transform of node \"{}\" has infinite, NaN or huge values", name));
            node.rest = glm::mat4(1);
        }
        if (visit.depth > 0)
            node.parent = (*visits)[visit.parent].index;
        visit.index = static_cast<std::uint32_t>(tree.nodes.size());
        tree.toModel.push_back(node.parent ? tree.toModel[*node.parent] * node.rest : node.rest);
        tree.nodes.push_back(node);
        tree.sources.push_back(visit.node);

        // Artists often give a mesh and its bone the same name. The name then refers to the bone.
        std::uint32_t& indexForName = tree.byName.try_emplace(name, visit.index).first->second;
        if (tree.sources[indexForName]->mNumMeshes > 0 && visit.node->mNumMeshes == 0)
            indexForName = visit.index;
    }
    return tree;
}

} // namespace wadwright
