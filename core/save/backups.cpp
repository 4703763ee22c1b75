#include "core/save/backups.h"

#include "core/archive/file_io.h"
#include "core/archive/paths.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <ranges>

namespace wadwright {

QString backupPath(const QString& path, int age, bool isInProject) {
    const QFileInfo given(path);
    const QFileInfo file(given.exists() ? given.canonicalFilePath() : given.absoluteFilePath());
    const QString extension = ".bak" + QString::number(age);
    if (!isInProject && (file.dir().dirName().toLower() != "maps" || file.suffix().toLower() != "wad"))
        return file.filePath() + extension;
    return QDir::cleanPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                           "/wadwright/backups/" + file.filePath().remove(u':') + extension);
}

std::filesystem::path PendingBackup::pathForAge(int age) const {
    const QString path = backupPath(m_path, std::min(age, backupCount), m_isInProject);
    return QFileInfo(age > backupCount ? path + ".old" : path).filesystemFilePath();
}

bool PendingBackup::hasOtherLinks() const {
    const std::filesystem::path file = QFileInfo(m_path).filesystemFilePath();
    std::error_code error;
    // A save that was killed can leave a backup that is a hard link to the file itself.
    std::uintmax_t expectedLinks = 1;
    for (int age = 1; age <= backupCount + 1; ++age)
        expectedLinks += std::filesystem::equivalent(file, pathForAge(age), error) ? 1U : 0U;
    const std::uintmax_t linkCount = std::filesystem::hard_link_count(file, error);
    return !error && linkCount > expectedLinks;
}

Result<> PendingBackup::make() {
    const Result<> made = rotateAndAdd();
    if (made)
        return {};
    rollBack();
    return failIn(labelOf(m_path) + ": cannot back it up", made.error());
}

Result<> PendingBackup::rotateAndAdd() {
    const QString newest = backupPath(m_path, 1, m_isInProject);
    if (auto made = makeFolderFor(newest); !made)
        return made;
    // If the file has other hard links, writing through one of them would change a hard-linked backup too.
    const bool mayLink = !hasOtherLinks();
    std::error_code error;
    // Renaming does nothing if both names are links to the same file, so each destination is freed first.
    std::filesystem::remove(pathForAge(backupCount + 1), error);
    for (int age = backupCount; age >= 1; --age) {
        std::filesystem::rename(pathForAge(age), pathForAge(age + 1), error);
        if (!error)
            m_renames.emplace_back(pathForAge(age), pathForAge(age + 1));
        else if (error != std::errc::no_such_file_or_directory)
            return fail("{}: {}", labelOf(backupPath(m_path, age, m_isInProject)), error.message());
    }
    m_newBackup = pathForAge(1);
    if (mayLink)
        std::filesystem::create_hard_link(QFileInfo(m_path).filesystemCanonicalFilePath(), m_newBackup, error);
    if (mayLink && !error)
        return {};
    return readWholeFile(m_path)
        .and_then([&](const QByteArray& bytes) { return saveFile(newest, bytes); })
        .transform([&] { QFile::setPermissions(newest, QFile::permissions(m_path)); });
}

void PendingBackup::keep() {
    std::error_code ignoredError;
    std::filesystem::remove(pathForAge(backupCount + 1), ignoredError);
    m_renames.clear();
    m_newBackup.clear();
}

void PendingBackup::rollBack() noexcept {
    std::error_code error;
    if (!m_newBackup.empty())
        std::filesystem::remove(m_newBackup, error);
    for (const auto& [from, to] : m_renames | std::views::reverse) {
        std::filesystem::rename(to, from, error);
        // The next rename would overwrite the backup that could not be moved back.
        if (error)
            break;
    }
    m_renames.clear();
    m_newBackup.clear();
}

} // namespace wadwright
