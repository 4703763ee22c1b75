#pragma once

// What saving needs of the operating system beyond Qt. Errors give the system's cause, and leave naming the file to the
// caller.

#include "core/base/error.h"

#include <QFileDevice>

namespace wadwright {

/// The file must be unbuffered. Qt reports no cause for a partial write, which is how a full disk first shows.
[[nodiscard]] Result<> writeAll(QFileDevice& file, QByteArrayView bytes);

/// Waits until what was written is on the disk. A file system that has no such operation is no error.
[[nodiscard]] Result<> syncFile(const QFileDevice& file);
/// The same for a folder's entries, such as a file that was just renamed.
[[nodiscard]] Result<> syncFolder(const QString& path);

/// With its parents.
[[nodiscard]] Result<> makeFolder(const QString& path);

/// Gives `file` the access control list and extended attributes of the file at `model`, and its group and owner as far
/// as this user may. It does nothing if there is no such file.
[[nodiscard]] Result<> copyAccessRights(const QString& model, const QFileDevice& file);

} // namespace wadwright
