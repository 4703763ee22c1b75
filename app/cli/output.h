#pragma once

// Results go to standard output and messages to standard error. Control characters, which a name from a file might
// use to steer the terminal, are replaced.

#include "core/base/error.h"

#include <QJsonObject>

#include <span>

class QImage;

namespace wadwright {

void printText(std::string_view text);
void printJson(const QJsonObject& object);
void printMessage(std::string_view message);
void printWarnings(std::span<const std::string> warnings);

/// As "1 draw" or "2 draws".
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun);

/// An error unless the name ends as a picture's does. Without `force`, also if it is a WAD's or an archive's now.
[[nodiscard]] Result<> checkPictureName(const QString& path, bool force = false);
/// Whole or not at all. The ending of `path` picks the format.
[[nodiscard]] Result<> savePicture(const QImage& picture, const QString& path);

} // namespace wadwright
