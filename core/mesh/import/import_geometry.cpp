#include "core/mesh/import/import_geometry.h"

#include "core/mesh/import/assimp_types.h"
#include "core/mesh/import/skin_binder.h"
#include "core/mesh/number_checks.h"

#include <assimp/scene.h>

#include <algorithm>
#include <bit>
#include <map>

namespace wadwright {
namespace {

using Triangle = std::array<ModelVertex, 3>;
using VertexBits = std::array<std::uint32_t, sizeof(ModelVertex) / sizeof(std::uint32_t)>;

struct VertexHash {
    std::size_t operator()(const VertexBits& bits) const { return qHashBits(bits.data(), sizeof bits); }
};

/// Returns the normalised vector, or zero if its length is zero or not finite.
glm::vec3 normalisedOrZero(glm::dvec3 vector) {
    const double length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? glm::vec3(vector / length) : glm::vec3(0);
}

std::vector<ModelVertex> readVertices(const aiMesh& mesh, const ImportedMaterial& material,
                                      const glm::mat4& transform) {
    const glm::dmat3 normalTransform = glm::transpose(glm::inverse(glm::dmat3(transform)));
    const aiVector3D* uvs = mesh.mTextureCoords[mesh.HasTextureCoords(material.uvSet) ? material.uvSet : 0];
    const glm::vec4 plainColour = material.vertexColour(glm::vec4(1));
    std::vector<ModelVertex> vertices(mesh.mNumVertices);
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        ModelVertex& vertex = vertices[i];
        vertex.position = transform * glm::vec4(toGlm(mesh.mVertices[i]), 1);
        if (mesh.mNormals)
            vertex.normal = normalisedOrZero(normalTransform * glm::dvec3(toGlm(mesh.mNormals[i])));
        if (uvs)
            vertex.uv = material.vertexUv(toGlm(uvs[i]));
        vertex.colour = mesh.mColors[0] ? material.vertexColour(toGlm(mesh.mColors[0][i])) : plainColour;
    }
    return vertices;
}

/// Gives vertices without a normal the face normal (flat shading), as glTF prescribes.
void fillMissingNormals(Triangle& corners) {
    const glm::dvec3 edge1 = corners[1].position - corners[0].position;
    const glm::dvec3 edge2 = corners[2].position - corners[0].position;
    for (ModelVertex& corner : corners) {
        if (corner.normal == glm::vec3(0))
            corner.normal = normalisedOrZero(glm::cross(edge1, edge2));
        if (corner.normal == glm::vec3(0))
            corner.normal = {0, 1, 0};
    }
}

/// Builds the vertex and index arrays. It merges identical vertices itself, because Assimp's merging would not compare
/// their weights.
class GeometryBuilder {
public:
    GeometryBuilder(const NodeTree& tree, bool skinned, Model& model) : m_tree(tree), m_model(model) {
        if (skinned)
            m_skinBinder.emplace(tree);
    }

    Result<> add(const aiMesh& mesh, std::uint32_t node, const ImportedMaterial& material) {
        const glm::mat4 transform = m_skinBinder ? glm::mat4(1) : m_tree.toModel[node];
        const bool mirrored = glm::determinant(glm::dmat3(transform)) < 0;
        std::vector<ModelVertex> vertices = readVertices(mesh, material, transform);
        if (m_skinBinder)
            if (auto bound = m_skinBinder->bind(mesh, node, vertices); !bound)
                return bound;

        std::vector<std::uint32_t>& indices = indicesFor(material);
        for (const aiFace& face : items(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices != 3)
                continue;
            Triangle corners{vertices.at(face.mIndices[0]), vertices.at(face.mIndices[1]),
                             vertices.at(face.mIndices[2])};
            if (!std::ranges::all_of(corners,
                                     [](const ModelVertex& corner) { return isFiniteAndBounded(corner.position); })) {
                ++m_droppedTriangles;
                continue;
            }
            if (mirrored)
                std::swap(corners[1], corners[2]);
            fillMissingNormals(corners);
            // The joint mirrors the normals along with the positions, so the normals are computed before the winding is
            // flipped.
            if (m_skinBinder && m_skinBinder->mirrors(corners[0]))
                std::swap(corners[1], corners[2]);
            for (const ModelVertex& corner : corners)
                indices.push_back(indexOf(corner));
        }
        return {};
    }

