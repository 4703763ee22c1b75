#pragma once

#include "core/base/error.h"

#include <QString>

#include <filesystem>
#include <vector>

namespace wadwright {

inline constexpr int backupCount = 3;

/// Returns the path of a backup. `age` 1, "NAME.wad.bak1", is the newest. Backups are stored next to the file, after
/// symbolic links are resolved. For a file in a project folder they go in the user's data folder instead, because
/// engines would load them. Any WAD in a folder named `maps` counts as part of a project.
[[nodiscard]] QString backupPath(const QString& path, int age, bool isInProject = false);

/// The backup of a file that is about to be replaced. Unless `keep` is called, the destructor restores the previous set
/// of backups.
class PendingBackup {
public:
    PendingBackup(QString path, bool isInProject) : m_path(std::move(path)), m_isInProject(isInProject) {}
    PendingBackup(const PendingBackup&) = delete;
    PendingBackup& operator=(const PendingBackup&) = delete;
    ~PendingBackup() { rollBack(); }

    /// Returns whether the file has hard links other than its backups.
    [[nodiscard]] bool hasOtherLinks() const;
    /// Makes the current file the newest backup. The caller must then replace the file, not rewrite it in place,
    /// because the backup is a hard link where possible, which needs no disk space.
    [[nodiscard]] Result<> make();
    /// Keeps the new backup and deletes the oldest. Call it after the file has been replaced.
    void keep();

private:
    /// Returns a backup's path. Age `backupCount + 1` is where the oldest backup waits to be deleted.
    [[nodiscard]] std::filesystem::path pathForAge(int age) const;
    [[nodiscard]] Result<> rotateAndAdd();
    void rollBack() noexcept;

    QString m_path;
    bool m_isInProject;
    /// The old and new path of each rename, in the order in which they were done.
    std::vector<std::pair<std::filesystem::path, std::filesystem::path>> m_renames;
    std::filesystem::path m_newBackup;
};

} // namespace wadwright
