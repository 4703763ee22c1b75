#pragma once

#include "core/base/error.h"

#include <QString>

#include <filesystem>
#include <vector>

namespace wadwright {

inline constexpr int backupCount = 3;

/// "NAME.wad.bak1" is the newest. It is beside the file that `path` leads to, unless that is in a project folder, where
/// engines would load it. It is then in the user's data folder. Any WAD in a folder named `maps` counts as a project's.
[[nodiscard]] QString backupPath(const QString& path, int age, bool isInProject = false);

/// The backup of a file that is about to be replaced. Unless it is kept, the backups end up as they were before.
class PendingBackup {
public:
    PendingBackup(QString path, bool isInProject) : m_path(std::move(path)), m_isInProject(isInProject) {}
    PendingBackup(const PendingBackup&) = delete;
    PendingBackup& operator=(const PendingBackup&) = delete;
    ~PendingBackup() { rollBack(); }

    /// Whether the file has hard links other than its backups.
    [[nodiscard]] bool hasOtherLinks() const;
    /// Makes the file as it is now the newest backup. The file must then be replaced, not rewritten: where it can be,
    /// the backup is a hard link, which needs no room on the disk.
    [[nodiscard]] Result<> make();
    /// After the file was replaced. It drops the oldest backup.
    void keep();

private:
    /// One past `backupCount` is where the oldest waits to be dropped.
    [[nodiscard]] std::filesystem::path pathAt(int age) const;
    [[nodiscard]] Result<> rotateAndAdd();
    void rollBack() noexcept;

    QString m_path;
    bool m_isInProject;
    std::vector<std::pair<std::filesystem::path, std::filesystem::path>> m_renames; ///< From and to, in order.
    std::filesystem::path m_added;
};

} // namespace wadwright