    void finish() {
        for (auto& [part, indices] : m_parts) {
            if (indices.empty())
                continue;
            part.indices = {static_cast<std::uint32_t>(m_model.indices.size()),
                            static_cast<std::uint32_t>(indices.size())};
            m_model.indices.insert(m_model.indices.end(), indices.begin(), indices.end());
            m_model.parts.push_back(part);
        }
        if (m_skinBinder)
            m_model.skeleton = m_skinBinder->skeleton();
        if (m_droppedTriangles > 0)
            m_model.warnings.push_back(
                formatted("triangles left out for having infinite, NaN or huge coordinates: {}", m_droppedTriangles));
    }

private:
    struct Part {
        ModelPart part;
        std::vector<std::uint32_t> indices;
    };

    std::vector<std::uint32_t>& indicesFor(const ImportedMaterial& material) {
        const auto [entry, isNew] =
            m_partByMaterial.try_emplace({material.texture.cacheKey(), material.twoSided}, m_parts.size());
        if (isNew)
            m_parts.push_back({.part = {.texture = material.texture, .twoSided = material.twoSided}});
        return m_parts[entry->second].indices;
    }

    std::uint32_t indexOf(const ModelVertex& vertex) {
        const auto [entry, isNew] = m_indexByVertex.try_emplace(std::bit_cast<VertexBits>(vertex),
                                                                static_cast<std::uint32_t>(m_model.vertices.size()));
        if (isNew)
            m_model.vertices.push_back(vertex);
        return entry->second;
    }

    const NodeTree& m_tree;
    Model& m_model;
    std::optional<SkinBinder> m_skinBinder;
    std::vector<Part> m_parts;
    std::map<std::pair<qint64, bool>, std::size_t> m_partByMaterial;
    std::unordered_map<VertexBits, std::uint32_t, VertexHash> m_indexByVertex;
    std::size_t m_droppedTriangles = 0;
};

struct PlacedMesh {
    const aiMesh* mesh;
    std::uint32_t node;
};

/// Lists each mesh once for every node that uses it. A small file can therefore exceed the triangle limit.
Result<std::vector<PlacedMesh>> placedMeshes(const aiScene& scene, const NodeTree& tree) {
    std::vector<PlacedMesh> placed;
    std::size_t faces = 0;
    std::size_t vertices = 0;
    for (std::uint32_t node = 0; node < tree.sources.size(); ++node) {
        for (const unsigned index : items(tree.sources[node]->mMeshes, tree.sources[node]->mNumMeshes)) {
            const aiMesh* mesh = scene.mMeshes[index];
            if ((mesh->mPrimitiveTypes & aiPrimitiveType_TRIANGLE) == 0)
                continue;
            faces += mesh->mNumFaces;
            vertices += mesh->mNumVertices;
            if (faces > mesh_limits::triangles || vertices > 3 * mesh_limits::triangles)
                return fail("it has more than {} triangles, or three times as many vertices", mesh_limits::triangles);
            placed.push_back({mesh, node});
        }
    }
    return placed;
}

} // namespace

Result<> importGeometry(const aiScene& scene, const NodeTree& tree, std::span<const ImportedMaterial> materials,
                        Model& model) {
    const auto meshes = placedMeshes(scene, tree);
    if (!meshes)
        return std::unexpected(meshes.error());
    const bool hasBones = std::ranges::any_of(*meshes, &aiMesh::HasBones, &PlacedMesh::mesh);
    GeometryBuilder builder(tree, hasBones || !model.clips.empty(), model);
    const ImportedMaterial defaultMaterial;
    for (const auto& [mesh, node] : *meshes) {
        const ImportedMaterial& material =
            mesh->mMaterialIndex < materials.size() ? materials[mesh->mMaterialIndex] : defaultMaterial;
        if (auto added = builder.add(*mesh, node, material); !added)
            return added;
    }
    builder.finish();
    if (model.indices.empty())
        return fail("it has no triangles");
    return {};
}

} // namespace wadwright
