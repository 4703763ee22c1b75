#pragma once

// Helpers for libzip.

#include <QDir>

#include <string>
#include <zip.h>

namespace wadwright {

inline constexpr std::string_view notAZip = "this is not a zip archive, or it is cut off";

inline std::string errorOf(zip_t* archive) {
    return zip_error_strerror(zip_get_error(archive));
}

inline QString cleanName(const char* name) {
    return QDir::cleanPath(QString::fromUtf8(name).replace(u'\\', u'/'));
}

} // namespace wadwright
