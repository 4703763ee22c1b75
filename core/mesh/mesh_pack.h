#pragma once

#include "core/base/clip_role.h"
#include "core/base/error.h"
#include "core/mesh/model.h"

#include <QString>

#include <array>
#include <memory>

namespace wadwright {

/// A model as a pack uses it.
struct PackModel {
    std::string name;
    std::shared_ptr<const Model> model;
    std::vector<int> things;    ///< The thing types that it stands for.
    std::optional<float> scale; ///< Map units per model unit; without it the model is fitted to its thing.
    glm::vec3 rotation{};       ///< Degrees about the model's X, Y and Z axes, in that order.
    glm::vec3 offset{};         ///< Map units forward, left and up.
    std::array<std::optional<std::size_t>, clipRoleCount> clips; ///< Into `model->clips`, by ClipRole.
};

struct MeshPack {
    QString path;
    std::vector<PackModel> models;
    std::vector<std::string> warnings; ///< Models that were left out, and why.
};

/// Whether `path` is a model file, a pack.json, or a folder with either in it. Reads no model.
[[nodiscard]] bool isMeshPack(const QString& path);

/// `path` may be in Qt's resources. One bad model is a warning; a bad pack.json, or no usable model, is an error.
[[nodiscard]] Result<MeshPack> loadMeshPack(const QString& path);

} // namespace wadwright
