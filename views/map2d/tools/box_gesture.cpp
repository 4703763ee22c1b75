#include "views/map2d/tools/box_gesture.h"

#include "core/edit/operations/geometry/shapes.h"
#include "views/map2d/layers/element_highlights.h"
#include "views/map2d/map2d_editor.h"

namespace wadwright {

Gesture::State BoxGesture::release(Qt::MouseButton button, const Map2dPointer& /*pointer*/) {
    return button == Qt::LeftButton ? State::Finished : State::InProgress;
}

Selection BoxGesture::elementsInBox() const {
    return allIn(editor().index(), boxAround(Edge{m_start, m_pointer.position}), editor().mode());
}

void BoxGesture::finish() {
    if (m_pointer.modifiers.testFlag(Qt::ControlModifier))
        editor().select(without(editor().selection(), elementsInBox()));
    else if (m_pointer.modifiers.testFlag(Qt::ShiftModifier))
        editor().select(unionOf(editor().document().map(), editor().selection(), elementsInBox()));
    else
        editor().select(elementsInBox());
}

void BoxGesture::draw(Map2dOverlay& overlay) const {
    const std::vector<glm::dvec2> corners = rectanglePoints(m_start, m_pointer.position);
    overlay.fillPolygon(corners, map2dPreviewColour, 24);
    highlightElements(overlay, *editor().session().scene(), editor().index(), elementsInBox(), map2dHoverColour);
    overlay.drawOutline(corners, 1, map2dPreviewColour);
}

QStringList BoxGesture::hints() const {
    return {tr("Release: select what is in the box"), tr("Shift: add"), tr("Ctrl: deselect"), tr("Esc: cancel")};
}

} // namespace wadwright
