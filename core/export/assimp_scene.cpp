#include "core/export/assimp_scene.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QSet>
#include <assimp/GltfMaterial.h>

namespace wadwright {
namespace {

/// These are OpenGL's filter constants, which glTF uses too.
constexpr int nearestFilter = 9728;
constexpr int nearestMipmapLinear = 9986;

struct Mesh {
    std::vector<aiVector3D> positions;
    std::vector<aiVector3D> normals;
    std::vector<aiVector3D> uvs;
    std::vector<unsigned> indices;
};

aiVector3D yUp(glm::vec3 point) {
    return {point.x, point.z, 0 - point.y};
}

void append(Mesh& mesh, const Surface& surface, glm::vec2 textureSize) {
    const auto first = static_cast<unsigned>(mesh.positions.size());
    glm::dvec3 normal{};
    for (std::size_t i = 0; i < surface.indices.size(); i += 3) {
        const auto corner = [&](std::size_t n) {
            return glm::dvec3(surface.vertices[surface.indices[i + n]].position);
        };
        const glm::dvec3 area = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        normal += area;
        if (area != glm::dvec3(0))
            for (std::size_t n = 0; n < 3; ++n)
                mesh.indices.push_back(first + surface.indices[i + n]);
    }
    if (normal == glm::dvec3(0))
        return;
    for (const LevelVertex& vertex : surface.vertices) {
        mesh.positions.push_back(yUp(vertex.position));
        mesh.normals.push_back(yUp(glm::normalize(normal)));
        // In Assimp, V starts at the bottom of the texture.
        mesh.uvs.emplace_back(vertex.uv.x / textureSize.x, 1 - vertex.uv.y / textureSize.y, 0.0F);
    }
}

/// Returns a copy allocated with new[], because Assimp's structures own raw arrays.
template <class T>
T* arrayOf(std::span<const T> elements) {
    T* array = new T[elements.size()];
    std::ranges::copy(elements, array);
    return array;
}

aiMesh* assimpMesh(const Mesh& mesh, unsigned material, const aiString& name) {
    auto* result = new aiMesh;
    result->mName = name;
    result->mMaterialIndex = material;
    result->mPrimitiveTypes = aiPrimitiveType_TRIANGLE;
    result->mNumVertices = static_cast<unsigned>(mesh.positions.size());
    result->mVertices = arrayOf<aiVector3D>(mesh.positions);
    result->mNormals = arrayOf<aiVector3D>(mesh.normals);
    result->mTextureCoords[0] = arrayOf<aiVector3D>(mesh.uvs);
    result->mNumUVComponents[0] = 2;
    result->mNumFaces = static_cast<unsigned>(mesh.indices.size() / 3);
    result->mFaces = new aiFace[result->mNumFaces];
    for (std::size_t face = 0; face < result->mNumFaces; ++face) {
        result->mFaces[face].mNumIndices = 3;
        result->mFaces[face].mIndices = arrayOf(std::span(mesh.indices).subspan(3 * face, 3));
    }
    return result;
}

aiMaterial* assimpMaterial(const aiString& name, const QString& picture, Blend blend, float alpha) {
    auto* material = new aiMaterial;
    const aiString path(picture.toStdString());
    const aiString alphaMode(std::string(blend == Blend::Translucent ? "BLEND"
                                         : blend == Blend::Masked    ? "MASK"
                                                                     : "OPAQUE"));
    const aiColor4D white(1, 1, 1, alpha);
    const float metallic = 0;
    material->AddProperty(&name, AI_MATKEY_NAME);
    material->AddProperty(&path, AI_MATKEY_TEXTURE_DIFFUSE(0));
    material->AddProperty(&white, 1, AI_MATKEY_COLOR_DIFFUSE);
    material->AddProperty(&alpha, 1, AI_MATKEY_OPACITY);
    material->AddProperty(&metallic, 1, AI_MATKEY_METALLIC_FACTOR);
    material->AddProperty(&alphaMode, AI_MATKEY_GLTF_ALPHAMODE);
    material->AddProperty(&nearestFilter, 1, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(aiTextureType_DIFFUSE, 0));
    material->AddProperty(&nearestMipmapLinear, 1, AI_MATKEY_GLTF_MAPPINGFILTER_MIN(aiTextureType_DIFFUSE, 0));
    return material;
}

aiTexture* assimpTexture(const EncodedPicture& picture) {
    auto* texture = new aiTexture;
    // With a height of 0, the width is the size of the image file in bytes.
    texture->mWidth = static_cast<unsigned>(picture.png.size());
    texture->pcData = new aiTexel[texture->mWidth / sizeof(aiTexel) + 1];
    std::ranges::copy(picture.png, reinterpret_cast<char*>(texture->pcData));
    std::ranges::copy(std::string_view("png"), texture->achFormatHint);
    return texture;
}

EncodedPicture encode(const MaterialLibrary& library, const MaterialInfo& info, QSet<QString>& usedNames) {
    static const QRegularExpression unsafeCharacters("[^A-Za-z0-9_-]");
    QString name = QString::fromStdString(info.name).left(100).replace(unsafeCharacters, "_");
    while (usedNames.contains(name.toLower()))
        name += '_';
    usedNames << name.toLower();
    const QImage& image = library.firstPicture(info.material.id).image;
    QBuffer png;
    (info.material.blend != Blend::Opaque ? image : image.convertToFormat(QImage::Format_RGB888)).save(&png, "png");
    return {name, png.data()};
}

} // namespace

AssimpScene toAssimpScene(const Level& level, const std::optional<QString>& pictureFolder) {
    // The key is the vertices' material word, which has the material id in its low bits and the transparency above
    // that.
    std::map<std::uint32_t, Mesh> meshes;
    for (const Surface& surface : level.batcher().surfaces())
        if (surface.material->blend != Blend::Sky)
            append(meshes[surface.vertices.front().material], surface, level.materials()[surface.material->id].size);
    std::erase_if(meshes, [](const auto& entry) { return entry.second.indices.empty(); });

    AssimpScene result{std::make_unique<aiScene>()};
    aiScene& scene = *result.scene;
    scene.mFlags = AI_SCENE_FLAGS_NON_VERBOSE_FORMAT;
    scene.mRootNode = new aiNode("level");
    scene.mRootNode->mMeshes = new unsigned[meshes.size()];
    scene.mMeshes = new aiMesh*[meshes.size()];
    scene.mMaterials = new aiMaterial*[meshes.size()];
    scene.mTextures = pictureFolder ? nullptr : new aiTexture*[meshes.size()];
    QSet<QString> usedNames;
    for (const auto& [materialWord, mesh] : meshes) {
        const MaterialInfo& info = level.materials()[materialWord % (1U << rowBits)];
        const float alpha = 1 - static_cast<float>(materialWord >> rowBits & 255) / 255;
        const EncodedPicture& picture = result.pictures.emplace_back(encode(level.materials(), info, usedNames));
        const aiString name(picture.name.toStdString());
        const unsigned index = scene.mNumMeshes;
        const QString reference =
            pictureFolder ? *pictureFolder + '/' + picture.name + ".png" : QString("*%1").arg(index);
        scene.mMaterials[scene.mNumMaterials++] = assimpMaterial(name, reference, info.material.blend, alpha);
        if (!pictureFolder)
            scene.mTextures[scene.mNumTextures++] = assimpTexture(picture);
        scene.mMeshes[scene.mNumMeshes++] = assimpMesh(mesh, index, name);
        scene.mRootNode->mMeshes[scene.mRootNode->mNumMeshes++] = index;
        result.triangles += mesh.indices.size() / 3;
    }
    return result;
}

} // namespace wadwright
