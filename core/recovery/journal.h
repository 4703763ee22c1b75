#pragma once

// The recovery journal keeps unsaved edits on disk, so that they can be recovered after a crash.

#include "core/archive/wad_maps.h"
#include "core/game/map_format.h"
#include "core/recovery/journal_records.h"

#include <QDateTime>
#include <QLockFile>

namespace wadwright {

/// `stored` is the map as it was last loaded or saved. For a new map it is empty, and `name` gives the map's name.
[[nodiscard]] JournalHeader makeJournalHeader(const QStringList& files, const std::optional<MapEntry>& stored,
                                              const std::string& name);

/// Either a snapshot of the whole map, which starts the journal over, or a single change.
struct JournalEntry {
    QByteArray bytes;
    bool isSnapshot = false;
};

/// Encodes the journal entries for one document. It does no file I/O, so another thread can do the writing.
class JournalEncoder {
public:
    explicit JournalEncoder(JournalHeader header) : m_header(std::move(header)) {}

    /// Encodes the next entry. Call it after each change, undo and redo. The entry is a snapshot if it is the first
    /// one, if many changes have accumulated, or if the map's format has changed.
    [[nodiscard]] JournalEntry next(const Map& map, const ChangeSet& changes);
    /// Makes the next entry a snapshot. Call it after the journal was removed or could not be written.
    void restart() { m_bytesUntilSnapshot = 0; }
    [[nodiscard]] const JournalHeader& header() const { return m_header; }

private:
    JournalHeader m_header;
    Dialect m_dialect;               ///< The map's dialect at the last entry.
    std::uint32_t m_nameCount = 0;   ///< The number of the map's texture names that have already been encoded.
    qint64 m_bytesUntilSnapshot = 0; ///< The bytes of changes left before the next snapshot is due.
};

/// The journal file of one document. The file exists from the first entry until `remove` is called, and is locked
/// against other editor instances while this object exists. The destructor leaves the file in place, as a crash would.
class Journal {
public:
    explicit Journal(const QString& folder);

    /// Writes an entry. After an error, only a snapshot is accepted.
    [[nodiscard]] Result<> write(const JournalEntry& entry);
    /// Deletes the file. Call it when there are no unsaved edits, or when the user has discarded them.
    void remove();

    [[nodiscard]] const QString& path() const { return m_path; }

private:
    QString m_path;
    QLockFile m_lock;
    bool m_isComplete = false;
};

/// A journal that no running editor owns. If it could be locked, no other editor instance is offered it while this
/// object exists.
struct AbandonedJournal {
    QString path;
    QDateTime lastEdit;
    /// Holds the complete map, whatever has happened to the map's own file. To recover it, open the map for editing,
    /// record it in a new Journal, and then call `discard`.
    Result<JournalContents> contents;
    /// This is true if the map in the original file has since been changed or deleted.
    bool mapFileChanged = false;
    std::shared_ptr<QLockFile> lock;

    void discard() const;
};

/// Returns the abandoned journals in the folder, newest first.
[[nodiscard]] std::vector<AbandonedJournal> abandonedJournals(const QString& folder);

} // namespace wadwright
