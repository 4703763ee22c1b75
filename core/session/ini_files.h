#pragma once

// These helpers report errors in the user's INI files, which QSettings does only when it is asked.

#include "core/base/error.h"

class QSettings;

namespace wadwright {

/// Returns an error if a newer release wrote the file. Such a file must not be changed.
[[nodiscard]] Result<> checkIniVersion(const QSettings& file, int version);

/// Writes the changes now. The error names the file and the cause. `file` must have been opened by its path, because
/// QSettings otherwise goes on to look for system-wide files, and the cause is lost.
[[nodiscard]] Result<> commitIni(QSettings& file);

} // namespace wadwright
