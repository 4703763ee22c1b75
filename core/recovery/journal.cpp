#include "core/recovery/journal.h"

#include "core/archive/file_io.h"
#include "core/archive/file_system.h"
#include "core/archive/paths.h"
#include "core/map/dialect.h"

#include <QDir>
#include <QUuid>

#include <algorithm>

namespace wadwright {
namespace {

constexpr qint64 maxChangeBytes = qint64{8} << 20;

QString lockPath(const QString& journal) {
    return journal + ".lock";
}

/// Takes the journal's lock if it can, and returns whether a running editor holds it.
///
/// A lock file that was left behind must not hide a journal, but QLockFile trusts one that is empty (after a power cut)
/// or from another machine. Only a running editor also holds the system's lock, which makes `removeStaleLockFile` fail.
/// That call fails too if the file cannot be deleted, and the journal is then offered.
bool isLockedByRunningEditor(QLockFile& lock) {
    lock.setStaleLockTime(0);
    if (lock.tryLock() || (lock.removeStaleLockFile() && lock.tryLock()))
        return false;
    const QFileInfo file(lock.fileName());
    return file.isFile() && file.isWritable() && QFileInfo(file.path()).isWritable();
}

bool hasMapFileChanged(const JournalHeader& header) {
    if (header.location.isEmpty())
        return false;
    const auto wad = Wad::open(header.location);
    const std::vector<MapEntry> maps = wad ? mapsIn(*wad) : std::vector<MapEntry>();
    // In a project's maps/ folder, the map's marker lump may have a different name from the map.
    return std::ranges::none_of(maps, [&](const MapEntry& entry) {
        return (entry.name == header.map || maps.size() == 1) && elementsDigest(entry) == header.digest;
    });
}

Result<JournalContents> contentsOf(const QString& path) {
    return readWholeFile(path).and_then([&](const QByteArray& bytes) {
        auto contents = readJournal(bytes);
        return contents ? std::move(contents) : failIn(labelOf(path), contents.error());
    });
}

} // namespace

JournalHeader makeJournalHeader(const QStringList& files, const std::optional<MapEntry>& stored,
                                const std::string& name) {
    JournalHeader header{.map = stored ? stored->name : name};
    for (const QString& file : files)
        header.files << QFileInfo(file).absoluteFilePath();
    if (stored) {
        header.location = QFileInfo(stored->wad->path()).absoluteFilePath();
        header.digest = elementsDigest(*stored);
    }
    return header;
}

JournalEntry JournalEncoder::next(const Map& map, const ChangeSet& changes) {
    const Dialect dialect = dialectOf(map);
    const bool isSnapshot = std::exchange(m_dialect, dialect) != dialect || m_bytesUntilSnapshot <= 0;
    QByteArray bytes = isSnapshot ? journalSnapshot(m_header, map) : journalChange(map, changes, m_nameCount);
    m_nameCount = map.names.size();
    m_bytesUntilSnapshot = isSnapshot ? bytes.size() + maxChangeBytes : m_bytesUntilSnapshot - bytes.size();
    return {std::move(bytes), isSnapshot};
}

Journal::Journal(const QString& folder)
    : m_path(QDir(folder).absoluteFilePath(QUuid::createUuid().toString(QUuid::Id128) + ".journal")),
      m_lock(lockPath(m_path)) {}

Result<> Journal::write(const JournalEntry& entry) {
    const bool wasComplete = std::exchange(m_isComplete, false);
    if (entry.isSnapshot) {
        const QString folder = QFileInfo(m_path).path();
        if (const Result<> made = makeFolder(folder); !made)
            return failIn(labelOf(folder) + ": cannot keep a recovery journal in this folder", made.error());
        // Ignore failure: an unlocked journal is better than none, and if the folder is not writable, the write below
        // reports why.
        if (!m_lock.isLocked())
            m_lock.tryLock();
        return saveFile(m_path, entry.bytes).transform([this] { m_isComplete = true; });
    }
    if (!wasComplete)
        return fail("{}: the journal is missing an earlier edit", labelOf(m_path));
    QFile file(m_path);
    const Result<> written = file.open(QIODevice::Append | QIODevice::ExistingOnly | QIODevice::Unbuffered)
                                 ? writeAll(file, entry.bytes).and_then([&] { return syncFile(file); })
                                 : fail("{}", file.errorString().toStdString());
    if (!written)
        return failIn(labelOf(m_path) + ": cannot write it", written.error());
    m_isComplete = true;
    return {};
}

void Journal::remove() {
    m_isComplete = false;
    QFile::remove(m_path);
    m_lock.unlock();
}

void AbandonedJournal::discard() const {
    QFile::remove(path);
}

std::vector<AbandonedJournal> abandonedJournals(const QString& folder) {
    std::vector<AbandonedJournal> journals;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.journal"}, QDir::Files, QDir::Time)) {
        const QString path = file.absoluteFilePath();
        auto lock = std::make_shared<QLockFile>(lockPath(path));
        if (isLockedByRunningEditor(*lock) || !QFile::exists(path))
            continue;
        auto contents = contentsOf(path);
        const bool mapFileChanged = contents && hasMapFileChanged(contents->header);
        journals.push_back({path, file.lastModified(), std::move(contents), mapFileChanged, std::move(lock)});
    }
    return journals;
}

} // namespace wadwright
