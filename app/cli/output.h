#pragma once

// Results go to standard output and messages to standard error. Control characters are replaced, because a name read
// from a file could use them to send commands to the terminal.

#include "core/base/error.h"
#include "core/json/json.h"

#include <QStringList>

#include <span>

class QImage;

namespace wadwright {

void printText(std::string_view text);
void printJson(const Json& object);
void printMessage(std::string_view message);
void printWarnings(std::span<const std::string> warnings);

[[nodiscard]] Json jsonOf(const QStringList& texts);

/// Returns the count with its noun, such as "1 draw" or "2 draws".
[[nodiscard]] std::string counted(std::uint64_t count, std::string_view noun);

/// Returns an error unless the path has an image file's extension. Without `force`, it is also an error if the path is
/// an existing WAD or archive.
[[nodiscard]] Result<> checkPictureName(const QString& path, bool force = false);
/// Writes the image atomically. The extension of `path` selects the format.
[[nodiscard]] Result<> savePicture(const QImage& picture, const QString& path);

} // namespace wadwright
