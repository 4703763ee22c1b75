#pragma once

// The operating system calls that saving needs beyond what Qt offers. An error gives the system's reason, and the
// caller adds the file name.

#include "core/base/error.h"

#include <QFileDevice>

namespace wadwright {

/// Writes all the bytes to a file, which must be unbuffered. It retries after a partial write, which is the first sign
/// of a full disk, because Qt reports no reason for one.
[[nodiscard]] Result<> writeAll(QFileDevice& file, QByteArrayView bytes);

/// Waits until the written data is on the disk. It is not an error if the file system cannot sync.
[[nodiscard]] Result<> syncFile(const QFileDevice& file);
/// Waits until a folder's entries, such as a file that was just renamed, are on the disk.
[[nodiscard]] Result<> syncFolder(const QString& path);

/// Creates the folder and any missing parent folders.
[[nodiscard]] Result<> makeFolder(const QString& path);

/// Copies the access control list and extended attributes of the file at `source` to `file`, and also its group and
/// owner as far as this user is allowed to. It does nothing if `source` does not exist.
[[nodiscard]] Result<> copyAccessRights(const QString& source, const QFileDevice& file);

} // namespace wadwright
