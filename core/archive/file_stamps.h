#pragma once

#include <QString>

#include <map>

namespace wadwright {

/// A file's size and timestamps, which are enough to detect that it has been written, replaced, created or removed.
struct FileStamp {
    qint64 size = -1;    ///< The size is negative if the file does not exist.
    qint64 modified = 0; ///< The modification time in milliseconds.
    /// The metadata change time in milliseconds. It is needed because a copied or unpacked file may keep its old
    /// modification time.
    qint64 metadataChanged = 0;

    [[nodiscard]] static FileStamp of(const QString& path);
    friend bool operator==(const FileStamp&, const FileStamp&) = default;
};

/// Maps each path to its stamp.
using FileStamps = std::map<QString, FileStamp>;

} // namespace wadwright
