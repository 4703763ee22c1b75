#pragma once

// Unsaved edits, kept on disk so that they outlive a crash.

#include "core/archive/wad_maps.h"
#include "core/recovery/journal_records.h"

#include <QDateTime>
#include <QFile>
#include <QLockFile>

namespace wadwright {

/// `stored` is the map as it was last read or saved; none for a new map, which is then called `name`.
[[nodiscard]] JournalSubject journalSubject(const QStringList& files, const std::optional<MapEntry>& stored,
                                            const std::string& name);

/// One document's journal. It has a file from the first edit until `reset`, and keeps other editors from it while it
/// lives. Destroying it leaves the file, as a crash would.
class Journal {
public:
    Journal(const QString& folder, JournalSubject subject);

    /// Call it after each change, undo and redo. The first call writes the whole map, and later ones what changed.
    /// After an error the next call starts afresh.
    [[nodiscard]] Result<> record(const Map& map, const ChangeSet& changes);

    /// Removes the file: nothing is unsaved, or the user has let it go.
    void reset();
    /// After a save. If the map was edited meanwhile, follow it with `record(map, {})`.
    void reset(JournalSubject subject);

    [[nodiscard]] const QString& path() const { return m_path; }

private:
    [[nodiscard]] Result<> start(const Map& map);

    QString m_path;
    JournalSubject m_subject;
    QLockFile m_lock;
    QFile m_file;
    std::uint32_t m_names = 0; ///< How many of the map's the file has.
    qint64 m_sizeLimit = 0;    ///< Beyond it, the file starts afresh.
};

/// A journal that no running editor has. While this lives, no other editor is offered it.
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
