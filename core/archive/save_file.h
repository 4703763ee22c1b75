#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QString>

#include <functional>

namespace wadwright {

/// Writes all of `contents` or leaves the old file as it was. Its access rights stay, and so does a symbolic link to
/// it. `beforeReplacing` is called once the new contents are on the disk, and may still call the whole thing off.
[[nodiscard]] Result<> saveFile(const QString& path, const QByteArray& contents,
                                const std::function<Result<>()>& beforeReplacing = {});

/// The same for contents that come piece by piece: `produce` hands each to the sink that it is given.
using FileSink = std::function<Result<>(std::string_view)>;
[[nodiscard]] Result<> streamToFile(const QString& path, const std::function<Result<>(const FileSink&)>& produce);

/// Makes the folder that the file belongs in.
[[nodiscard]] Result<> makeFolderFor(const QString& path);

/// The error names it.
[[nodiscard]] Result<QByteArray> readWholeFile(const QString& path);

} // namespace wadwright
