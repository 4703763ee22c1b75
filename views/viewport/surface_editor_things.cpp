// Placing, moving and removing things in the 3D view.

#include "core/edit/deleting.h"
#include "core/edit/slab_placing.h"
#include "core/edit/surface_edits.h"
#include "core/edit/thing_angles.h"
#include "views/viewport/plan_commands.h"
#include "views/viewport/surface_editor.h"

#include <QGuiApplication>

namespace wadwright {

void SurfaceEditor::insertThing() {
    if (!isReady(m_plan))
        return;
    if (!m_spot) {
        m_plan.report(tr("Point at a floor in the 3D view first"));
        return;
    }
    // The grid's nearest point may lie behind a wall.
    const glm::dvec2 aimed(*m_spot);
    const glm::dvec2 snapped = m_plan.snapToGrid(aimed, {.modifiers = QGuiApplication::keyboardModifiers()});
    const MapIndex& index = document().index();
    const bool isClear = index.sectorAt(snapped) == index.sectorAt(aimed) && !index.nearestLine(snapped, 1);
    const Scene& scene = *m_plan.live().scene();
    const Thing next = m_plan.nextThing();
    const ThingType* type = scene.project()->tables.thing(next.type);
    insertPlacedThing(m_plan, placedAmongSlabs(scene.map(), scene.level().plan(), next, type && type->hangs, *m_spot,
                                               isClear ? snapped : glm::round(aimed)));
}

void SurfaceEditor::turnThings(int degrees) {
    const std::vector<ThingId> ids = isReady(m_plan) ? things() : std::vector<ThingId>();
    if (!ids.empty() && repeat({"turn", {}, ids, {degrees, 0}}, tr("Cannot turn it"), [&](glm::dvec2 total) {
            return wadwright::turnThings(document(), ids, static_cast<int>(total.x), m_plan.defaults().game);
        }))
        m_plan.report(tr("Angle %1").arg(document().map().things[ids.front()].angle));
}

void SurfaceEditor::remove() {
    if (!isReady(m_plan))
        return;
    if (const std::vector<ThingId> ids = things(); !ids.empty() && selection().surfaces.empty()) {
        runAndReport(m_plan, tr("Cannot delete"), [&] { return deleteSelection(document(), {.things = ids}); });
    } else if (Surfaces walls = surfacesToEdit(); !walls.empty()) {
        std::erase_if(walls, std::not_fn(&SurfaceName::isWall));
        runAndReport(m_plan, tr("Cannot remove the texture"), [&]() -> Result<> {
            if (walls.empty())
                return fail("a floor or ceiling must have one");
            return setTextures(document(), walls, "-");
        });
    }
}

bool SurfaceEditor::startDrag() {
    if (!m_thing || !isReady(m_plan) || !document().map().things.contains(*m_thing))
        return false;
    m_dragStart = document().map().things[*m_thing].position;
    m_plan.select({.things = things()});
    m_drag = std::make_unique<Drag>(document(), m_plan.selection(), m_plan.defaults());
    return true;
}

void SurfaceEditor::dragTo(glm::dvec2 point, Qt::KeyboardModifiers modifiers) {
    const glm::dvec2 shift = m_plan.snapToGrid(point, {.modifiers = modifiers}) - m_dragStart;
    m_plan.succeeded(m_drag->preview(Transform::move(shift)), tr("Cannot move there"));
}

void SurfaceEditor::endDrag(bool keep) {
    if (const std::unique_ptr<Drag> drag = std::move(m_drag); drag && keep)
        m_plan.succeeded(drag->finish(), tr("Cannot move there"));
}

} // namespace wadwright
