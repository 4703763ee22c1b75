#pragma once

#include "core/archive/file_stamps.h"
#include "core/archive/paths.h"
#include "core/base/clip_role.h"
#include "core/base/error.h"
#include "core/mesh/model.h"

#include <QString>

#include <array>
#include <memory>
#include <stop_token>

namespace wadwright {

/// Finds a model's entry in pack.json when that has no name.
struct EntryKey {
    QString file;   ///< Clean, with forward slashes, and below the pack's folder.
    int repeat = 0; ///< How many entries before it have that file and no name either.
    friend bool operator==(const EntryKey&, const EntryKey&) = default;
};

/// A model as a pack uses it.
struct PackModel {
    std::string name;
    std::shared_ptr<const Model> model;
    std::vector<int> things;    ///< The thing types that it stands for.
    std::optional<float> scale; ///< Map units per model unit; without it the model is fitted to its thing.
    glm::vec3 rotation{};       ///< Degrees about the model's X, Y and Z axes, in that order.
    glm::vec3 offset{};         ///< Map units forward, left and up.
    std::array<std::optional<std::size_t>, clipRoleCount> clips; ///< Into `model->clips`, by ClipRole.
    EntryKey entry;
};

enum class PackForm { Folder, LoneModel, Zip };

struct MeshPack {
    QString path; ///< Absolute.
    std::vector<PackModel> models;
    std::vector<std::string> warnings; ///< Models that were left out, and why.
    PackForm form = PackForm::Folder;
    QString folder;              ///< Where its pack.json is or would be; empty for a zip.
    FileStamps stamps;           ///< The files that it was read from, or that were missed, as they were before that.
    bool hasBadManifest = false; ///< A lone model is shown all the same.

    [[nodiscard]] bool isBuiltIn() const { return isBuiltInPath(path); }
};

/// Whether `path` is a model file, a pack.json, or a folder or zip with either in it. Reads no model. A zip that
/// cannot be read counts, so that loading it says why.
[[nodiscard]] bool isMeshPack(const QString& path);

/// Whether a file that comes into a pack's folder may change the pack, though nothing has asked for it by its path.
[[nodiscard]] bool mattersToPack(const QString& path);

/// `path` may be in Qt's resources. One bad model is a warning; a bad pack.json, or no usable model, is an error.
[[nodiscard]] Result<MeshPack> loadMeshPack(const QString& path, const std::stop_token& stop = {});

/// The same, but a pack whose model files are all unusable comes back with no models, and a warning for each.
[[nodiscard]] Result<MeshPack> loadUsableModels(const QString& path, const std::stop_token& stop = {});

/// Reads a pack again. A model whose file or texture has become unreadable stays as it was, with a warning.
[[nodiscard]] Result<MeshPack> reloadMeshPack(const MeshPack& before, const std::stop_token& stop = {});

} // namespace wadwright
