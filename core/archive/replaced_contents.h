#pragma once

// Keeps an output from wiping out a WAD or an archive that has its name.

#include "core/archive/container.h"

namespace wadwright {

/// An error if the file at `path` is a WAD or an archive that holds maps, lumps or files that `result` lacks, or that
/// cannot be read. They are compared by name. What a save builds anew, such as nodes, does not count.
[[nodiscard]] Result<> checkNothingLost(const QString& path, const Container& result);

/// For outputs of other kinds, such as pictures: an error if the file at `path` is a WAD or an archive, by its
/// contents.
[[nodiscard]] Result<> checkNotWadOrArchive(const QString& path);

} // namespace wadwright
