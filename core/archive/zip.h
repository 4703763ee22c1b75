#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

struct zip;

namespace wadwright {

/// These limits are checked against the archive's directory before anything is unpacked.
struct ZipLimits {
    std::int64_t entries = 200'000;
    std::uint64_t fileBytes = std::uint64_t{512} << 20;
    std::uint64_t totalBytes = std::uint64_t{4096} << 20;
};

/// An open zip archive. Only one thread may use it at a time. Errors do not name the archive, so the caller must.
class Zip {
public:
    struct File {
        QString path; ///< A normalised relative path with forward slashes.
        std::uint64_t size = 0;
        std::uint64_t index = 0;
    };

    /// Opens an archive. It is an error if the archive exceeds the limits or has a path that leads outside it.
    [[nodiscard]] static Result<Zip> open(const QString& path, const ZipLimits& limits = {});

    /// Returns the files in the archive's order. Folders, symbolic links and macOS metadata files are left out.
    [[nodiscard]] std::span<const File> files() const { return m_files; }
    /// Unpacks a file. It never returns more than `file.size` bytes, whatever the data would unpack to.
    [[nodiscard]] Result<QByteArray> read(const File& file);

private:
    [[nodiscard]] Result<> readDirectory(const ZipLimits& limits);

    std::shared_ptr<zip> m_archive;
    std::vector<File> m_files;
};

/// Returns whether the file starts with the zip signature.
[[nodiscard]] bool isZipFile(const QString& path);

/// A path that continues inside an archive, such as "mod.pk3/maps/MAP01.wad", split into its two parts.
struct ZipPath {
    QString archive;
    QString file;
};
/// Splits the path. Returns nothing unless a component before the last one is a zip archive.
[[nodiscard]] std::optional<ZipPath> splitAtZip(const QString& path);

/// Returns the deepest folder that contains all of `paths`, with a trailing slash, or an empty string for the root.
[[nodiscard]] QString commonFolder(const QStringList& paths);

} // namespace wadwright
