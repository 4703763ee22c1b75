#pragma once

#include "core/mesh/pack/mesh_pack.h"

#include <QStringList>

namespace wadwright {

/// Returns whether reloading the pack could give a different result. Unrelated files in its folder are ignored.
[[nodiscard]] bool hasChanged(const MeshPack& pack);

/// Returns the existing files and folders to watch for such a change. Watching the folders catches new files, and files
/// that are saved by renaming a temporary file.
[[nodiscard]] QStringList pathsToWatch(const MeshPack& pack);

} // namespace wadwright
