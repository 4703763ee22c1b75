#pragma once

// Prevents an output file from accidentally overwriting a WAD or an archive.

#include "core/archive/container.h"

namespace wadwright {

/// Returns an error if the file at `path` is a WAD or an archive that cannot be read, or that holds maps, lumps or
/// files that `result` lacks. They are compared by name. Lumps that saving generates, such as nodes, do not count.
[[nodiscard]] Result<> checkNothingLost(const QString& path, const Container& result);

/// Returns an error if the contents of the file at `path` show that it is a WAD or an archive. Use it before writing
/// other kinds of output, such as images.
[[nodiscard]] Result<> checkNotWadOrArchive(const QString& path);

} // namespace wadwright
