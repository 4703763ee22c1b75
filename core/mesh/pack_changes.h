#pragma once

#include "core/mesh/mesh_pack.h"

#include <QStringList>

namespace wadwright {

/// Whether reading the pack again could give another result. Other files near it do not count.
[[nodiscard]] bool hasChanged(const MeshPack& pack);

/// The files and folders, all of which exist, in which such a change would show. The folders are there for files
/// that are new, or saved by renaming another.
[[nodiscard]] QStringList pathsToWatch(const MeshPack& pack);

} // namespace wadwright
