#include "core/archive/zip.h"

#include "core/archive/libzip.h"

#include <QDir>
#include <QFile>
#include <QScopeGuard>

namespace wadwright {
namespace {

bool leadsOutside(const QString& path) {
    return path.startsWith(u'/') || path.indexOf(u':') == 1 || path == u".." || path.startsWith(u"../");
}

bool isMacJunk(const QString& path) {
    const QStringList parts = path.split(u'/');
    return parts.contains(u"__MACOSX") || parts.back() == u".DS_Store" || parts.back().startsWith(u"._");
}

bool isFolderOrLink(zip_t* archive, const zip_stat_t& entry) {
    // Unix tools keep a file's mode in the upper half of its attributes.
    constexpr zip_uint32_t typeBits = 0170000;
    constexpr zip_uint32_t link = 0120000;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, entry.index, 0, &system, &attributes);
    const std::string_view name = entry.name;
    return name.empty() || name.ends_with('/') || name.ends_with('\\') ||
           (system == ZIP_OPSYS_UNIX && (attributes >> 16 & typeBits) == link);
}

std::unexpected<Error> describeOpenError(int code) {
    if (code == ZIP_ER_NOENT)
        return fail("there is no such file");
    if (code == ZIP_ER_NOZIP || code == ZIP_ER_TRUNCATED_ZIP)
        return fail("{}", notAZip);
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const QScopeGuard cleanUp([&] { zip_error_fini(&error); });
    return fail("it cannot be read as a zip archive ({})", std::string(zip_error_strerror(&error)));
}

} // namespace

bool isZipFile(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(2) == "PK";
}

std::optional<ZipPath> splitAtZip(const QString& path) {
    for (qsizetype end = path.lastIndexOf(u'/'); end > 0; end = path.lastIndexOf(u'/', end - 1))
        if (const QString start = path.first(end); QFileInfo::exists(start))
            return isZipFile(start) ? std::optional(ZipPath{start, path.sliced(end + 1)}) : std::nullopt;
    return std::nullopt;
}

Result<Zip> Zip::open(const QString& path, const ZipLimits& limits) {
    int code = ZIP_ER_OK;
    zip_t* archive = zip_open(path.toUtf8().constData(), ZIP_RDONLY, &code);
    if (!archive)
        return describeOpenError(code);
    Zip opened;
    opened.m_archive.reset(archive, zip_discard);
    return opened.readDirectory(limits).transform([&] { return std::move(opened); });
}

Result<> Zip::readDirectory(const ZipLimits& limits) {
    const zip_int64_t count = zip_get_num_entries(m_archive.get(), 0);
    if (count > limits.entries)
        return fail("it has {} entries, but the limit is {}", count, limits.entries);
    std::uint64_t total = 0;
    for (zip_uint64_t index = 0; std::cmp_less(index, count); ++index) {
        zip_stat_t entry;
        if (zip_stat_index(m_archive.get(), index, 0, &entry) < 0)
            return fail("entry {}: {}", index, errorOf(m_archive.get()));
        const QString path = cleanName(entry.name);
        if (isFolderOrLink(m_archive.get(), entry) || isMacJunk(path))
            continue;
        if (leadsOutside(path))
            return fail("{}: this path leads out of the archive", path.toStdString());
        if (entry.size > limits.fileBytes)
            return fail("{}: it unpacks to more than {} MiB", path.toStdString(), limits.fileBytes >> 20);
        total += entry.size;
        if (total > limits.totalBytes)
            return fail("it unpacks to more than {} MiB", limits.totalBytes >> 20);
        m_files.push_back({path, entry.size, index});
    }
    return {};
}

Result<QByteArray> Zip::read(const File& file) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> stream(zip_fopen_index(m_archive.get(), file.index, 0),
                                                                    zip_fclose);
    const auto failure = [&](const std::string& cause) {
        return fail("{}: it cannot be unpacked ({})", file.path.toStdString(), cause);
    };
    if (!stream)
        return failure(errorOf(m_archive.get()));
    QByteArray bytes(static_cast<qsizetype>(file.size), Qt::Uninitialized);
    const zip_int64_t bytesRead = zip_fread(stream.get(), bytes.data(), file.size);
    // libzip verifies the checksum only at the end of the data, so this tries to read one more byte.
    char extra = 0;
    const zip_int64_t extraBytesRead = bytesRead < 0 ? bytesRead : zip_fread(stream.get(), &extra, 1);
    if (extraBytesRead < 0)
        return failure(zip_file_strerror(stream.get()));
    if (bytesRead != bytes.size() || extraBytesRead > 0)
        return failure("its size is not what the archive's directory says");
    return bytes;
}

QString commonFolder(const QStringList& paths) {
    const auto folderOf = [](const QString& path) { return path.left(path.lastIndexOf(u'/') + 1); };
    QString folder = folderOf(paths.value(0));
    for (const QString& path : paths)
        while (!path.startsWith(folder))
            folder = folderOf(folder.chopped(1));
    return folder;
}

} // namespace wadwright
