// Inserts, moves and deletes things in the 3D view.

#include "core/edit/operations/geometry/delete_and_dissolve.h"
#include "core/edit/operations/geometry/place_on_3d_floor.h"
#include "core/edit/operations/surfaces/surface_edits.h"
#include "core/edit/operations/transform/rotate_things.h"
#include "views/map2d/commands/map2d_commands.h"
#include "views/view3d/tools/surface_editor.h"

#include <QGuiApplication>

namespace wadwright {

void SurfaceEditor::insertThing() {
    if (!checkCanEdit(m_map2dEditor))
        return;
    if (!m_insertPosition) {
        m_map2dEditor.report(tr("Point at a floor in the 3D view first"));
        return;
    }
    // Snap only if it is safe, because the nearest grid point may be behind a wall.
    const glm::dvec2 pointed(*m_insertPosition);
    const glm::dvec2 snapped = m_map2dEditor.snapToGrid(pointed, {.modifiers = QGuiApplication::keyboardModifiers()});
    const MapIndex& index = document().index();
    const bool isClear = index.sectorAt(snapped) == index.sectorAt(pointed) && !index.nearestLine(snapped, 1);
    const Scene& scene = *m_map2dEditor.session().scene();
    const Thing next = m_map2dEditor.nextThing();
    const ThingType* type = scene.project()->tables.thing(next.type);
    insertPlacedThing(m_map2dEditor,
                      placedAmong3dFloors(scene.map(), scene.level().geometry(), next, type && type->hangs,
                                          *m_insertPosition, isClear ? snapped : glm::round(pointed)));
}

void SurfaceEditor::rotateThings(int degrees) {
    const std::vector<ThingId> ids = checkCanEdit(m_map2dEditor) ? things() : std::vector<ThingId>();
    if (!ids.empty() && applyRepeatable({"turn", {}, ids, {degrees, 0}}, tr("Cannot rotate it"), [&](glm::dvec2 total) {
            return wadwright::rotateThings(document(), ids, static_cast<int>(total.x), m_map2dEditor.defaults().game);
        }))
        m_map2dEditor.report(tr("Angle %1").arg(document().map().things[ids.front()].angle));
}

void SurfaceEditor::remove() {
    if (!checkCanEdit(m_map2dEditor))
        return;
    if (const std::vector<ThingId> ids = things(); !ids.empty() && selection().surfaces.empty()) {
        runAndReport(m_map2dEditor, tr("Cannot delete"), [&] { return deleteSelection(document(), {.things = ids}); });
    } else if (Surfaces walls = surfacesToEdit(); !walls.empty()) {
        std::erase_if(walls, std::not_fn(&SurfaceRef::isWall));
        runAndReport(m_map2dEditor, tr("Cannot remove the texture"), [&]() -> Result<> {
            if (walls.empty())
                return fail("a floor or ceiling must have a flat");
            return setTextures(document(), walls, "-");
        });
    }
}

bool SurfaceEditor::startDrag() {
    if (!m_hoveredThing || !checkCanEdit(m_map2dEditor) || !document().map().things.contains(*m_hoveredThing))
        return false;
    m_dragStart = document().map().things[*m_hoveredThing].position;
    m_map2dEditor.select({.things = things()});
    m_drag = std::make_unique<Drag>(document(), m_map2dEditor.selection(), m_map2dEditor.defaults());
    return true;
}

void SurfaceEditor::dragTo(glm::dvec2 point, Qt::KeyboardModifiers modifiers) {
    const glm::dvec2 shift = m_map2dEditor.snapToGrid(point, {.modifiers = modifiers}) - m_dragStart;
    m_map2dEditor.succeeded(m_drag->preview(Transform::move(shift)), tr("Cannot move there"));
}

void SurfaceEditor::endDrag(bool keep) {
    if (const std::unique_ptr<Drag> drag = std::move(m_drag); drag && keep)
        m_map2dEditor.succeeded(drag->finish(), tr("Cannot move there"));
}

} // namespace wadwright
