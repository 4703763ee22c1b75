#include "core/archive/file_io.h"

#include "core/archive/file_system.h"
#include "core/archive/paths.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace wadwright {
namespace {

Result<> replaceFile(const QString& path, const std::function<Result<>(const FileSink&)>& produce,
                     const std::function<Result<>()>& beforeReplacing) {
    const auto withFileName = [&](const Result<>& result) -> Result<> {
        return result ? result : failIn(labelOf(path) + ": cannot write it", result.error());
    };
    if (const QFileInfo info(path); info.exists() && !info.isFile())
        return withFileName(fail("it is a folder or a device"));
    QSaveFile file(path);
    const auto check = [&](bool succeeded) {
        return succeeded ? Result<>() : withFileName(fail("{}", file.errorString().toStdString()));
    };
    const FileSink sink = [&](std::string_view piece) { return withFileName(writeAll(file, piece)); };
    return check(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        .and_then([&] { return produce(sink); })
        .and_then([&] { return withFileName(copyAccessRights(path, file)); })
        // The commit syncs too, but ignores an error.
        .and_then([&] { return withFileName(syncFile(file)); })
        .and_then([&] { return beforeReplacing ? beforeReplacing() : Result<>(); })
        .and_then([&] { return check(file.commit()); });
}

} // namespace

Result<> saveFile(const QString& path, const QByteArray& contents, const std::function<Result<>()>& beforeReplacing) {
    return replaceFile(path, [&](const FileSink& sink) { return sink(QByteArrayView(contents)); }, beforeReplacing);
}

Result<> streamToFile(const QString& path, const std::function<Result<>(const FileSink&)>& produce) {
    return replaceFile(path, produce, {});
}

Result<> makeFolderFor(const QString& path) {
    const Result<> made = makeFolder(QFileInfo(path).path());
    return made ? made : failIn(labelOf(path) + ": cannot make its folder", made.error());
}

Result<QByteArray> readWholeFile(const QString& path) {
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return fail("{}: {}", labelOf(path), file.errorString().toStdString());
    return bytes;
}

} // namespace wadwright
