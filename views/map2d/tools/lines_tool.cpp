#include "views/map2d/tools/lines_tool.h"

#include "views/map2d/map2d_editor.h"
#include "views/map2d/tools/drawing.h"
#include "views/map2d/tools/tool_list.h"

namespace wadwright {

LinesGesture::LinesGesture(Map2dEditor& editor, const Map2dPointer& start)
    : Gesture(editor), m_points{editor.snap(start.at, start)}, m_heldAt(start.at) {}

void LinesGesture::move(const Map2dPointer& pointer) {
    const bool nearStart = m_points.size() > 2 && pointer.pixelsTo(m_points.front()) < grabPixels;
    m_next = nearStart ? m_points.front() : editor().snap(pointer.at, pointer);
}

Gesture::State LinesGesture::addPoint() {
    const bool closes = wouldClose();
    if (m_next && (m_points.empty() || m_points.back() != m_next))
        m_points.push_back(*m_next);
    return closes ? State::Finished : State::InProgress;
}

Gesture::State LinesGesture::press(Qt::MouseButton button, const Map2dPointer& /*pointer*/) {
    return button == Qt::LeftButton ? addPoint() : State::Finished;
}

Gesture::State LinesGesture::release(Qt::MouseButton /*button*/, const Map2dPointer& pointer) {
    const auto start = std::exchange(m_heldAt, std::nullopt);
    return start && pointer.pixelsTo(*start) >= minDragOutPixels ? addPoint() : State::InProgress;
}

Gesture::State LinesGesture::stepBack() {
    if (m_points.empty())
        return State::Cancelled;
    m_points.pop_back();
    return State::InProgress;
}

void LinesGesture::finish() {
    if (m_points.size() > 1)
        drawPath(editor(), m_points, Path::Open);
}

void LinesGesture::draw(Map2dOverlay& overlay) const {
    for (std::size_t i = 1; i < m_points.size(); ++i) {
        const Edge edge{m_points[i - 1], m_points[i]};
        overlay.line(edge, 2, map2dPreviewColour);
        overlay.tick(edge, 1.5F, map2dPreviewColour);
        if (lengthOf(edge) * overlay.scale > 40)
            overlay.length(edge);
    }
    for (const glm::dvec2 point : m_points)
        overlay.dot(point, 6, map2dPreviewColour);
    if (!m_next)
        return;
    if (!m_points.empty()) {
        overlay.line({m_points.back(), *m_next}, 2, map2dHoverColour);
        overlay.length({m_points.back(), *m_next});
    }
    overlay.dot(*m_next, wouldClose() ? 12 : 7, map2dHoverColour);
}

QStringList LinesGesture::hints() const {
    if (m_points.empty())
        return {positionText(m_next), tr("Click: first point"), tr("Shift: grid on or off"), tr("Ctrl: ignore lines"),
                tr("Esc: cancel")};
    return {positionText(m_next), wouldClose() ? tr("Click: close the shape") : tr("Click: next point"),
            tr("Right click or Enter: finish"), tr("Backspace: undo point"), tr("Esc: cancel")};
}

Map2dTool linesTool() {
    return {.id = "draw.lines",
            .title = Gesture::tr("Draw &Lines"),
            .key = QKeySequence("Ctrl+D"),
            .icon = "draw",
            .start = [](Map2dEditor& editor) { return std::make_unique<LinesGesture>(editor); }};
}

} // namespace wadwright
