#include "app/window/recovery.h"

#include "app/window/document_dialogs.h"
#include "core/base/guarded.h"

#include <QLocale>
#include <QMainWindow>

namespace wadwright {
namespace {

void removeAll(std::vector<std::shared_ptr<Journal>>& journals) {
    for (const auto& journal : std::exchange(journals, {}))
        journal->remove();
}

} // namespace

Recovery::Recovery(const WindowParts& parts, QString folder) : m_parts(parts), m_folder(std::move(folder)) {
    connect(&parts.live, &LiveScene::documentReplaced, this, &Recovery::forget);
    connect(&parts.live, &LiveScene::sceneReplaced, this, &Recovery::followSubject);
    connect(&parts.live, &LiveScene::mapEdited, this, &Recovery::record);
}

void Recovery::forget() {
    removeLater(std::exchange(m_journal, nullptr));
    m_entries.reset();
}

void Recovery::removeLater(const std::shared_ptr<Journal>& journal) {
    if (journal)
        m_tasks.add([journal, superseded = m_superseded] {
            journal->remove();
            removeAll(*superseded);
            return nullptr;
        });
}

void Recovery::followSubject() {
    if (m_folder.isEmpty())
        return;
    const JournalSubject subject = journalSubject(m_parts.loader.project()->files, m_parts.loader.home().stored(),
                                                  m_parts.live.document()->map().name);
    if (!m_entries || m_entries->subject() != subject) {
        if (const auto before = std::exchange(m_journal, std::make_shared<Journal>(m_folder)))
            m_tasks.add([before, superseded = m_superseded] {
                superseded->push_back(before);
                return nullptr;
            });
        m_entries.emplace(subject);
    }
    record({});
}

void Recovery::record(const ChangeSet& changes) {
    const Document& document = *m_parts.live.document();
    if (!m_entries || document.isEditing())
        return;
    if (document.isSaved()) {
        m_entries->restart();
        removeLater(m_journal);
        return;
    }
    m_tasks.add(
        [this, journal = m_journal, superseded = m_superseded, entry = m_entries->next(document.map(), changes)] {
            const Result<> written = guarded([&] { return journal->write(entry); });
            if (written)
                removeAll(*superseded);
            return [this, written] {
                if (!written && m_entries)
                    m_entries->restart();
                if (!std::exchange(m_isFailing, !written) && !written)
                    m_parts.notices.warn({"A crash would lose the unsaved edits: " + written.error().message});
            };
        });
}

void Recovery::offer(const std::function<void()>& ifNone) {
    m_tasks.add(
        [this, folder = m_folder, ifNone]() -> TaskQueue::Then {
            auto journals = folder.isEmpty() ? std::vector<AbandonedJournal>() : abandonedJournals(folder);
            if (journals.empty())
                return ifNone;
            return [this, found = std::move(journals)] { offerFrom(found); };
        },
        [this, ifNone](const Error& error) {
            if (ifNone)
                ifNone();
            m_parts.notices.warn({"Cannot look for unsaved edits: " + error.message});
        });
}

void Recovery::offerFrom(std::vector<AbandonedJournal> journals) {
    if (journals.empty())
        return;
    const auto left = std::make_shared<const AbandonedJournal>(std::move(journals.front()));
    journals.erase(journals.begin());

    const QString when = QLocale().toString(left->lastEdit, QLocale::ShortFormat);
    Question question{tr("Recover Unsaved Edits"), {}, {{QMessageBox::Cancel, tr("&Later")}}};
    const Question::Answer discard{QMessageBox::Discard, tr("&Discard")};
    if (left->contents) {
        const JournalSubject& subject = left->contents->subject;
        question.text = tr("Wadwright ended with unsaved edits to %1 (%2), last changed %3.\n\nBring them back?")
                            .arg(QString::fromStdString(subject.map),
                                 subject.home.isEmpty() ? tr("a new map") : QFileInfo(subject.home).fileName(), when);
        question.answers.insert(question.answers.begin(), {{QMessageBox::Open, tr("&Recover")}, discard});
    } else {
        question.text = tr("The unsaved edits of %1 cannot be brought back.\n\n%2")
                            .arg(when, QString::fromStdString(left->contents.error().message));
        question.answers.insert(question.answers.begin(), discard);
        question.defaultsToLast = true;
    }
    ask(m_parts.window, question, [this, left, rest = std::move(journals)](QMessageBox::StandardButton button) {
        if (button == QMessageBox::Open) {
            m_parts.loader.recover(*left->contents, left->homeChanged, [this, left] {
                // Once it is known that the new journal has the edits.
                m_tasks.add([this, left] {
                    return [this, left] {
                        if (!m_isFailing)
                            left->discard();
                    };
                });
            });
            return;
        }
        if (button == QMessageBox::Discard)
            left->discard();
        offerFrom(rest);
    });
}

} // namespace wadwright
