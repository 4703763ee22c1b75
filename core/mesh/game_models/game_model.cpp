#include "core/mesh/game_models/game_model.h"

#include "core/mesh/import/assimp_types.h"

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

namespace wadwright {
namespace {

/// GZDoom reads no material library, so a model may not open any other file.
class NoOtherFiles final : public Assimp::IOSystem {
public:
    bool Exists(const char* /*path*/) const override { return false; }
    [[nodiscard]] char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* /*path*/, const char* /*mode*/) override { return nullptr; }
    void Close(Assimp::IOStream* /*stream*/) override {}
};

Result<GameModel> readObj(const QByteArray& contents) {
    Assimp::Importer importer;
    importer.SetIOHandler(std::make_unique<NoOtherFiles>().release()); // The importer takes ownership.
    const aiScene* scene = importer.ReadFileFromMemory(
        contents.constData(), static_cast<std::size_t>(contents.size()),
        aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_JoinIdenticalVertices, "obj");
    if (!scene)
        return fail("it cannot be read as a model ({})", importer.GetErrorString());
    // OBJ has Y up.
    const auto upright = [](const aiVector3D& vector) { return glm::vec3(vector.x, -vector.z, vector.y); };
    GameModel model;
    int number = -1;
    std::optional<unsigned> material;
    for (const aiMesh* mesh : items(scene->mMeshes, scene->mNumMeshes)) {
        // Assimp splits OBJ at each object too, but GZDoom starts a surface only at a new material.
        if (std::exchange(material, mesh->mMaterialIndex) != mesh->mMaterialIndex)
            ++number;
        std::vector<ModelVertex> vertices(mesh->mNumVertices);
        for (std::size_t index = 0; index < vertices.size(); ++index) {
            vertices[index].position = upright(mesh->mVertices[index]);
            if (mesh->mNormals)
                vertices[index].normal = upright(mesh->mNormals[index]);
            if (const aiVector3D* uvs = mesh->mTextureCoords[0])
                vertices[index].uv = {uvs[index].x, 1 - uvs[index].y};
        }
        std::vector<std::uint32_t> indices;
        for (const aiFace& face : items(mesh->mFaces, mesh->mNumFaces))
            if (face.mNumIndices == 3)
                indices.append_range(items(face.mIndices, face.mNumIndices));
        const std::string name = scene->mMaterials[mesh->mMaterialIndex]->GetName().C_Str();
        if (const auto added = model.add({number, name}, std::move(vertices), indices); !added)
            return std::unexpected(added.error());
    }
    return model;
}

} // namespace

Result<GameModel> readGameModel(const GameModelRequest& request) {
    auto model = request.name.ends_with(".obj") ? readObj(request.contents) : readKeyframeModel(request);
    if (!model)
        return fail("it is not an MD2, MD3, IQM, OBJ or Unreal model");
    if (*model && (*model)->model.indices.empty())
        return fail("it has no triangles");
    return *std::move(model);
}

} // namespace wadwright
