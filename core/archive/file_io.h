#pragma once

// Reads whole files, and writes files atomically.

#include "core/base/error.h"

#include <QByteArray>
#include <QString>

#include <functional>

namespace wadwright {

/// Writes all of `contents`, or else leaves the old file unchanged. The file keeps its access rights, and a symbolic
/// link to it keeps working. `beforeReplacing` is called once the new contents are on the disk, and can cancel the save
/// by returning an error.
[[nodiscard]] Result<> saveFile(const QString& path, const QByteArray& contents,
                                const std::function<Result<>()>& beforeReplacing = {});

/// A function that appends one piece of data to the file that is being written.
using FileSink = std::function<Result<>(std::string_view)>;
/// Works like `saveFile`, but `produce` passes the contents to a FileSink piece by piece.
[[nodiscard]] Result<> streamToFile(const QString& path, const std::function<Result<>(const FileSink&)>& produce);

/// Creates the folder that will contain the file.
[[nodiscard]] Result<> makeFolderFor(const QString& path);

/// Reads a whole file. An error includes the file's name.
[[nodiscard]] Result<QByteArray> readWholeFile(const QString& path);

} // namespace wadwright
