#pragma once

// What the user's INI files share: QSettings reports no failure unless it is asked.

#include "core/base/error.h"

class QSettings;

namespace wadwright {

class NoticeBar;

/// An error if a later release wrote the file, which is then left alone.
[[nodiscard]] Result<> checkIniVersion(const QSettings& file, int version);

/// Writes the changes now. The error names the file and the cause.
[[nodiscard]] Result<> commitIni(QSettings& file);

/// Tells the user if `written` is an error, under what the bar already says.
void warnIfNotStored(NoticeBar& notices, const Result<>& written);

} // namespace wadwright
