#include "views/map2d/tools/move_gesture.h"

#include "views/map2d/map2d_editor.h"
#include "views/map2d/tools/transform_preview.h"

namespace wadwright {
namespace {

constexpr std::size_t maxLengthLabels = 8;

} // namespace

MoveGesture::MoveGesture(Map2dEditor& editor, Qt::MouseButton button, const Map2dPointer& start)
    : Gesture(editor), m_button(button), m_start(start.at),
      m_drag(editor.document(), withThingsInside(editor.index(), editor.selection()), editor.defaults()) {
    const TransformPreview preview = TransformPreview::of(editor.index(), editor.selection());
    m_vertices = preview.moving;
    m_anchor = preview.anchorNear(start.at, {});
    for (const VertexId vertex : m_vertices)
        for (const LinedefId line : editor.index().linesAt(vertex))
            m_stretched.push_back(line);
    // A linedef with both ends moving was listed twice. It does not stretch, so remove it.
    std::ranges::sort(m_stretched);
    const std::vector<LinedefId> listed = m_stretched;
    std::erase_if(m_stretched, [&](LinedefId line) { return std::ranges::equal_range(listed, line).size() > 1; });
}

void MoveGesture::move(const Map2dPointer& pointer) {
    const glm::dvec2 wanted = m_anchor + pointer.at - m_start;
    const glm::dvec2 shift =
        (m_vertices.empty() ? editor().snapToGrid(wanted, pointer) : editor().snap(wanted, pointer, m_vertices)) -
        m_anchor;
    if (shift != m_shift && editor().succeeded(m_drag.preview(Transform::move(shift)), tr("Cannot move there")))
        m_shift = shift;
}

Gesture::State MoveGesture::release(Qt::MouseButton button, const Map2dPointer& /*pointer*/) {
    return button == m_button ? State::Finished : State::InProgress;
}

void MoveGesture::finish() {
    editor().succeeded(m_drag.finish(), tr("Cannot move there"));
}

void MoveGesture::draw(Map2dOverlay& overlay) const {
    overlay.dot(m_anchor + m_shift, 6, map2dPreviewColour);
    if (m_stretched.size() <= maxLengthLabels)
        for (const LinedefId line : m_stretched)
            if (const auto edge = edgeOf(editor().document().map(), {line}))
                overlay.length(*edge);
}

QStringList MoveGesture::hints() const {
    return {tr("Moved by %1, %2").arg(unitsText(m_shift.x), unitsText(m_shift.y)), tr("Release: put it here"),
            tr("Shift: grid on or off"), tr("Ctrl: ignore lines"), tr("Esc: cancel")};
}

} // namespace wadwright
