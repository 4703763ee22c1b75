#pragma once

#include "core/mesh/model_importer.h"
#include "core/mesh/pack_manifest.h"

#include <QDir>

#include <map>
#include <set>

namespace wadwright {

/// Puts a pack together from the model files of one folder.
class PackLoader {
public:
    /// `folder` is canonical. `before`, if not null, lends its models in place of those that no longer load.
    PackLoader(const QString& folder, const FileScope& scope, const MeshPack* before, const std::stop_token& stop);

    /// Those of the folder's pack.json, if it has one; the error begins with that file's name.
    [[nodiscard]] Result<std::vector<ManifestEntry>> readManifest() const;
    void addListed(const std::vector<ManifestEntry>& entries);
    void addUnlisted();
    void warn(std::string warning) { m_pack.warnings.push_back(std::move(warning)); }
    /// It has a model or a warning. The error leaves naming the pack to the caller.
    [[nodiscard]] Result<MeshPack> finish();

private:
    [[nodiscard]] QString key(const QString& file) const;
    [[nodiscard]] std::shared_ptr<const Model> earlierModel(const QString& file) const;
    std::shared_ptr<const Model> read(const QString& file);
    void add(const ManifestEntry& entry);
    std::string unusedName(const std::string& stem);
    void chooseClips(const ManifestEntry& entry, PackModel& model);
    void claimThings(PackModel& model);

    MeshPack m_pack;
    QDir m_folder;
    FileScope m_scope;
    const MeshPack* m_before;
    ModelImporter m_importer;
    std::map<QString, std::shared_ptr<const Model>> m_imported; ///< Null for a file that failed.
    std::set<std::string> m_names;
    std::map<int, std::string> m_thingOwners;
};

} // namespace wadwright
