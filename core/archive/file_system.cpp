#include "core/archive/file_system.h"

#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>

#include <filesystem>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

namespace wadwright {
namespace {

#ifdef Q_OS_UNIX
std::unexpected<Error> lastSystemError() {
    return fail("{}", std::generic_category().message(errno));
}

Result<> syncHandle(int handle) {
    while (fsync(handle) != 0 && errno != EINVAL && errno != ENOTSUP)
        if (errno != EINTR)
            return lastSystemError();
    return {};
}
#endif

#ifdef Q_OS_LINUX
/// Copies extended attributes. Linux stores a file's access control list as one of them.
Result<> copyAttributes(const char* source, int handle) {
    // A new file inherits the folder's default access control list, which the old file may not have.
    fremovexattr(handle, "system.posix_acl_access");
    QByteArray names(XATTR_LIST_MAX, Qt::Uninitialized);
    names.truncate(listxattr(source, names.data(), XATTR_LIST_MAX));
    QByteArray value(XATTR_SIZE_MAX, Qt::Uninitialized);
    for (const QByteArray& name : names.split('\0')) {
        const bool isAccessList = name.startsWith("system.");
        if (!isAccessList && !name.startsWith("user."))
            continue;
        const ssize_t size = getxattr(source, name.constData(), value.data(), XATTR_SIZE_MAX);
        if (size >= 0 &&
            fsetxattr(handle, name.constData(), value.constData(), static_cast<std::size_t>(size), 0) != 0 &&
            isAccessList && errno != ENOTSUP)
            return lastSystemError();
    }
    return {};
}
#endif

} // namespace

Result<> writeAll(QFileDevice& file, QByteArrayView bytes) {
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return fail("{}", file.errorString().toStdString());
        bytes = bytes.sliced(written);
    }
    return {};
}

Result<> syncFile([[maybe_unused]] const QFileDevice& file) {
#ifdef Q_OS_UNIX
    return syncHandle(file.handle());
#else
    return {};
#endif
}

Result<> syncFolder([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    // A folder may be writable without being readable.
    if (const int handle = open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC); handle >= 0) {
        const QScopeGuard closing([handle] { close(handle); });
        return syncHandle(handle);
    }
#endif
    return {};
}

Result<> makeFolder(const QString& path) {
    std::error_code error;
    std::filesystem::create_directories(QFileInfo(path).filesystemAbsoluteFilePath(), error);
    return error ? fail("{}", error.message()) : Result<>();
}

Result<> copyAccessRights([[maybe_unused]] const QString& source, [[maybe_unused]] const QFileDevice& file) {
#ifdef Q_OS_UNIX
    const QByteArray name = QFile::encodeName(source);
    struct stat old{};
    if (stat(name.constData(), &old) != 0)
        return {};
    // Only a privileged user may change a file's owner, but anyone may set its group to one of their own.
    if (fchown(file.handle(), old.st_uid, old.st_gid) != 0)
        std::ignore = fchown(file.handle(), static_cast<uid_t>(-1), old.st_gid);
    std::ignore = fchmod(file.handle(), old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
#endif
#ifdef Q_OS_LINUX
    return copyAttributes(name.constData(), file.handle());
#else
    return {};
#endif
}

} // namespace wadwright
