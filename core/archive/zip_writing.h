#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QString>

namespace wadwright {

/// Returns the archive `before` with one file added or replaced. The other files are copied without being unpacked.
[[nodiscard]] Result<QByteArray> zipWithFile(const QByteArray& before, const QString& path, const QByteArray& contents);

/// Adds or replaces one file in an archive on disk, or else leaves the archive unchanged. The other files are copied
/// without being unpacked. An error includes the archive's name.
[[nodiscard]] Result<> saveInZip(const QString& archive, const QString& path, const QByteArray& contents);

} // namespace wadwright
