#include "app/documents/renumberer.h"

#include "app/window/status_task.h"
#include "core/edit/operations/geometry/pack_sidedefs.h"

#include <QMainWindow>

namespace wadwright {
namespace {

constexpr int renumberRetryInterval = 50; // ms

} // namespace

Renumberer::Renumberer(const WindowContext& context) : m_context(context) {
    m_retryTimer.setSingleShot(true);
    m_retryTimer.setInterval(renumberRetryInterval);
    m_retryTimer.callOnTimeout(this, &Renumberer::applyWhenIdle);
    connect(&context.session, &MapSession::documentReplaced, this, [this] { m_pending.reset(); });
}

void Renumberer::follow(const SavedMap& saved, Document::Revision revision) {
    m_pending.reset();
    if (saved.numbers.isIdentity() && saved.packed.empty())
        return;
    m_pending = Pending{saved.numbers, saved.packed, revision};
    applyWhenIdle();
}

void Renumberer::applyWhenIdle() {
    if (!m_pending)
        return;
    // A running save or script works on a copy of the map with the old ids.
    const bool isMapCopyInUse =
        std::ranges::any_of(m_context.window.findChildren<StatusTask*>(), &StatusTask::isRunning);
    if (isMapCopyInUse || m_context.session.document()->isEditing() || !m_context.loader.mayInterrupt()) {
        m_retryTimer.start();
        return;
    }
    const Pending pending = *std::move(m_pending);
    m_pending.reset();
    apply(pending);
}

void Renumberer::apply(const Pending& pending) {
    MapSession& session = m_context.session;
    Document& document = *session.document();
    // Sidedefs are packed only if nothing was edited since the save: later edits may have made them differ, and a new
    // undo step would discard the redo steps. Without packing, the sidedefs that are not in the file are numbered after
    // those that are.
    if (!pending.packed.empty() && document.revision() == pending.revision && !document.canRedo()) {
        const bool wasSaved = document.isSaved();
        if (packSidedefs(document, pending.packed) && wasSaved) {
            document.markSaved(document.revision());
            Q_EMIT session.mapEdited({});
        }
    }
    session.renumber(pending.numbers);
    Q_EMIT renumbered(pending.numbers);
}

} // namespace wadwright
