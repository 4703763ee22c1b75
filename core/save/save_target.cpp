#include "core/save/save_target.h"

#include "core/archive/container.h"
#include "core/archive/file_io.h"
#include "core/archive/file_system.h"
#include "core/archive/paths.h"
#include "core/archive/zip_writing.h"
#include "core/save/backups.h"

#include <QDir>

#include <algorithm>

namespace wadwright {

ReplacedFile::ReplacedFile(const QString& path)
    : m_path(QFileInfo(path).absoluteFilePath()), m_stamp(FileStamp::of(m_path)) {}

Result<> ReplacedFile::replace(const QByteArray& contents, std::vector<std::string>& warnings,
                               const ReplaceOptions& options) const {
    PendingBackup backup(m_path, options.isInProject);
    const bool hasOtherLinks = backup.hasOtherLinks();
    const auto beforeReplacing = [&]() -> Result<> {
        if (options.stop.stop_requested())
            return fail("{}: the save was cancelled", labelOf(m_path));
        if (FileStamp::of(m_path) != m_stamp)
            return fail("{}: another program changed it during the save; save again", labelOf(m_path));
        Result<> made = hasContents() ? backup.make() : Result<>();
        if (made || options.needsBackup)
            return made;
        warnings.push_back(made.error().message);
        return {};
    };
    return saveFile(m_path, contents, beforeReplacing).transform([&] {
        backup.keep();
        if (hasOtherLinks)
            warnings.push_back(labelOf(m_path) + ": its other hard links still have the old contents");
        if (const Result<> synced = syncFolder(QFileInfo(m_path).canonicalPath()); !synced)
            warnings.push_back(
                formatted("{}: a power cut could undo this save, since its folder could not be synced: {}",
                          labelOf(m_path), synced.error().message));
    });
}

SaveTarget::SaveTarget(const QString& path, std::string mapName)
    : m_path(QFileInfo(path).absoluteFilePath()), m_mapName(std::move(mapName)), m_zipped(splitAtZip(m_path)),
      m_file(m_zipped ? m_zipped->archive : m_path), m_wad(Wad::open(m_path, m_mapName)) {}

SaveTarget::SaveTarget(const ZipPath& inside, std::string mapName, const QString& copy)
    : m_path(QFileInfo(copy).absoluteFilePath() + u'/' + inside.file), m_mapName(std::move(mapName)), m_zipped(inside),
      m_file(copy), m_wad(Wad::open(inside.archive + u'/' + inside.file, m_mapName)) {}

std::string SaveTarget::label() const {
    return labelOf(m_path);
}

bool SaveTarget::hasContents() const {
    if (!m_zipped)
        return m_file.hasContents();
    const auto zip = Zip::open(m_zipped->archive);
    return !zip || std::ranges::contains(zip->files(), m_zipped->file, &Zip::File::path);
}

Result<> SaveTarget::runCheck(const ReplacementCheck& check, const QByteArray& contents) const {
    // `replace` never changes an IWAD, so there is no point in asking the user to confirm.
    if (!check || (m_wad && (*m_wad)->isIwad()))
        return {};
    return Wad::parse(m_path, contents, m_mapName).and_then([&](const auto& wad) {
        if (!m_zipped || m_zipped->archive == m_file.path())
            return check(m_path, *Container::of(wad));
        return Container::open(m_zipped->archive).and_then([&](const auto& archive) {
            return Wad::parse(m_zipped->archive + u'/' + m_zipped->file, contents, m_mapName)
                .and_then([&](const auto& inside) { return check(m_file.path(), *archive->withWad(inside)); });
        });
    });
}

Result<std::shared_ptr<const Wad>> SaveTarget::replace(const QByteArray& contents, std::vector<std::string>& warnings,
                                                       const ReplaceOptions& options) const {
    const bool isUnchanged = m_wad && (*m_wad)->contents() == contents;
    const bool isCopy = m_zipped && m_zipped->archive != m_file.path();
    if (!isUnchanged && m_wad && (*m_wad)->isIwad())
        return fail("{}: it is an IWAD, which is never changed; save to a new file", label());
    const auto inArchive = [&](const QByteArray& archive) -> Result<QByteArray> {
        auto changed = isUnchanged ? archive : zipWithFile(archive, m_zipped->file, contents);
        return changed ? changed : failIn(labelOf(m_zipped->archive), changed.error());
    };
    const auto write = [&](const QByteArray& file) { return m_file.replace(file, warnings, options); };
    Result<> written;
    if (!isUnchanged || isCopy)
        written = m_zipped ? readWholeFile(m_zipped->archive).and_then(inArchive).and_then(write) : write(contents);
    return written.and_then([&] { return Wad::parse(m_path, contents, m_mapName); });
}

bool isSameFile(const QString& a, const QString& b) {
    if (const auto first = splitAtZip(a), second = splitAtZip(b); first && second)
        return first->file == second->file && QFileInfo(first->archive) == QFileInfo(second->archive);
    return !a.isEmpty() && QFileInfo::exists(a) && QFileInfo(a) == QFileInfo(b);
}

} // namespace wadwright
