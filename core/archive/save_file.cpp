#include "core/archive/save_file.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace wadwright {

Result<> saveFile(const QString& path, const QByteArray& contents, const std::function<Result<>()>& beforeReplacing) {
    const auto failure = [&](const QString& cause) {
        return fail("{}: cannot write it: {}", QDir::toNativeSeparators(path).toStdString(), cause.toStdString());
    };
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return failure("it is a folder or a device");
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size() || !file.flush())
        return failure(file.errorString());
    if (Result<> allowed = beforeReplacing ? beforeReplacing() : Result<>(); !allowed)
        return allowed;
    if (!file.commit())
        return failure(file.errorString());
    return {};
}

} // namespace wadwright
