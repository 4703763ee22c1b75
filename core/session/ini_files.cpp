#include "core/session/ini_files.h"

#include "core/archive/paths.h"

#include <QSettings>

#include <cerrno>
#include <system_error>

namespace wadwright {

Result<> checkIniVersion(const QSettings& file, int version) {
    if (file.value("version").toInt() > version)
        return fail("{}: a later release of Wadwright wrote it, so it is not changed", labelOf(file.fileName()));
    return {};
}

Result<> commitIni(QSettings& file) {
    file.sync();
    // QSettings does not report the cause of a failed write, such as a full disk, but it leaves it in errno.
    const int cause = errno;
    if (file.status() == QSettings::NoError)
        return {};
    if (file.status() == QSettings::FormatError)
        return fail("{}: it had lines that could not be read, which were dropped", labelOf(file.fileName()));
    return fail("{}: cannot write it: {}", labelOf(file.fileName()), std::generic_category().message(cause));
}

} // namespace wadwright
