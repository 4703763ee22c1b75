#include "app/window/recovery.h"

#include "app/window/document_dialogs.h"

#include <QLocale>
#include <QMainWindow>

namespace wadwright {

Recovery::Recovery(const WindowParts& parts, QString folder) : m_parts(parts), m_folder(std::move(folder)) {
    connect(&parts.live, &LiveScene::documentReplaced, this, &Recovery::forget);
    connect(&parts.live, &LiveScene::sceneReplaced, this, &Recovery::followSubject);
    connect(&parts.live, &LiveScene::mapEdited, this, &Recovery::record);
}

void Recovery::forget() {
    if (const auto kept = std::exchange(m_journal, nullptr))
        kept->journal.reset();
}

void Recovery::followSubject() {
    if (m_folder.isEmpty())
        return;
    const JournalSubject subject = journalSubject(m_parts.loader.project()->files, m_parts.loader.home().stored(),
                                                  m_parts.live.document()->map().name);
    std::unique_ptr<Kept> before;
    if (!m_journal || m_journal->subject != subject)
        before = std::exchange(m_journal, std::make_unique<Kept>(m_folder, subject));
    record({});
    // Only now, so that there is no moment without one.
    if (before)
        before->journal.reset();
}

void Recovery::record(const ChangeSet& changes) {
    const Document& document = *m_parts.live.document();
    if (!m_journal || document.isEditing())
        return;
    if (document.isSaved()) {
        m_journal->journal.reset();
        return;
    }
    const Result<> recorded = m_journal->journal.record(document.map(), changes);
    if (!std::exchange(m_isFailing, !recorded) && !recorded)
        m_parts.postWarnings({"A crash would lose the unsaved edits: " + recorded.error().message});
}

bool Recovery::offer() {
    std::vector<AbandonedJournal> journals;
    if (!m_folder.isEmpty())
        journals = abandonedJournals(m_folder);
    const bool any = !journals.empty();
    offerFrom(std::move(journals));
    return any;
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
                if (!m_isFailing)
                    left->discard();
            });
            return;
        }
        if (button == QMessageBox::Discard)
            left->discard();
        offerFrom(rest);
    });
}

} // namespace wadwright
