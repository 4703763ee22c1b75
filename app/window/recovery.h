#pragma once

#include "app/window/window_parts.h"
#include "core/recovery/journal.h"

namespace wadwright {

/// Keeps the document's journal, and offers the journals that a crash has left.
class Recovery final : public QObject {
    Q_OBJECT

public:
    /// With no folder it does nothing.
    Recovery(const WindowParts& parts, QString folder);

    /// After a save, or with other files open.
    void followSubject();
    /// The user has let the unsaved edits go.
    void forget();
    /// Asks about each abandoned journal in turn, until one is taken. False if there is none.
    bool offer();

private:
    struct Kept {
        JournalSubject subject;
        Journal journal;

        Kept(const QString& folder, const JournalSubject& of) : subject(of), journal(folder, of) {}
    };

    void record(const ChangeSet& changes);
    void offerFrom(std::vector<AbandonedJournal> journals);

    WindowParts m_parts;
    QString m_folder;
    std::unique_ptr<Kept> m_journal;
    bool m_isFailing = false; ///< The user has been told.
};

} // namespace wadwright
