#include "app/documents/recovery_prompt.h"

#include "app/dialogs/document_dialogs.h"

#include <QLocale>
#include <QMainWindow>

namespace wadwright {

void RecoveryPrompt::offer(const std::function<void()>& ifNone) {
    m_tasks.add(
        [this, folder = m_context.session.journal().folder(), ifNone]() -> TaskQueue::Continuation {
            auto journals = folder.isEmpty() ? std::vector<AbandonedJournal>() : abandonedJournals(folder);
            if (journals.empty())
                return ifNone;
            return [this, found = std::move(journals)] { offerFrom(found); };
        },
        [this, ifNone](const Error& error) {
            if (ifNone)
                ifNone();
            m_context.notices.warn({"Cannot look for unsaved edits: " + error.message});
        });
}

void RecoveryPrompt::offerFrom(std::vector<AbandonedJournal> journals) {
    if (journals.empty())
        return;
    const auto abandoned = std::make_shared<const AbandonedJournal>(std::move(journals.front()));
    journals.erase(journals.begin());

    const QString when = QLocale().toString(abandoned->lastEdit, QLocale::ShortFormat);
    Question question{tr("Recover Unsaved Edits"), {}, {{QMessageBox::Cancel, tr("&Later")}}};
    const Question::Answer discard{QMessageBox::Discard, tr("&Discard")};
    if (abandoned->contents) {
        const JournalHeader& header = abandoned->contents->header;
        question.text =
            tr("Wadwright quit with unsaved edits to %1 (%2), last changed %3.\n\nRecover them?")
                .arg(QString::fromStdString(header.map),
                     header.location.isEmpty() ? tr("a new map") : QFileInfo(header.location).fileName(), when);
        question.answers.insert(question.answers.begin(), {{QMessageBox::Open, tr("&Recover")}, discard});
    } else {
        question.text = tr("The unsaved edits from %1 cannot be recovered.\n\n%2")
                            .arg(when, QString::fromStdString(abandoned->contents.error().message));
        question.answers.insert(question.answers.begin(), discard);
        question.defaultsToLast = true;
    }
    ask(m_context.window, question, [this, abandoned, rest = std::move(journals)](QMessageBox::StandardButton button) {
        if (button == QMessageBox::Open) {
            m_context.loader.recover(*abandoned->contents, abandoned->mapFileChanged, [this, abandoned] {
                // The old journal is deleted only once the new journal is known to contain the edits.
                m_context.session.journal().whenWritten([abandoned] { abandoned->discard(); });
            });
            return;
        }
        if (button == QMessageBox::Discard)
            abandoned->discard();
        offerFrom(rest);
    });
}

} // namespace wadwright
