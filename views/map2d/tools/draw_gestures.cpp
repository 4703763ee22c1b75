#include "views/map2d/tools/draw_gestures.h"

#include "core/edit/operations/geometry/draw_lines.h"
#include "core/edit/operations/geometry/shapes.h"
#include "core/scene/camera/start_camera.h"
#include "views/map2d/tools/map2d_commands.h"
#include "views/panels/text_formatting.h"

namespace wadwright {
namespace {

/// If a button is released at least this far from where it was pressed, that counts as dragging out a line or shape.
constexpr double minDragOutPixels = 12;
constexpr int minEllipseSides = 3;
constexpr int maxEllipseSides = 128;

QString positionText(const std::optional<glm::dvec2>& point) {
    return point ? unitsText(point->x) + ", " + unitsText(point->y) : Gesture::tr("Point at the 2D view");
}

void drawPath(Map2dEditor& editor, const std::vector<glm::dvec2>& points, Path path) {
    const bool wasEmpty = editor.document().map().sectors.size() == 0;
    const Result<Selection> made = drawLines(editor.document(), points, path, editor.defaults());
    if (!editor.succeeded(made, Gesture::tr("Cannot draw that")))
        return;
    if (editor.mode() == EditMode::Sectors)
        editor.select({.sectors = made->sectors});
    else
        editor.select({});
    if (!made->sectors.empty())
        editor.report(made->sectors.size() == 1 ? Gesture::tr("Made sector %1").arg(made->sectors.front().index)
                                                : Gesture::tr("Made %1 sectors").arg(made->sectors.size()));
    if (wasEmpty && !made->sectors.empty())
        editor.session().view().setCamera(startCameraOf(*editor.session().scene()));
}

} // namespace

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

void ShapeGesture::move(const Map2dPointer& pointer) {
    m_next = editor().snap(pointer.at, pointer);
}

bool ShapeGesture::hasArea() const {
    return m_corner && m_next && m_corner->x != m_next->x && m_corner->y != m_next->y;
}

Gesture::State ShapeGesture::press(Qt::MouseButton button, const Map2dPointer& pointer) {
    if (button != Qt::LeftButton)
        return hasArea() ? State::Finished : State::Cancelled;
    m_pressedAt = pointer.at;
    if (!m_corner)
        m_corner = m_next;
    else if (!hasArea())
        editor().report(
            tr("The shape needs a width and a height. %1 makes the grid finer").arg(shortcutText("grid.finer")));
    return hasArea() ? State::Finished : State::InProgress;
}

Gesture::State ShapeGesture::release(Qt::MouseButton /*button*/, const Map2dPointer& pointer) {
    return hasArea() && pointer.pixelsTo(m_pressedAt) >= minDragOutPixels ? State::Finished : State::InProgress;
}

Gesture::State ShapeGesture::stepBack() {
    return std::exchange(m_corner, std::nullopt) ? State::InProgress : State::Cancelled;
}

bool ShapeGesture::adjust(int steps) {
    if (m_shape != Map2dTool::Ellipse)
        return false;
    Map2dSettings settings = editor().settings();
    settings.ellipseSides = std::clamp(settings.ellipseSides + steps, minEllipseSides, maxEllipseSides);
    editor().setSettings(settings);
    return true;
}

std::vector<glm::dvec2> ShapeGesture::points(glm::dvec2 corner, glm::dvec2 opposite) const {
    return m_shape == Map2dTool::Ellipse ? ellipsePoints(corner, opposite, editor().settings().ellipseSides)
                                         : rectanglePoints(corner, opposite);
}

void ShapeGesture::finish() {
    if (m_corner && m_next && hasArea())
        drawPath(editor(), points(*m_corner, *m_next), Path::Closed);
}

void ShapeGesture::draw(Map2dOverlay& overlay) const {
    if (!m_next)
        return;
    if (m_corner) {
        const std::vector<glm::dvec2> shape = points(*m_corner, *m_next);
        const std::vector<glm::dvec2> box = rectanglePoints(*m_corner, *m_next);
        overlay.fill(shape, map2dPreviewColour, 30);
        overlay.outline(box, 0.5F, map2dPreviewColour);
        overlay.outline(shape, 2, map2dPreviewColour);
        for (const glm::dvec2 point : shape)
            overlay.dot(point, 5, map2dPreviewColour);
        overlay.length({box[1], box[2]});
        overlay.length({box[0], box[1]});
        if (m_shape == Map2dTool::Ellipse && hasArea())
            overlay.labels.push_back({(box[0] + box[3]) / 2.0, {0, -1}, tr("%1 sides").arg(shape.size())});
    }
    overlay.dot(*m_next, 7, map2dHoverColour);
}

QStringList ShapeGesture::hints() const {
    QStringList parts{positionText(m_next),
                      m_corner ? tr("Click: opposite corner") : tr("Click or drag: first corner")};
    if (m_shape == Map2dTool::Ellipse)
        parts << tr("Ctrl+wheel, Page Up, Page Down: %1 sides").arg(editor().settings().ellipseSides);
    return parts << tr("Shift: grid on or off") << tr("Esc: cancel");
}

Gesture::State InsertGesture::press(Qt::MouseButton button, const Map2dPointer& /*pointer*/) {
    return button == Qt::LeftButton ? State::Finished : State::Cancelled;
}

void InsertGesture::finish() {
    if (m_pointer)
        insertAt(editor(), *m_pointer);
}

void InsertGesture::draw(Map2dOverlay& overlay) const {
    if (m_pointer)
        overlay.dot(insertionPoint(editor(), *m_pointer), 7, map2dHoverColour);
}

QStringList InsertGesture::hints() const {
    return {
        tr("Click: insert %1")
            .arg(editor().mode() == EditMode::Things ? thingName(editor(), editor().nextThing().type) : tr("a vertex")),
        tr("Esc: cancel")};
}

} // namespace wadwright
