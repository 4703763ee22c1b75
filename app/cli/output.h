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

/// Whole or not at all. The ending of `path` picks the format; without a known one it is PNG.
[[nodiscard]] Result<> savePicture(const QImage& picture, const QString& path);

} // namespace wadwright
