#pragma once

#include <QDir>

#include <string>

namespace wadwright {

/// Returns the path as it is shown in messages.
inline std::string labelOf(const QString& path) {
    return QDir::toNativeSeparators(path).toStdString();
}

/// Returns whether the path is in the program's built-in Qt resources.
inline bool isBuiltInPath(const QString& path) {
    return path.startsWith(u':');
}

/// Returns a map's name without the characters that some systems forbid in file names.
inline QString fileNameFor(const std::string& name) {
    return QString::fromStdString(name).removeIf(
        [](QChar letter) { return QStringView(u"/\\:*?\"<>|").contains(letter); });
}

} // namespace wadwright
