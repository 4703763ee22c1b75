#include "app/window/renumberer.h"

#include "app/window/background_job.h"
#include "core/edit/selection_renumbering.h"
#include "core/edit/sidedef_packing.h"
#include "core/geometry/surface_id.h"

#include <QMainWindow>

namespace wadwright {
namespace {

constexpr int renumberRetryInterval = 50; // ms

SharedSelection withNewIds(SharedSelection selection, const Renumbering& numbers) {
    selection.elements = renumberedSelection(selection.elements, numbers);
    for (SurfaceId& id : selection.surfaces) {
        SurfaceName name = SurfaceName::of(id);
        name.element =
            name.isWall() ? numbers.of(LinedefId{name.element}).index : numbers.of(SectorId{name.element}).index;
        if (name.slab)
            name.slab = numbers.of(*name.slab);
        id = name.id();
    }
    return selection;
}

} // namespace

Renumberer::Renumberer(const WindowParts& parts) : m_parts(parts) {
    m_retry.setSingleShot(true);
    m_retry.setInterval(renumberRetryInterval);
    m_retry.callOnTimeout(this, &Renumberer::applyWhenFree);
    connect(&parts.live, &LiveScene::documentReplaced, this, [this] { m_pending.reset(); });
}

void Renumberer::follow(const SavedMap& saved, Document::Revision revision) {
    m_pending.reset();
    if (saved.numbers.isIdentity() && saved.packed.empty())
        return;
    m_pending = Pending{saved.numbers, saved.packed, revision};
    applyWhenFree();
}

void Renumberer::applyWhenFree() {
    if (!m_pending)
        return;
    // A save or a script works on a copy with the old ids.
    const bool isCopied = std::ranges::any_of(m_parts.window.findChildren<BackgroundJob*>(), &BackgroundJob::isRunning);
    if (isCopied || m_parts.live.document()->isEditing() || !m_parts.loader.mayInterrupt()) {
        m_retry.start();
        return;
    }
    const Pending pending = *std::move(m_pending);
    m_pending.reset();
    apply(pending);
}

void Renumberer::apply(const Pending& pending) {
    LiveScene& live = m_parts.live;
    Document& document = *live.document();
    // Later edits may have made the sidedefs differ, and a new step would cost the steps that can be redone. Without
    // packing, those that the file lacks are numbered after its own.
    if (!pending.packed.empty() && document.revision() == pending.revision && !document.canRedo()) {
        const bool wasSaved = document.isSaved();
        if (packSidedefs(document, pending.packed) && wasSaved) {
            document.markSaved(document.revision());
            Q_EMIT live.mapEdited({});
        }
    }
    const SharedSelection selection = withNewIds(live.selection(), pending.numbers);
    // The scene stays, but what the views aim at would mean another element.
    Q_EMIT live.sceneEnding();
    m_parts.loader.renumberHome(pending.numbers);
    document.renumber(pending.numbers);
    live.select(selection);
    Q_EMIT live.sceneChanged();
    Q_EMIT renumbered(pending.numbers);
}

} // namespace wadwright
