#include "views/map2d/tools/paste_gesture.h"

#include "core/edit/operations/geometry/paste.h"
#include "views/map2d/map2d_editor.h"
#include "views/panels/text_formatting.h"

namespace wadwright {

PasteGesture::PasteGesture(Map2dEditor& editor, Conversion copied)
    : Gesture(editor), m_copied(std::move(copied)), m_preview(TransformPreview::of(m_copied.map)) {}

void PasteGesture::move(const Map2dPointer& pointer) {
    m_pointer = pointer;
    const glm::dvec2 shift = pointer.position - m_transform(m_preview.bounds.centre());
    // Geometry that was on the grid moves in whole grid steps, and does not snap to vertices or lines off the grid.
    if (const auto onGrid =
            editor().snapsToGrid(pointer) ? m_preview.pointOnGrid(editor().settings().grid) : std::nullopt) {
        const glm::dvec2 anchor = m_transform(*onGrid);
        m_transform.shift += editor().snapToGrid(anchor + shift, pointer) - anchor;
        return;
    }
    // Snap a corner, because it is more likely than the centre to have been on a finer grid.
    const glm::dvec2 anchor = m_transform(m_preview.anchorNear(m_preview.bounds.low, {}));
    m_transform.shift += snappedShift(editor(), m_preview, anchor, shift, pointer);
}

Gesture::State PasteGesture::press(Qt::MouseButton button, const Map2dPointer& /*pointer*/) {
    return button == Qt::LeftButton ? State::Finished : State::Cancelled;
}

bool PasteGesture::reorient(Reorientation change) {
    const glm::dvec2 centre = m_transform(m_preview.bounds.centre());
    m_transform = m_transform.then(transformOf(change, centre));
    // Snap again now: the centre may lie between grid points, and the user may click before moving the pointer.
    move(m_pointer.value_or(Map2dPointer{.position = centre, .modifiers = Qt::ControlModifier}));
    return true;
}

void PasteGesture::finish() {
    const Result<Pasted> pasted = pasteMap(editor().document(), m_copied.map, m_transform, editor().defaults());
    if (!editor().succeeded(pasted, tr("Cannot paste there")))
        return;
    Selection newSelection =
        editor().mode() == EditMode::Things ? Selection{} : selectionInMode(editor().index(), *pasted, editor().mode());
    newSelection.things = pasted->things;
    editor().select(newSelection);
    m_copied.losses.append_range(pasted->losses);
    Q_EMIT editor().pasted(m_copied.losses);
}

QStringList PasteGesture::hints() const {
    return {tr("Click: paste here"), tr("%1: rotate").arg(shortcutText("edit.rotateRight")),
            tr("%1: mirror").arg(shortcutText("edit.mirrorEastWest")), tr("Shift: grid on or off"),
            tr("Right click or Esc: cancel")};
}

} // namespace wadwright
