#include "core/mesh/import/materials.h"

#include "core/mesh/import/assimp_types.h"
#include "core/mesh/number_checks.h"

#include <assimp/GltfMaterial.h>
#include <assimp/commonMetaData.h>

#include <map>
#include <set>

namespace wadwright {
namespace {

float toSrgb(float linear) {
    return linear <= 0.0031308F ? linear * 12.92F : 1 + 1.055F * (std::pow(linear, 1 / 2.4F) - 1);
}

bool isGltf(const aiScene& scene) {
    aiString format;
    return scene.mMetaData && scene.mMetaData->Get(AI_METADATA_SOURCE_FORMAT, format) &&
           std::string_view(format.C_Str()).contains("glTF");
}

class MaterialReader {
public:
    MaterialReader(const aiScene& scene, const QFileInfo& model, TextureFiles& files,
                   std::vector<std::string>& warnings)
        : m_scene(scene), m_model(model), m_files(files), m_warnings(warnings) {}

    ImportedMaterial read(const aiMaterial& source) {
        ImportedMaterial material{.linear = isGltf(m_scene)};
        aiString alphaMode;
        source.Get(AI_MATKEY_GLTF_ALPHAMODE, alphaMode);
        material.opaque = alphaMode == aiString("OPAQUE");
        int twoSided = 0;
        source.Get(AI_MATKEY_TWOSIDED, twoSided);
        material.twoSided = twoSided != 0;
        readTexture(source, material);

        // In formats other than glTF, a texture replaces the diffuse colour, which exporters leave grey or black.
        aiColor4D colour(1);
        if (material.linear || material.texture.isNull())
            source.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        material.colour = toGlm(colour);
        // The older formats disagree on whether 0 means transparent or opaque.
        if (!material.linear)
            material.colour.a = 1;
        return material;
    }

private:
    void readTexture(const aiMaterial& source, ImportedMaterial& material) {
        for (const aiTextureType type : {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR}) {
            aiString reference;
            if (source.GetTexture(type, 0, &reference, nullptr, &material.uvSet) != aiReturn_SUCCESS ||
                reference.length == 0)
                continue;
            // Assimp generates this name for a Quake model that has no skin.
            if (std::string_view(reference.C_Str()).starts_with("$texture_dummy"))
                continue;
            material.texture = loadTexture(reference.C_Str(), material.opaque);
            aiUVTransform transform;
            source.Get(AI_MATKEY_UVTRANSFORM(type, 0), transform);
            if (transform.mRotation != 0) {
                m_warnings.push_back(formatted("the rotation of texture \"{}\" is not applied", reference.C_Str()));
            } else {
                material.uvScale = {transform.mScaling.x, transform.mScaling.y};
                material.uvOffset = {transform.mTranslation.x, transform.mTranslation.y};
            }
            return;
        }
    }

    Result<QImage> loadExternal(const std::string& reference) {
        const QString name = QString::fromStdString(reference);
        Result<QImage> image = m_files.find(m_model.path(), name);
        // Quake model formats may give only a material name, and leave it to the engine to find the texture.
        if (!image && QFileInfo(name).suffix().isEmpty()) {
            if (const auto guess = m_files.findImageNamedAfter(m_model)) {
                m_warnings.push_back(
                    formatted("material \"{}\" has no texture file, so {} is used", reference, guess->toStdString()));
                return m_files.find(m_model.path(), *guess);
            }
        }
        return image;
    }

    QImage loadTexture(const std::string& reference, bool opaque) {
        const auto [entry, isNew] = m_textureCache.try_emplace({reference, opaque});
        if (!isNew)
            return entry->second;
        const aiTexture* embedded = m_scene.GetEmbeddedTexture(reference.c_str());
        const Result<QImage> image = embedded ? decodeEmbeddedTexture(*embedded) : loadExternal(reference);
        if (image)
            entry->second = opaque && image->hasAlphaChannel() ? image->convertToFormat(QImage::Format_RGB32) : *image;
        else
            m_warnings.push_back(formatted("texture \"{}\" {}", reference, image.error().message));
        return entry->second;
    }

    const aiScene& m_scene;
    QFileInfo m_model;
    TextureFiles& m_files;
    std::vector<std::string>& m_warnings;
    std::map<std::pair<std::string, bool>, QImage> m_textureCache;
};

} // namespace

glm::vec4 ImportedMaterial::vertexColour(glm::vec4 fileValue) const {
    const glm::vec4 product =
        isFiniteAndBounded(fileValue * colour) ? glm::clamp(fileValue * colour, 0.0F, 1.0F) : glm::vec4(1);
    const float alpha = opaque ? 1 : product.a;
    if (linear)
        return {toSrgb(product.r), toSrgb(product.g), toSrgb(product.b), alpha};
    return {glm::vec3(product), alpha};
}

glm::vec2 ImportedMaterial::vertexUv(glm::vec2 fileValue) const {
    // Assimp puts the UV origin at the bottom left for every format.
    const glm::vec2 uv = fileValue * uvScale + uvOffset;
    return isFiniteAndBounded(uv) ? glm::vec2(uv.x, 1 - uv.y) : glm::vec2(0);
}

std::vector<ImportedMaterial> readMaterials(const aiScene& scene, const QFileInfo& model, TextureFiles& files,
                                            std::vector<std::string>& warnings) {
    std::set<unsigned> used;
    for (const aiMesh* mesh : items(scene.mMeshes, scene.mNumMeshes))
        used.insert(mesh->mMaterialIndex);

    MaterialReader reader(scene, model, files, warnings);
    std::vector<ImportedMaterial> materials;
    for (const aiMaterial* source : items(scene.mMaterials, scene.mNumMaterials))
        materials.push_back(used.contains(static_cast<unsigned>(materials.size())) ? reader.read(*source)
                                                                                   : ImportedMaterial{});
    return materials;
}

} // namespace wadwright
