#pragma once

#include "core/scene/level.h"

namespace wadwright {

struct ExportReport {
    std::size_t triangles = 0;
    std::size_t materials = 0;
    QStringList files; ///< The one asked for comes last.
};

/// Writes the level's geometry and textures through Assimp, in map units with Y up: map (x, y, height) becomes
/// (x, height, -y). Sky and walls of no height are left out. A ".glb" holds its pictures; an ".obj" gets a ".mtl" and
/// a folder of pictures beside it. Without `force`, it is an error if any of these files is a WAD or an archive now.
[[nodiscard]] Result<ExportReport> exportLevel(const Level& level, const QString& path, bool force = false);

} // namespace wadwright
