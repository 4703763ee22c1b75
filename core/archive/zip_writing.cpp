#include "core/archive/zip_writing.h"

#include "core/archive/file_io.h"
#include "core/archive/libzip.h"
#include "core/archive/paths.h"

#include <QScopeGuard>

namespace wadwright {
namespace {

Result<QByteArray> contentsOf(zip_source_t* source) {
    zip_stat_t stat;
    if (zip_source_stat(source, &stat) < 0 || zip_source_open(source) < 0)
        return fail("{}", std::string(zip_error_strerror(zip_source_error(source))));
    const QScopeGuard close([&] { zip_source_close(source); });
    QByteArray bytes(static_cast<qsizetype>(stat.size), Qt::Uninitialized);
    if (zip_source_read(source, bytes.data(), stat.size) != bytes.size())
        return fail("{}", std::string(zip_error_strerror(zip_source_error(source))));
    return bytes;
}

} // namespace

// The archive is built in memory, so that `saveFile` can write it to disk atomically.
Result<QByteArray> zipWithFile(const QByteArray& before, const QString& path, const QByteArray& contents) {
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> source(
        zip_source_buffer_create(before.constData(), static_cast<zip_uint64_t>(before.size()), 0, nullptr),
        zip_source_free);
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        source ? zip_open_from_source(source.get(), 0, nullptr) : nullptr, zip_discard);
    if (!archive)
        return fail("{}", notAZip);
    zip_source_keep(source.get()); // The archive has taken the first reference.
    const auto failure = [&] { return fail("cannot write it: {}", errorOf(archive.get())); };

    std::optional<zip_uint64_t> existingIndex;
    for (zip_uint64_t index = 0; std::cmp_less(index, zip_get_num_entries(archive.get(), 0)); ++index)
        if (cleanName(zip_get_name(archive.get(), index, 0)) == path)
            existingIndex = index;
    zip_source_t* data =
        zip_source_buffer(archive.get(), contents.constData(), static_cast<zip_uint64_t>(contents.size()), 0);
    if (!data)
        return failure();
    if ((existingIndex ? zip_file_replace(archive.get(), *existingIndex, data, 0)
                       : zip_file_add(archive.get(), path.toUtf8().constData(), data, ZIP_FL_ENC_UTF_8)) < 0) {
        zip_source_free(data);
        return failure();
    }
    if (zip_close(archive.get()) < 0)
        return failure();
    std::ignore = archive.release(); // Closing freed it.
    return contentsOf(source.get());
}

Result<> saveInZip(const QString& archive, const QString& path, const QByteArray& contents) {
    return readWholeFile(archive).and_then([&](const QByteArray& before) -> Result<> {
        const auto after = zipWithFile(before, path, contents);
        return after ? saveFile(archive, *after) : failIn(labelOf(archive), after.error());
    });
}

} // namespace wadwright
