#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QString>

namespace wadwright {

/// Writes all of `contents` or leaves the old file as it was.
[[nodiscard]] Result<> saveFile(const QString& path, const QByteArray& contents);

} // namespace wadwright
