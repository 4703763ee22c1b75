#pragma once

// Tells a folder that engines can load from one that only has such a folder somewhere inside it, as the root of a
// repository often does.

#include "core/archive/container.h"

#include <QStringList>

namespace wadwright {

/// Returns the subfolder that looks most like a project's root, or an empty string. The paths are those of a folder's
/// files, relative to it.
[[nodiscard]] QString likelyProjectFolder(const QStringList& paths);

/// Fails if the container is a folder in which engines find nothing. The error names a likely subfolder.
[[nodiscard]] Result<> checkFolderIsUsable(const Container& container);

} // namespace wadwright
