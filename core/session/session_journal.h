#pragma once

#include "core/background/task_queue.h"
#include "core/recovery/journal.h"

namespace wadwright {

class MapSession;

/// Writes every edit of a session's document to its recovery journal, in the background. The journal is deleted
/// whenever the document has no unsaved edits.
class SessionJournal final : public QObject {
    Q_OBJECT

public:
    explicit SessionJournal(MapSession& session) : m_session(session) {}

    /// Starts keeping journals in the folder. Call it at most once, before a map is opened. Without it, none is kept.
    void enable(const QString& folder);
    /// Returns an empty string unless journals are kept.
    [[nodiscard]] const QString& folder() const { return m_folder; }
    /// Deletes the journal, because the user has saved or discarded the edits.
    void discard();
    /// Calls `then` once the edits made so far are in the journal on disk. If they cannot be written, it is not called.
    void whenWritten(const std::function<void()>& then);
    [[nodiscard]] bool isBusy() const { return m_tasks.isBusy(); }

Q_SIGNALS:
    /// The journal could not be written. This is not emitted again until a write has succeeded.
    void failed(const std::string& cause);

private:
    using Journals = std::vector<std::shared_ptr<Journal>>;

    /// Starts a new journal if the map's name or its files have changed, for example after a save.
    void updateHeader();
    void record(const ChangeSet& changes);
    void removeLater(const std::shared_ptr<Journal>& journal);

    MapSession& m_session;
    QString m_folder;
    std::optional<JournalEncoder> m_encoder;
    std::shared_ptr<Journal> m_journal; ///< Only the background tasks may call its methods.
    /// The document's earlier journals are kept until the new one is on disk. Only the background tasks may use them.
    std::shared_ptr<Journals> m_superseded = std::make_shared<Journals>();
    bool m_isFailing = false;
    TaskQueue m_tasks;
};

} // namespace wadwright
