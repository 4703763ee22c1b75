#pragma once

// Helpers for libzip.
//
// Assimp's shared library exports a zip_open, a zip_close and a zip_strerror of its own, and the linker takes whichever
// comes first. So only zip_close is used, and `closeArchive` looks it up in libzip itself.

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
