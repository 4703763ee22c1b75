#include "core/mesh/pack/pack_loader.h"

#include "core/mesh/limits.h"
#include "core/mesh/pack/clip_names.h"

#include <algorithm>

namespace wadwright {

PackLoader::PackLoader(const QString& folder, const FileScope& scope, const MeshPack* previousPack,
                       const std::stop_token& stop)
    : m_pack{.folder = folder}, m_folder(folder), m_scope(scope), m_previousPack(previousPack),
      m_importer(scope, stop) {}

Result<std::vector<ManifestEntry>> PackLoader::readManifest() const {
    const QString path = manifestPathIn(m_folder.path());
    m_scope.stamp(path);
    if (!QFileInfo(path).isFile())
        return {};
    auto entries = readPackFile(path).and_then(parseManifest);
    if (!entries)
        return failIn(QFileInfo(path).fileName().toStdString(), entries.error());
    return entries;
}

void PackLoader::addListed(const std::vector<ManifestEntry>& entries) {
    // Names from pack.json are reserved first, so that they take priority over names derived from file names.
    for (const ManifestEntry& entry : entries)
        m_usedNames.insert(entry.settings.name);
    for (const ManifestEntry& entry : entries)
        add(entry);
}

void PackLoader::addUnlisted() {
    const FolderListing listing = listFiles(m_folder.path());
    for (const QString& path : listing.files) {
        if (affectsPack(path))
            m_scope.stamp(path);
        if (const QString file = m_folder.relativeFilePath(path);
            isModelFile(file) && !m_modelsByFile.contains(canonicalKey(file)))
            add({.settings = {.entry = {file}}});
    }
    if (!listing.complete)
        warn(formatted("the search for models stopped at {} files or {} folders deep", mesh_limits::folderEntries,
                       mesh_limits::folderDepth));
}

Result<MeshPack> PackLoader::finish() {
    m_pack.stamps = m_scope.stamps();
    if (m_pack.models.empty() && m_pack.warnings.empty())
        return fail("there is no model file in it");
    return std::move(m_pack);
}

/// Returns a key that is the same for every path to the same file.
QString PackLoader::canonicalKey(const QString& file) const {
    const QString canonical = QFileInfo(m_folder.filePath(file)).canonicalFilePath();
    return canonical.isEmpty() ? file : canonical;
}

std::shared_ptr<const Model> PackLoader::previousModel(const QString& file) const {
    if (m_previousPack && m_folder.exists(file))
        for (const PackModel& model : m_previousPack->models)
            if (model.entry.file == file)
                return model.model;
    return nullptr;
}

std::shared_ptr<const Model> PackLoader::read(const QString& file) {
    m_scope.stamp(m_folder.filePath(file));
    auto model = m_importer.read(m_folder.filePath(file));
    auto previous = previousModel(file);
    if (model && previous) {
        const auto textureError = std::ranges::find_if(model->warnings, [&](const std::string& note) {
            return note.ends_with(unreadableImageMessage) && !std::ranges::contains(previous->warnings, note);
        });
        if (textureError != model->warnings.end())
            model = fail("{}", *textureError);
    }
    if (model)
        return std::make_shared<const Model>(std::move(*model));
    warn(formatted("{}: {}{}", file.toStdString(), model.error().message,
                   previous ? "; the previous version is kept" : ""));
    return previous;
}

void PackLoader::add(const ManifestEntry& entry) {
    PackModel model = entry.settings;
    const auto [imported, isNew] = m_modelsByFile.try_emplace(canonicalKey(model.entry.file));
    if (isNew)
        imported->second = read(model.entry.file);
    model.model = imported->second;
    if (!model.model)
        return;
    if (model.name.empty())
        model.name = unusedName(model.model->name);
    chooseClips(entry, model);
    assignThingTypes(model);
    m_pack.models.push_back(std::move(model));
}

std::string PackLoader::unusedName(const std::string& stem) {
    std::string name = stem;
    for (int number = 2; !m_usedNames.insert(name).second; ++number)
        name = formatted("{}-{}", stem, number);
    return name;
}

void PackLoader::chooseClips(const ManifestEntry& entry, PackModel& model) {
    model.clips = guessClips(model.model->clips);
    for (std::size_t role = 0; role < clipRoleCount; ++role) {
        const std::optional<std::string>& name = entry.clipNames[role];
        if (!name)
            continue;
        model.clips[role] = name->empty() ? std::nullopt : findClip(model.model->clips, *name);
        if (!model.clips[role] && !name->empty())
            warn(formatted("{}: {} has no clip \"{}\" for {}", model.name, model.entry.file.toStdString(), *name,
                           clipRoleKeys[role]));
    }
}

void PackLoader::assignThingTypes(PackModel& model) {
    for (const int type : std::exchange(model.things, {})) {
        const auto [owner, isNew] = m_modelNameByThingType.try_emplace(type, model.name);
        if (isNew)
            model.things.push_back(type);
        else
            warn(formatted("{}: thing type {} already belongs to {}", model.name, type, owner->second));
    }
}

} // namespace wadwright
