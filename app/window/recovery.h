#pragma once

#include "app/window/window_parts.h"
#include "core/recovery/journal.h"
#include "views/panels/task_queue.h"

#include <QMainWindow>

namespace wadwright {

/// Keeps the document's journal, and offers the journals that a crash has left. Files are read and written in
/// order on a thread of its own.
class Recovery final : public QObject {
    Q_OBJECT

public:
    /// With no folder it does nothing.
    Recovery(const WindowParts& parts, QString folder);

    /// After a save, or with other files open.
    void followSubject();
    /// The user has let the unsaved edits go.
    void forget();
    /// Asks about each abandoned journal in turn, until one is taken.
    void offer(const std::function<void()>& ifNone = {});

private:
    void removeLater(const std::shared_ptr<Journal>& journal);
    void record(const ChangeSet& changes);
    void offerFrom(std::vector<AbandonedJournal> journals);

    using Journals = std::vector<std::shared_ptr<Journal>>;

    WindowParts m_parts;
    QString m_folder;
    std::optional<JournalEntries> m_entries;
    std::shared_ptr<Journal> m_journal; ///< Only the tasks may use it.
    /// Earlier ones of this document. They stay until the new one is on the disk. Only the tasks may use them.
    std::shared_ptr<Journals> m_superseded = std::make_shared<Journals>();
    bool m_isFailing = false; ///< The user has been told.
    TaskQueue m_tasks{&m_parts.window};
};

} // namespace wadwright
