#include "views/map2d/tools/lines_tool.h"

#include "views/map2d/map2d_editor.h"
#include "views/map2d/tools/drawing.h"
#include "views/map2d/tools/tool_list.h"

namespace wadwright {

LinesGesture::LinesGesture(Map2dEditor& editor, const Map2dPointer& start)
    : Gesture(editor), m_points{editor.snap(start.position, start)}, m_firstPressPosition(start.position) {}

void LinesGesture::move(const Map2dPointer& pointer) {
    const bool nearStart = m_points.size() > 2 && pointer.pixelsTo(m_points.front()) < grabPixels;
    m_nextPoint = nearStart ? m_points.front() : editor().snap(pointer.position, pointer);
}

Gesture::State LinesGesture::addPoint() {
    const bool closes = wouldClose();
    if (m_nextPoint && (m_points.empty() || m_points.back() != m_nextPoint))
        m_points.push_back(*m_nextPoint);
    return closes ? State::Finished : State::InProgress;
}

Gesture::State LinesGesture::press(Qt::MouseButton button, const Map2dPointer& /*pointer*/) {
    return button == Qt::LeftButton ? addPoint() : State::Finished;
}

Gesture::State LinesGesture::release(Qt::MouseButton /*button*/, const Map2dPointer& pointer) {
    const auto start = std::exchange(m_firstPressPosition, std::nullopt);
    return start && pointer.pixelsTo(*start) >= minDragToDrawPixels ? addPoint() : State::InProgress;
}

Gesture::State LinesGesture::stepBack() {
    if (m_points.empty())
        return State::Cancelled;
    m_points.pop_back();
    return State::InProgress;
}

void LinesGesture::finish() {
    // The path is always passed as open, because a closed shape already ends with its first point.
    if (m_points.size() > 1)
        drawPath(editor(), m_points, Path::Open);
}

void LinesGesture::draw(Map2dOverlay& overlay) const {
    // All sizes are in pixels.
    constexpr float lineWidth = 2;
    constexpr float frontTickWidth = 1.5F;
    constexpr double minLengthForLabel = 40;
    constexpr float pointSize = 6;
    constexpr float nextPointSize = 7;
    constexpr float closingPointSize = 12;

    for (std::size_t i = 1; i < m_points.size(); ++i) {
        const Edge edge{m_points[i - 1], m_points[i]};
        overlay.drawLine(edge, lineWidth, map2dPreviewColour);
        overlay.drawFrontTick(edge, frontTickWidth, map2dPreviewColour);
        if (lengthOf(edge) * overlay.scale > minLengthForLabel)
            overlay.drawLengthLabel(edge);
    }
    for (const glm::dvec2 point : m_points)
        overlay.drawDot(point, pointSize, map2dPreviewColour);
    if (!m_nextPoint)
        return;
    if (!m_points.empty()) {
        overlay.drawLine({m_points.back(), *m_nextPoint}, lineWidth, map2dHoverColour);
        overlay.drawLengthLabel({m_points.back(), *m_nextPoint});
    }
    overlay.drawDot(*m_nextPoint, wouldClose() ? closingPointSize : nextPointSize, map2dHoverColour);
}

QStringList LinesGesture::hints() const {
    if (m_points.empty())
        return {positionText(m_nextPoint), tr("Click: first point"), tr("Shift: grid on or off"),
                tr("Ctrl: no snap to lines"), tr("Esc: cancel")};
    return {positionText(m_nextPoint), wouldClose() ? tr("Click: close the shape") : tr("Click: next point"),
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
