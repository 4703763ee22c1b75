#include "core/recovery/journal.h"

#include "core/archive/file_system.h"
#include "core/archive/paths.h"
#include "core/archive/save_file.h"
#include "core/map/dialect.h"

#include <QDir>
#include <QUuid>

#include <algorithm>

namespace wadwright {
namespace {

constexpr qint64 changeBytesAllowed = qint64{8} << 20;

QString lockPath(const QString& journal) {
    return journal + ".lock";
}

/// False only if a running editor has the lock. One that cannot be made, as on a full disk, belongs to nobody.
///
/// A lock file's contents cannot be trusted: a power cut leaves it empty, and a copied home folder brings another
/// machine's. But its owner also holds a lock of the operating system on it, which makes `removeStaleLockFile` fail.
bool take(QLockFile& lock) {
    lock.setStaleLockTime(0);
    if (lock.isLocked() || lock.tryLock())
        return true;
    if (lock.error() == QLockFile::LockFailedError && lock.removeStaleLockFile() && lock.tryLock())
        return true;
    const QFileInfo file(lock.fileName());
    const bool couldRemove = file.isFile() && file.isWritable() && QFileInfo(file.path()).isWritable();
    return lock.error() != QLockFile::LockFailedError || !couldRemove;
}

bool hasChanged(const JournalSubject& subject) {
    if (subject.home.isEmpty())
        return false;
    const auto wad = Wad::open(subject.home);
    const std::vector<MapEntry> maps = wad ? mapsIn(*wad) : std::vector<MapEntry>();
    // In a project's maps/, the marker need not have the map's name.
    return std::ranges::none_of(maps, [&](const MapEntry& entry) {
        return (entry.name == subject.map || maps.size() == 1) && elementsDigest(entry) == subject.digest;
    });
}

Result<JournalContents> contentsOf(const QString& path) {
    return readWholeFile(path).and_then([&](const QByteArray& bytes) {
        auto contents = readJournal(bytes);
        return contents ? std::move(contents) : failIn(labelOf(path), contents.error());
    });
}

} // namespace

JournalSubject journalSubject(const QStringList& files, const std::optional<MapEntry>& stored,
                              const std::string& name) {
    JournalSubject subject{.map = stored ? stored->name : name};
    for (const QString& file : files)
        subject.files << QFileInfo(file).absoluteFilePath();
    if (stored) {
        subject.home = QFileInfo(stored->wad->path()).absoluteFilePath();
        subject.digest = elementsDigest(*stored);
    }
    return subject;
}

JournalEntry JournalEntries::next(const Map& map, const ChangeSet& changes) {
    const Dialect dialect = dialectOf(map);
    const bool isStart = std::exchange(m_dialect, dialect) != dialect || m_room <= 0;
    QByteArray bytes = isStart ? journalStart(m_subject, map) : journalChange(map, changes, m_names);
    m_names = map.names.size();
    m_room = isStart ? bytes.size() + changeBytesAllowed : m_room - bytes.size();
    return {std::move(bytes), isStart};
}

Journal::Journal(const QString& folder)
    : m_path(QDir(folder).absoluteFilePath(QUuid::createUuid().toString(QUuid::Id128) + ".journal")),
      m_lock(lockPath(m_path)) {}

Result<> Journal::write(const JournalEntry& entry) {
    const bool wasWhole = std::exchange(m_isWhole, false);
    if (entry.isStart) {
        const QString folder = QFileInfo(m_path).path();
        if (const Result<> made = makeFolder(folder); !made)
            return failIn(labelOf(folder) + ": cannot keep a recovery journal in this folder", made.error());
        // A journal without its lock is better than none, and if the folder takes no files, writing tells why.
        take(m_lock);
        return saveFile(m_path, entry.bytes).transform([this] { m_isWhole = true; });
    }
    if (!wasWhole)
        return fail("{}: it lacks an earlier edit", labelOf(m_path));
    QFile file(m_path);
    const Result<> written = file.open(QIODevice::Append | QIODevice::ExistingOnly | QIODevice::Unbuffered)
                                 ? writeAll(file, entry.bytes).and_then([&] { return syncFile(file); })
                                 : fail("{}", file.errorString().toStdString());
    if (!written)
        return failIn(labelOf(m_path) + ": cannot write it", written.error());
    m_isWhole = true;
    return {};
}

void Journal::remove() {
    m_isWhole = false;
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
        if (!take(*lock) || !QFile::exists(path))
            continue;
        auto contents = contentsOf(path);
        const bool homeChanged = contents && hasChanged(contents->subject);
        journals.push_back({path, file.lastModified(), std::move(contents), homeChanged, std::move(lock)});
    }
    return journals;
}

} // namespace wadwright
