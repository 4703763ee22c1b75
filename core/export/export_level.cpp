#include "core/export/export_level.h"

#include "core/archive/file_io.h"
#include "core/archive/paths.h"
#include "core/export/assimp_scene.h"
#include "core/save/overwrite_protection.h"

#include <QDir>
#include <QRegularExpression>
#include <assimp/Exporter.hpp>
#include <assimp/config.h>

namespace wadwright {
namespace {

struct OutputFile {
    QString path;
    QByteArray contents;
};

/// Creates the files in memory, so that nothing is left on disk if Assimp fails.
Result<std::vector<OutputFile>> encode(const aiScene& scene, const QFileInfo& target, bool isObj, const QString& stem) {
    Assimp::Exporter exporter;
    Assimp::ExportProperties properties;
    // Assimp derives the name of an OBJ's material file from this property.
    properties.SetPropertyString(AI_CONFIG_EXPORT_BLOB_NAME, (stem + (isObj ? ".obj" : ".glb")).toStdString());
    const aiExportDataBlob* first = exporter.ExportToBlob(&scene, isObj ? "obj" : "glb2", 0, &properties);
    if (!first)
        return fail("{}: {}", target.filePath().toStdString(), exporter.GetErrorString());
    std::vector<OutputFile> files;
    for (const aiExportDataBlob* blob = first; blob; blob = blob->next)
        files.insert(files.begin(), {blob == first ? target.filePath() : target.dir().filePath(stem + ".mtl"),
                                     {static_cast<const char*>(blob->data), static_cast<qsizetype>(blob->size)}});
    return files;
}

} // namespace

Result<ExportReport> exportLevel(const Level& level, const QString& path, bool force) {
    const QFileInfo target(path);
    const bool isObj = target.suffix().toLower() == "obj";
    if (!isObj && target.suffix().toLower() != "glb")
        return fail("{}: the name must end in .glb or .obj", labelOf(path));
    if (!target.dir().exists() || target.isDir())
        return fail("{}: cannot write it: {}", labelOf(path),
                    target.isDir() ? "it is a folder" : "its folder does not exist");

    // An OBJ refers to its material and texture files on lines that many importers split at spaces.
    static const QRegularExpression blanks("[\\s#]");
    const QString stem = target.completeBaseName().replace(blanks, "_");
    const QString pictureFolder = stem + "_textures";
    const AssimpScene result = toAssimpScene(level, isObj ? std::optional(pictureFolder) : std::nullopt);
    if (result.triangles == 0)
        return fail("{} has no walls or floors to export", level.map().name);
    auto files = encode(*result.scene, target, isObj, stem);
    if (!files)
        return std::unexpected(files.error());
    if (isObj) {
        for (const EncodedPicture& picture : result.pictures)
            files->insert(files->begin(),
                          {target.dir().filePath(pictureFolder + '/' + picture.name + ".png"), picture.png});
    }

    for (const OutputFile& file : *files)
        if (const Result<> overwriteCheck = force ? Result<>() : checkNotWadOrArchive(file.path); !overwriteCheck)
            return std::unexpected(overwriteCheck.error());

    ExportReport report{result.triangles, result.pictures.size()};
    for (const OutputFile& file : *files) {
        if (const auto saved = makeFolderFor(file.path).and_then([&] { return saveFile(file.path, file.contents); });
            !saved)
            return std::unexpected(saved.error());
        report.files << file.path;
    }
    return report;
}

} // namespace wadwright
