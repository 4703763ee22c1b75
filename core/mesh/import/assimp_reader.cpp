#include "core/mesh/import/assimp_reader.h"

#include "core/mesh/import/assimp_io.h"
#include "core/mesh/import/assimp_types.h"
#include "core/mesh/import/gltf_file.h"
#include "core/mesh/import/import_clips.h"
#include "core/mesh/import/import_geometry.h"

#include <QFileInfo>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>

namespace wadwright {
namespace {

void configure(Assimp::Importer& importer) {
    // Without this, Assimp generates a mesh of the bones for a file that has only animation clips.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    // Without this, Assimp turns each FBX node into a chain of up to seventeen nodes.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
}

std::unexpected<Error> explainFailure(const Assimp::Importer& importer, const QString& folder) {
    // The folder is removed from the message: the user already knows it, and for a zip it is a temporary folder.
    const std::string cause = QString(importer.GetErrorString()).remove(folder + u'/').simplified().toStdString();
    // Point clouds and animation-only files fail Assimp's validation, although they are not damaged.
    if (cause.contains("mNumMeshes is 0") || cause.contains("contains no faces"))
        return fail("it has no triangles");
    return fail("it cannot be read as a model ({})", cause);
}

bool isUtf16(const QString& path) {
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(2) : QByteArray();
    return start == "\xFF\xFE" || start == "\xFE\xFF";
}

void warnAboutUnusedAnimation(const aiScene& scene, const QString& suffix, Model& model) {
    if (model.clips.empty() && QStringList{"iqm", "md2", "md3", "mdc"}.contains(suffix, Qt::CaseInsensitive))
        model.warnings.push_back(
            formatted("{} animation is not read, so the model is static", suffix.toUpper().toStdString()));
    else if (std::ranges::any_of(items(scene.mMeshes, scene.mNumMeshes), &aiMesh::mNumAnimMeshes))
        model.warnings.emplace_back("morph targets are not used");
}

} // namespace

Result<Model> AssimpReader::read(const QString& path) {
    try {
        auto model = convert(path);
        if (!model && isUtf16(path))
            return fail("it is UTF-16 text, which Assimp does not read in this format; save it as UTF-8");
        return model;
    } catch (const std::bad_alloc&) {
        return fail("there is not enough memory to load it");
    } catch (const std::exception& exception) {
        return fail("it cannot be read as a model ({})", exception.what());
    }
}

Result<Model> AssimpReader::convert(const QString& path) {
    const QFileInfo file(path);
    auto files = std::make_unique<ScopedIoSystem>(m_scope, file.absolutePath());
    const GltfFile gltf(path);
    if (const auto checked = gltf.checkDepth(); !checked)
        return std::unexpected(checked.error());
    if (const auto completed = gltf.withDefaultBindMatrices())
        files->substitute(file.canonicalFilePath(), *completed);
    Assimp::Importer importer;
    importer.SetIOHandler(files.release()); // The importer takes ownership.
    configure(importer);
    const aiScene* scene =
        importer.ReadFile(path.toStdString(), aiProcess_ValidateDataStructure | aiProcess_Triangulate);
    if (!scene || !scene->mRootNode)
        return explainFailure(importer, file.absolutePath());

    Model model;
    const auto tree = readNodeTree(*scene, model.warnings);
    if (!tree)
        return std::unexpected(tree.error());
    model.clips = importClips(*scene, *tree, model.warnings);
    const std::vector<ImportedMaterial> materials = readMaterials(*scene, file, m_textures, model.warnings);
    if (const auto imported = importGeometry(*scene, *tree, materials, model); !imported)
        return std::unexpected(imported.error());
    warnAboutUnusedAnimation(*scene, file.suffix(), model);
    return model;
}

} // namespace wadwright
