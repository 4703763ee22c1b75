#pragma once

#include "core/archive/file_stamps.h"
#include "core/archive/replacement_check.h"
#include "core/archive/wad.h"
#include "core/archive/zip.h"

#include <stop_token>

namespace wadwright {

struct ReplaceOptions {
    std::stop_token stop;
    bool isInProject = false; ///< As for `backupPath`.
    bool needsBackup = false; ///< The user was promised one, so a failure to make it fails the save.
};

/// A file on the disk that a save is about to replace, as it was when the save began.
class ReplacedFile {
public:
    explicit ReplacedFile(const QString& path);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool hasContents() const { return m_stamp.size > 0; }

    /// Keeps the old one as a backup. If it cannot, that is by default only a warning: the new work matters more.
    [[nodiscard]] Result<> replace(const QByteArray& contents, std::vector<std::string>& warnings,
                                   const ReplaceOptions& options = {}) const;

private:
    QString m_path;
    FileStamp m_stamp;
};

/// A WAD that a save is about to write: a file, or one in a zip archive.
class SaveTarget {
public:
    /// `path` may go on through an archive. `mapName` is as in Wad.
    explicit SaveTarget(const QString& path, std::string mapName = {});
    /// The WAD at `inside`, in a new copy of its archive.
    SaveTarget(const ZipPath& inside, std::string mapName, const QString& copy);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] std::string label() const;
    /// As it is now.
    [[nodiscard]] const Result<std::shared_ptr<const Wad>>& wad() const { return m_wad; }
    [[nodiscard]] bool hasContents() const;

    /// Runs the check on the file that `replace` would write.
    [[nodiscard]] Result<> ask(const ReplacementCheck& check, const QByteArray& contents) const;
    /// Returns the WAD as it then is.
    [[nodiscard]] Result<std::shared_ptr<const Wad>>
    replace(const QByteArray& contents, std::vector<std::string>& warnings, const ReplaceOptions& options = {}) const;

private:
    QString m_path;
    std::string m_mapName;
    std::optional<ZipPath> m_zipped; ///< Its archive is the one to start from.
    ReplacedFile m_file;
    Result<std::shared_ptr<const Wad>> m_wad;
};

/// Whether both lead to one file or folder that exists, or to one WAD in an archive.
[[nodiscard]] bool isSameFile(const QString& a, const QString& b);

} // namespace wadwright
