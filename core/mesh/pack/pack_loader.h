#pragma once

#include "core/mesh/import/model_importer.h"
#include "core/mesh/pack/pack_manifest.h"

#include <QDir>

#include <map>
#include <set>

namespace wadwright {

/// Builds a pack from the model files in one folder.
class PackLoader {
public:
    /// `folder` must be canonical. If `previousPack` is not null, its models are kept in place of those that no longer
    /// load.
    PackLoader(const QString& folder, const FileScope& scope, const MeshPack* previousPack,
               const std::stop_token& stop);

    /// Returns the entries of the folder's pack.json, if it has one. An error starts with that file's name.
    [[nodiscard]] Result<std::vector<ManifestEntry>> readManifest() const;
    void addListed(const std::vector<ManifestEntry>& entries);
    /// Adds the model files in the folder that pack.json does not list.
    void addUnlisted();
    void warn(std::string warning) { m_pack.warnings.push_back(std::move(warning)); }
    /// Returns the pack, which has at least one model or warning. An error does not include the pack's name.
    [[nodiscard]] Result<MeshPack> finish();

private:
    [[nodiscard]] QString canonicalKey(const QString& file) const;
    [[nodiscard]] std::shared_ptr<const Model> previousModel(const QString& file) const;
    std::shared_ptr<const Model> read(const QString& file);
    void add(const ManifestEntry& entry);
    std::string unusedName(const std::string& stem);
    void chooseClips(const ManifestEntry& entry, PackModel& model);
    void assignThingTypes(PackModel& model);

    MeshPack m_pack;
    QDir m_folder;
    FileScope m_scope;
    const MeshPack* m_previousPack;
    ModelImporter m_importer;
    /// The models by file. A file that failed to load has null.
    std::map<QString, std::shared_ptr<const Model>> m_modelsByFile;
    std::set<std::string> m_usedNames;
    std::map<int, std::string> m_modelNameByThingType;
};

} // namespace wadwright
