#include "core/session/session_journal.h"

#include "core/base/guarded.h"
#include "core/session/map_session.h"

namespace wadwright {
namespace {

void removeAll(std::vector<std::shared_ptr<Journal>>& journals) {
    for (const auto& journal : std::exchange(journals, {}))
        journal->remove();
}

} // namespace

void SessionJournal::enable(const QString& folder) {
    m_folder = folder;
    connect(&m_session, &MapSession::documentReplaced, this, &SessionJournal::discard);
    connect(&m_session, &MapSession::sceneReplaced, this, &SessionJournal::updateHeader);
    connect(&m_session, &MapSession::locationChanged, this, &SessionJournal::updateHeader);
    connect(&m_session, &MapSession::mapEdited, this, &SessionJournal::record);
}

void SessionJournal::discard() {
    removeLater(std::exchange(m_journal, nullptr));
    m_encoder.reset();
}

void SessionJournal::whenWritten(const std::function<void()>& then) {
    m_tasks.add([this, then] {
        return [this, then] {
            if (!m_isFailing)
                then();
        };
    });
}

void SessionJournal::removeLater(const std::shared_ptr<Journal>& journal) {
    if (journal)
        m_tasks.add([journal, superseded = m_superseded] {
            journal->remove();
            removeAll(*superseded);
            return nullptr;
        });
}

void SessionJournal::updateHeader() {
    const JournalHeader header =
        makeJournalHeader(m_session.project()->files, m_session.location().stored(), m_session.document()->map().name);
    if (!m_encoder || m_encoder->header() != header) {
        if (const auto previous = std::exchange(m_journal, std::make_shared<Journal>(m_folder)))
            m_tasks.add([previous, superseded = m_superseded] {
                superseded->push_back(previous);
                return nullptr;
            });
        m_encoder.emplace(header);
    }
    record({});
}

void SessionJournal::record(const ChangeSet& changes) {
    const Document& document = *m_session.document();
    if (!m_encoder || document.isEditing())
        return;
    if (!m_session.isModified()) {
        m_encoder->restart();
        removeLater(m_journal);
        return;
    }
    m_tasks.add(
        [this, journal = m_journal, superseded = m_superseded, entry = m_encoder->next(document.map(), changes)] {
            const Result<> written = guarded([&] { return journal->write(entry); });
            if (written)
                removeAll(*superseded);
            return [this, written] {
                if (!written && m_encoder)
                    m_encoder->restart();
                if (!std::exchange(m_isFailing, !written) && !written)
                    Q_EMIT failed(written.error().message);
            };
        });
}

} // namespace wadwright
