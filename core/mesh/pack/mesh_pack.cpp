#include "core/mesh/pack/mesh_pack.h"

#include "core/archive/project_folder.h"
#include "core/mesh/pack/pack_loader.h"
#include "core/mesh/pack/zipped_pack.h"

#include <QTemporaryDir>

#include <algorithm>

namespace wadwright {
namespace {

bool isZip(const QFileInfo& file) {
    return file.isFile() && file.suffix().compare(u"zip", Qt::CaseInsensitive) == 0;
}

Result<MeshPack> loadFolder(const QString& path, const MeshPack* previousPack, const std::stop_token& stop,
                            std::vector<std::string> warnings = {}) {
    const QString folder = QFileInfo(path).canonicalFilePath();
    PackLoader loader(folder, FileScope::forPack(folder), previousPack, stop);
    for (std::string& warning : warnings)
        loader.warn(std::move(warning));
    return loader.readManifest().and_then([&](const std::vector<ManifestEntry>& entries) {
        loader.addListed(entries);
        loader.addUnlisted();
        return loader.finish();
    });
}

Result<MeshPack> loadSingleModel(const QString& path, const MeshPack* previousPack, const std::stop_token& stop) {
    // Symbolic links are resolved, because the textures are next to the link's target.
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    PackLoader loader(file.path(), FileScope::forModel(file.filePath()), previousPack, stop);
    const auto manifest = loader.readManifest();
    // On the first load, the model is shown even if pack.json is invalid. On a reload, a typo in pack.json must not
    // discard the settings that were already loaded.
    if (!manifest && previousPack && !previousPack->hasInvalidManifest)
        return std::unexpected(manifest.error());
    auto entries = manifest.value_or(std::vector<ManifestEntry>());
    std::erase_if(entries, [&](const ManifestEntry& entry) { return entry.settings.entry.file != file.fileName(); });
    if (entries.empty())
        entries.push_back({.settings = {.entry = {file.fileName()}}});
    loader.addListed(entries);
    if (!manifest)
        loader.warn(manifest.error().message);
    return loader.finish().transform([&](MeshPack pack) {
        pack.kind = PackKind::SingleModel;
        pack.hasInvalidManifest = !manifest;
        return pack;
    });
}

/// Extracts the zip to a temporary folder, so that it is loaded by exactly the same rules as a folder.
Result<MeshPack> loadZip(const QString& path, const MeshPack* previousPack, const std::stop_token& stop) {
    const FileStamp stamp = FileStamp::of(path);
    const QTemporaryDir folder(QDir::temp().filePath("wadwright-pack-XXXXXX"));
    if (!folder.isValid())
        return fail("cannot create a temporary folder to unpack it: {}", folder.errorString().toStdString());
    return ZippedPack::open(path)
        .and_then([&](ZippedPack zip) { return zip.unpackInto(folder.path()); })
        .and_then([&](std::vector<std::string> warnings) {
            return loadFolder(folder.path(), previousPack, stop, std::move(warnings));
        })
        .transform([&](MeshPack pack) {
            pack.kind = PackKind::Zip;
            pack.folder.clear();
            pack.stamps = {{path, stamp}};
            return pack;
        });
}

Result<MeshPack> loadAnyPackKind(const QFileInfo& info, const MeshPack* previousPack, const std::stop_token& stop) try {
    if (info.isDir())
        return loadFolder(info.filePath(), previousPack, stop);
    if (!info.isFile())
        return fail("there is no such file or folder");
    if (isManifestName(info.filePath()))
        return loadFolder(info.path(), previousPack, stop);
    return isZip(info) ? loadZip(info.absoluteFilePath(), previousPack, stop)
                       : loadSingleModel(info.filePath(), previousPack, stop);
} catch (const std::bad_alloc&) {
    return fail("there is not enough memory to load it");
}

Result<MeshPack> load(const QString& path, const MeshPack* previousPack, const std::stop_token& stop, bool needsModel) {
    const QFileInfo info(path);
    auto pack = loadAnyPackKind(info, previousPack, stop);
    if (stop.stop_requested())
        pack = fail("loading was cancelled");
    if (pack && needsModel && pack->models.empty())
        pack = fail("no usable model; {}", pack->warnings.front());
    if (!pack)
        return failIn((info.isFile() && isManifestName(path) ? info.absolutePath() : path).toStdString(), pack.error());
    pack->path = QDir::cleanPath(info.absoluteFilePath());
    return pack;
}

} // namespace

bool isMeshPack(const QString& path) {
    const QFileInfo info(path);
    if (isZip(info))
        return !holdsGameData(path) && ZippedPack::open(path).transform(&ZippedPack::hasModels).value_or(true);
    if (!info.isDir())
        return info.isFile() && (isManifestName(path) || isModelFile(path));
    if (QFileInfo(manifestPathIn(path)).isFile())
        return true;
    if (holdsGameData(path))
        return false;
    const QDir folder(path);
    QStringList files = listFiles(path).files;
    for (QString& file : files)
        file = folder.relativeFilePath(file);
    // The models of a project in a subfolder do not make the folder around it a pack.
    const QString project = likelyProjectFolder(files);
    if (!project.isEmpty() && holdsGameData(folder.filePath(project)))
        files.removeIf([&](const QString& file) { return file.startsWith(project + u'/'); });
    return std::ranges::any_of(files, isModelFile);
}

bool affectsPack(const QString& path) {
    return isModelFile(path) || isImageFile(path) || isManifestName(path);
}

Result<MeshPack> loadMeshPack(const QString& path, const std::stop_token& stop) {
    return load(path, nullptr, stop, true);
}

Result<MeshPack> loadUsableModels(const QString& path, const std::stop_token& stop) {
    return load(path, nullptr, stop, false);
}

Result<MeshPack> reloadMeshPack(const MeshPack& previousPack, const std::stop_token& stop) {
    return load(previousPack.path, &previousPack, stop, true);
}

} // namespace wadwright
