#include "core/archive/resource_changes.h"

#include "core/archive/file_stamps.h"
#include "core/archive/paths.h"

#include <QCryptographicHash>
#include <QDirIterator>

#include <ranges>
#include <set>

namespace wadwright {
namespace {

/// Systems limit how many files a user may watch.
constexpr qsizetype maxWatchedPaths = 4000;
/// An archive with more data than this is not unpacked for comparison, and counts as changed.
constexpr std::uint64_t maxComparedBytes = std::uint64_t{64} << 20;

QByteArray stampOf(const QFileInfo& file) {
    const auto [size, modified, metadataChanged] = FileStamp::of(file.filePath());
    return QByteArray::fromStdString(
        formatted("{} {} {} {}", file.filePath().toStdString(), size, modified, metadataChanged));
}

/// Excludes maps, and the backups and notes that editors, including this one, keep next to a WAD.
bool mayBeResource(const Container::Entry& entry) {
    return !entry.path.startsWith(u"maps/", Qt::CaseInsensitive) && !entry.path.contains(u".wad", Qt::CaseInsensitive);
}

void addLumps(QCryptographicHash& hash, const std::shared_ptr<const Wad>& wad) {
    std::set<const Lump*> mapLumps;
    for (const MapEntry& map : mapsIn(wad)) {
        mapLumps.insert(&map.marker());
        for (const Lump& lump : map.lumps)
            mapLumps.insert(&lump);
    }
    for (const Lump& lump : wad->lumps()) {
        if (!mapLumps.contains(&lump) && !lump.name.starts_with("GL_")) {
            hash.addData(formatted("{} {}", lump.name, lump.bytes.size()));
            hash.addData(QByteArrayView(lump.bytes));
        }
    }
}

/// Returns a hash of the container's resources, or nothing if computing it would take too long.
std::optional<QByteArray> digestOf(const Container& container) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    std::uint64_t unpacked = 0;
    for (const Container::Entry& entry : container.entries() | std::views::filter(mayBeResource)) {
        if (container.kind() == Container::Kind::Folder) {
            hash.addData(stampOf(QFileInfo(container.pathOf(entry))));
            continue;
        }
        unpacked += entry.size;
        if (unpacked > maxComparedBytes)
            return std::nullopt;
        hash.addData(entry.path.toUtf8());
        hash.addData(container.read(entry).value_or(QByteArray()));
    }
    for (const auto& wad : container.wads())
        addLumps(hash, wad);
    return hash.result();
}

/// Returns a stamp that changes whenever the resources do. It is empty if the file does not exist.
QByteArray stampOf(const QString& path, QStringList& toWatch) {
    const QFileInfo file(path);
    // A save that renames another file over this one is only noticed by watching the folder.
    toWatch << path << file.absolutePath();
    if (!file.isDir())
        return file.exists() ? stampOf(file) : QByteArray();
    const auto folder = Container::open(path);
    if (!folder)
        return QByteArray::fromStdString(folder.error().message);
    for (QDirIterator inner(path, QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
         inner.hasNext() && toWatch.size() < maxWatchedPaths / 2;)
        toWatch << inner.next();
    for (const auto& wad : (*folder)->wads())
        toWatch << wad->path();
    for (const Container::Entry& entry : (*folder)->entries())
        if (mayBeResource(entry) && toWatch.size() < maxWatchedPaths)
            toWatch << (*folder)->pathOf(entry);
    return digestOf(**folder).value_or(QByteArray());
}

bool hasSameResources(const Container& before, const Container& now) {
    if (before.kind() == Container::Kind::Folder || before.kind() == Container::Kind::Patch)
        return false;
    const auto digest = digestOf(before);
    return digest && digest == digestOf(now);
}

} // namespace

ResourceChanges::PollResult ResourceChanges::poll(std::span<const std::shared_ptr<const Container>> open) {
    PollResult result;
    std::map<QString, TrackedFile> before = std::exchange(m_trackedFiles, {});
    for (const auto& container : open) {
        const QString& path = container->path();
        if (isBuiltInPath(path) || m_trackedFiles.contains(path))
            continue;
        const QByteArray stamp = stampOf(path, result.toWatch);
        TrackedFile& tracked = m_trackedFiles[path] = before.try_emplace(path, container, stamp, stamp).first->second;
        if (std::exchange(tracked.latestStamp, stamp) != stamp) {
            result.isSettled = false;
        } else if (!stamp.isEmpty() && std::exchange(tracked.stamp, stamp) != stamp) {
            const auto now = Container::open(path);
            if (!now || !hasSameResources(*tracked.container, **now))
                result.changed << path;
            // After a failed read, the next successful one must count as a change.
            tracked.container = now.value_or(std::make_shared<const Container>());
        }
    }
    return result;
}

} // namespace wadwright
