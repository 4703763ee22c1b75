#include "views/map2d/tools/insert_gesture.h"

#include "views/map2d/commands/map2d_commands.h"

namespace wadwright {

Gesture::State InsertGesture::press(Qt::MouseButton button, const Map2dPointer& /*pointer*/) {
    return button == Qt::LeftButton ? State::Finished : State::Cancelled;
}

void InsertGesture::finish() {
    if (m_pointer)
        insertAt(editor(), *m_pointer);
}

void InsertGesture::draw(Map2dOverlay& overlay) const {
    if (m_pointer)
        overlay.drawDot(insertionPoint(editor(), *m_pointer), 7, map2dHoverColour);
}

QStringList InsertGesture::hints() const {
    return {
        tr("Click: insert %1")
            .arg(editor().mode() == EditMode::Things ? thingName(editor(), editor().nextThing().type) : tr("a vertex")),
        tr("Esc: cancel")};
}

} // namespace wadwright
