#pragma once

// Unsaved edits, kept on disk so that they outlive a crash.

#include "core/archive/wad_maps.h"
#include "core/game/map_format.h"
#include "core/recovery/journal_records.h"

#include <QDateTime>
#include <QLockFile>

namespace wadwright {

/// `stored` is the map as it was last read or saved; none for a new map, which is then called `name`.
[[nodiscard]] JournalSubject journalSubject(const QStringList& files, const std::optional<MapEntry>& stored,
                                            const std::string& name);

/// The whole map, with which a journal starts afresh, or else one change.
struct JournalEntry {
    QByteArray bytes;
    bool isStart = false;
};

/// Makes one document's entries. It touches no file, so the writing can be left to another thread.
class JournalEntries {
public:
    explicit JournalEntries(JournalSubject subject) : m_subject(std::move(subject)) {}

    /// Call it after each change, undo and redo. The first entry is a start, and so is one after many changes or in
    /// another format.
    [[nodiscard]] JournalEntry next(const Map& map, const ChangeSet& changes);
    /// After the journal was removed, or could not be written.
    void restart() { m_room = 0; }
    [[nodiscard]] const JournalSubject& subject() const { return m_subject; }

private:
    JournalSubject m_subject;
    Dialect m_dialect;         ///< Of the last entry.
    std::uint32_t m_names = 0; ///< How many of the map's the entries have had.
    qint64 m_room = 0;         ///< Bytes of changes until the next start.
};

/// One document's journal. It has a file from the first entry until `remove`, and keeps other editors from it while it
/// lives. Destroying it leaves the file, as a crash would.
class Journal {
public:
    explicit Journal(const QString& folder);

    /// After an error, it takes nothing but a start.
    [[nodiscard]] Result<> write(const JournalEntry& entry);
    /// Nothing is unsaved, or the user has let it go.
    void remove();

    [[nodiscard]] const QString& path() const { return m_path; }

private:
    QString m_path;
    QLockFile m_lock;
    bool m_isWhole = false;
};

/// A journal that no running editor has. While this lives, no other editor is offered it, if it could be locked.
struct AbandonedJournal {
    QString path;
    QDateTime lastEdit;
    /// The map is whole, whatever has become of its file. To recover, edit it, record it in a new Journal, and
    /// `discard`.
    Result<JournalContents> contents;
    bool homeChanged = false; ///< The map in its file is no longer the one that was edited, or is gone.
    std::shared_ptr<QLockFile> lock;

    void discard() const;
};

/// The latest first.
[[nodiscard]] std::vector<AbandonedJournal> abandonedJournals(const QString& folder);

} // namespace wadwright
