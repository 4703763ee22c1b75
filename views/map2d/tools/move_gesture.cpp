#include "views/map2d/tools/move_gesture.h"

#include "views/map2d/map2d_editor.h"
#include "views/map2d/tools/transform_preview.h"

namespace wadwright {
namespace {

constexpr std::size_t maxLengthLabels = 8;

} // namespace

MoveGesture::MoveGesture(Map2dEditor& editor, Qt::MouseButton button, const Map2dPointer& start)
    : Gesture(editor), m_button(button), m_start(start.position),
      m_drag(editor.document(), withThingsInside(editor.index(), editor.selection()), editor.defaults()) {
    const TransformPreview preview = TransformPreview::of(editor.index(), editor.selection());
    m_vertices = preview.moving;
    m_anchor = preview.anchorNear(start.position, {});
    for (const VertexId vertex : m_vertices)
        for (const LinedefId line : editor.index().linesAt(vertex))
            m_stretchedLines.push_back(line);
    // A linedef with both ends moving was listed twice. It does not stretch, so remove it.
    std::ranges::sort(m_stretchedLines);
    const std::vector<LinedefId> listed = m_stretchedLines;
    std::erase_if(m_stretchedLines, [&](LinedefId line) { return std::ranges::equal_range(listed, line).size() > 1; });
}

void MoveGesture::move(const Map2dPointer& pointer) {
    const glm::dvec2 unsnapped = m_anchor + pointer.position - m_start;
    const glm::dvec2 shift =
        (m_vertices.empty() ? editor().snapToGrid(unsnapped, pointer) : editor().snap(unsnapped, pointer, m_vertices)) -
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
    overlay.drawDot(m_anchor + m_shift, 6, map2dPreviewColour);
    if (m_stretchedLines.size() <= maxLengthLabels)
        for (const LinedefId line : m_stretchedLines)
            if (const auto edge = edgeOf(editor().document().map(), {line}))
                overlay.drawLengthLabel(*edge);
}

QStringList MoveGesture::hints() const {
    return {tr("Moved by %1, %2").arg(unitsText(m_shift.x), unitsText(m_shift.y)), tr("Release: put it here"),
            tr("Shift: grid on or off"), tr("Ctrl: no snap to lines"), tr("Esc: cancel")};
}

} // namespace wadwright
