#include "core/mesh/mesh_pack.h"

#include "core/mesh/clip_names.h"
#include "core/mesh/limits.h"
#include "core/mesh/model_importer.h"
#include "core/mesh/pack_manifest.h"

#include <QDir>

#include <algorithm>
#include <map>
#include <set>

namespace wadwright {
namespace {

constexpr QLatin1StringView manifestName("pack.json");

bool isManifest(const QFileInfo& file) {
    return file.isFile() && file.fileName().compare(manifestName, Qt::CaseInsensitive) == 0;
}

Result<std::vector<ManifestEntry>> readManifest(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail("{}", file.errorString().toStdString());
    if (file.size() > mesh_limits::fileBytes)
        return fail("it is larger than {} MiB", mesh_limits::fileBytes >> 20);
    return parseManifest(file.readAll());
}

class PackLoader {
public:
    PackLoader(const QString& path, const QDir& folder, const FileScope& scope)
        : m_pack{.path = path}, m_folder(folder), m_importer(scope) {}

    void addListed(const std::vector<ManifestEntry>& entries) {
        // A name that the designer gave goes before one that comes from a file.
        for (const ManifestEntry& entry : entries)
            m_names.insert(entry.settings.name);
        for (const ManifestEntry& entry : entries)
            add(entry);
    }

    void addUnlisted() {
        const FolderListing listing = listFiles(m_folder.path());
        for (const QString& path : listing.files)
            if (const QString file = m_folder.relativeFilePath(path);
                isModelFile(file) && !m_imported.contains(key(file)))
                add({.file = file});
        if (!listing.complete)
            m_pack.warnings.push_back(formatted("the search for models stopped at {} files or {} folders deep",
                                                mesh_limits::folderEntries, mesh_limits::folderDepth));
    }

    Result<MeshPack> finish() {
        if (!m_pack.models.empty())
            return std::move(m_pack);
        if (m_pack.warnings.empty())
            return fail("{}: there is no model file in it", m_pack.path.toStdString());
        return fail("{}: no usable model; {}", m_pack.path.toStdString(), m_pack.warnings.front());
    }

private:
    /// The same for every spelling of a file's path.
    [[nodiscard]] QString key(const QString& file) const {
        const QString canonical = QFileInfo(m_folder.filePath(file)).canonicalFilePath();
        return canonical.isEmpty() ? file : canonical;
    }

    std::shared_ptr<const Model> imported(const QString& file) {
        const auto [entry, isNew] = m_imported.try_emplace(key(file));
        if (isNew) {
            if (auto model = m_importer.read(m_folder.filePath(file)))
                entry->second = std::make_shared<const Model>(std::move(*model));
            else
                m_pack.warnings.push_back(formatted("{}: {}", file.toStdString(), model.error().message));
        }
        return entry->second;
    }

    void add(const ManifestEntry& entry) {
        PackModel model = entry.settings;
        model.model = imported(entry.file);
        if (!model.model)
            return;
        if (model.name.empty())
            model.name = unusedName(model.model->name);
        chooseClips(entry, model);
        claimThings(model);
        m_pack.models.push_back(std::move(model));
    }

    std::string unusedName(const std::string& stem) {
        std::string name = stem;
        for (int number = 2; !m_names.insert(name).second; ++number)
            name = formatted("{}-{}", stem, number);
        return name;
    }

    void chooseClips(const ManifestEntry& entry, PackModel& model) {
        model.clips = guessClips(model.model->clips);
        for (std::size_t role = 0; role < clipRoleCount; ++role) {
            const std::optional<std::string>& name = entry.clipNames[role];
            if (!name)
                continue;
            model.clips[role] = name->empty() ? std::nullopt : findClip(model.model->clips, *name);
            if (!model.clips[role] && !name->empty())
                m_pack.warnings.push_back(formatted("{}: {} has no clip \"{}\" for {}", model.name,
                                                    entry.file.toStdString(), *name, clipRoleKeys[role]));
        }
    }

    void claimThings(PackModel& model) {
        for (const int type : std::exchange(model.things, {})) {
            const auto [owner, isNew] = m_thingOwners.try_emplace(type, model.name);
            if (isNew)
                model.things.push_back(type);
            else
                m_pack.warnings.push_back(
                    formatted("{}: thing type {} already belongs to {}", model.name, type, owner->second));
        }
    }

    MeshPack m_pack;
    QDir m_folder;
    ModelImporter m_importer;
    std::map<QString, std::shared_ptr<const Model>> m_imported; ///< Null for a file that failed.
    std::set<std::string> m_names;
    std::map<int, std::string> m_thingOwners;
};

Result<MeshPack> loadLoneModel(const QString& path) {
    // Whoever opens a link means its target, and the textures lie beside that.
    const QString file = QFileInfo(path).canonicalFilePath();
    auto model = ModelImporter(FileScope::around(file)).read(file);
    if (!model)
        return failIn(path.toStdString(), model.error());
    PackModel entry{.name = model->name, .clips = guessClips(model->clips)};
    entry.model = std::make_shared<const Model>(std::move(*model));
    return MeshPack{.path = path, .models = {std::move(entry)}};
}

Result<MeshPack> loadFolder(const QString& path, const QDir& folder, const QString& manifest) {
    PackLoader loader(path, folder, FileScope::ofPack(folder.path()));
    if (QFileInfo(manifest).isFile()) {
        const auto entries = readManifest(manifest);
        if (!entries)
            return failIn(manifest.toStdString(), entries.error());
        loader.addListed(*entries);
    }
    loader.addUnlisted();
    return loader.finish();
}

} // namespace

bool isMeshPack(const QString& path) {
    const QFileInfo info(path);
    if (!info.isDir())
        return isManifest(info) || (info.isFile() && isModelFile(path));
    return isManifest(QFileInfo(QDir(path), manifestName)) || std::ranges::any_of(listFiles(path).files, isModelFile);
}

Result<MeshPack> loadMeshPack(const QString& path) {
    const QFileInfo info(path);
    try {
        if (info.isDir())
            return loadFolder(path, QDir(info.canonicalFilePath()), QDir(path).filePath(manifestName));
        if (isManifest(info))
            return loadFolder(path, QDir(info.dir().canonicalPath()), path);
        if (info.isFile())
            return loadLoneModel(path);
    } catch (const std::bad_alloc&) {
        return fail("{}: there is not enough memory to load it", path.toStdString());
    }
    return fail("{}: there is no such file or folder", path.toStdString());
}

} // namespace wadwright
