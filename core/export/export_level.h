#pragma once

#include "core/scene/level.h"

namespace wadwright {

struct ExportReport {
    std::size_t triangles = 0;
    std::size_t materials = 0;
    QStringList files; ///< The files that were written. The requested file is the last.
};

/// Exports the level's geometry and textures through Assimp, in map units with Y up: map (x, y, height) becomes (x,
/// height, -y). The sky and zero-height walls are omitted. A ".glb" embeds its textures. An ".obj" gets a ".mtl" file
/// and a texture folder next to it. Without `force`, it fails if it would overwrite a WAD or an archive.
[[nodiscard]] Result<ExportReport> exportLevel(const Level& level, const QString& path, bool force = false);

} // namespace wadwright
