#pragma once

#include "core/base/error.h"

#include <QString>

namespace wadwright {

inline constexpr int backupCount = 3;

/// Beside the file that `path` leads to: "NAME.wad.bak1" is the newest.
[[nodiscard]] QString backupPath(const QString& path, int age);

/// Makes the file as it is now the newest backup, and drops the oldest. The file must then be replaced, not rewritten:
/// where it can be, the backup is a second name for it, which needs no room on the disk.
[[nodiscard]] Result<> backUp(const QString& path);

} // namespace wadwright
