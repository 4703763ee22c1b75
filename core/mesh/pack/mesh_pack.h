#pragma once

// A mesh pack is a set of model files, with an optional pack.json that assigns them to thing types. In the code,
// pack.json is called the manifest.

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

/// Identifies an entry of pack.json that has no name.
struct EntryKey {
    QString file;       ///< A normalised path with forward slashes, relative to the pack's folder.
    int occurrence = 0; ///< The number of earlier unnamed entries with the same file.
    friend bool operator==(const EntryKey&, const EntryKey&) = default;
};

/// A model together with its settings from the pack.
struct PackModel {
    std::string name;
    std::shared_ptr<const Model> model;
    std::vector<int> things;    ///< The thing types that are drawn with this model.
    std::optional<float> scale; ///< Map units per model unit. If unset, the model is scaled to its thing's height.
    glm::vec3 rotation{};       ///< Degrees about the model's X, Y and Z axes, in that order.
    glm::vec3 offset{};         ///< Map units forward, left and up.
    std::array<std::optional<std::size_t>, clipRoleCount> clips; ///< The index into `model->clips` for each ClipRole.
    EntryKey entry; ///< Identifies the model's file and its entry in pack.json.
};

enum class PackKind { Folder, SingleModel, Zip };

struct MeshPack {
    QString path; ///< The absolute path that was opened.
    std::vector<PackModel> models;
    std::vector<std::string> warnings; ///< These say which models were skipped, and why.
    PackKind kind = PackKind::Folder;
    QString folder; ///< The folder that has, or would have, its pack.json. It is empty for a zip.
    /// The stamps of the files that were read or found missing, taken before reading them.
    FileStamps stamps;
    bool hasInvalidManifest = false; ///< Whether pack.json is invalid. A single model is loaded anyway.

    [[nodiscard]] bool isBuiltIn() const { return isBuiltInPath(path); }
};

/// Returns whether `path` is a model file, a pack.json, or a folder or zip that contains either. No model is read. An
/// unreadable zip counts as a pack, so that loading it reports the error.
[[nodiscard]] bool isMeshPack(const QString& path);

/// Returns whether adding this file to a pack's folder could change the pack, even if nothing refers to its path.
[[nodiscard]] bool affectsPack(const QString& path);

/// Loads a pack. `path` may be a Qt resource. A model that fails to load gives a warning. An invalid pack.json, or a
/// pack with no usable model, is an error.
[[nodiscard]] Result<MeshPack> loadMeshPack(const QString& path, const std::stop_token& stop = {});

/// Works like `loadMeshPack`, but if no model is usable it returns an empty pack with a warning for each model.
[[nodiscard]] Result<MeshPack> loadUsableModels(const QString& path, const std::stop_token& stop = {});

/// Loads a pack again. A model whose file or texture has become unreadable keeps its previous version, with a warning.
[[nodiscard]] Result<MeshPack> reloadMeshPack(const MeshPack& previousPack, const std::stop_token& stop = {});

} // namespace wadwright
