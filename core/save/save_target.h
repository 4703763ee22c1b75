#pragma once

#include "core/archive/file_stamps.h"
#include "core/archive/wad.h"
#include "core/archive/zip.h"
#include "core/save/replacement_check.h"

#include <stop_token>

namespace wadwright {

struct ReplaceOptions {
    std::stop_token stop;
    bool isInProject = false; ///< The file is in a project folder, so its backups go in the user's data folder.
    bool needsBackup = false; ///< The user was promised a backup, so the save fails if none can be made.
};

/// A file that a save is about to replace. It remembers the file's state at the start of the save, to detect changes by
/// other programs.
class ReplacedFile {
public:
    explicit ReplacedFile(const QString& path);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool hasContents() const { return m_stamp.size > 0; }

    /// Replaces the file and keeps the old one as a backup. By default a failed backup is only a warning, because
    /// saving the new work matters more.
    [[nodiscard]] Result<> replace(const QByteArray& contents, std::vector<std::string>& warnings,
                                   const ReplaceOptions& options = {}) const;

private:
    QString m_path;
    FileStamp m_stamp;
};

/// A WAD that a save is about to write. It is either a file of its own or a file inside a zip archive.
class SaveTarget {
public:
    /// `path` may continue inside an archive. `mapName` is the map's name if the WAD is in a `maps/` folder.
    explicit SaveTarget(const QString& path, std::string mapName = {});
    /// Targets the WAD at `inside`, in a new copy of its archive at the path `copy`.
    SaveTarget(const ZipPath& inside, std::string mapName, const QString& copy);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] std::string label() const;
    /// Returns the WAD as it was before the save.
    [[nodiscard]] const Result<std::shared_ptr<const Wad>>& wad() const { return m_wad; }
    [[nodiscard]] bool hasContents() const;

    /// Runs the check on the file that `replace` would write.
    [[nodiscard]] Result<> runCheck(const ReplacementCheck& check, const QByteArray& contents) const;
    /// Writes the new contents and returns the saved WAD.
    [[nodiscard]] Result<std::shared_ptr<const Wad>>
    replace(const QByteArray& contents, std::vector<std::string>& warnings, const ReplaceOptions& options = {}) const;

private:
    QString m_path;
    std::string m_mapName;
    std::optional<ZipPath> m_zipped; ///< Set if the WAD is in an archive. The save starts from that archive's contents.
    ReplacedFile m_file;
    Result<std::shared_ptr<const Wad>> m_wad;
};

/// Returns whether both paths lead to the same existing file or folder, or to the same WAD in an archive.
[[nodiscard]] bool isSameFile(const QString& a, const QString& b);

} // namespace wadwright
