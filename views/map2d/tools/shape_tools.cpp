#include "core/edit/operations/geometry/shapes.h"
#include "views/map2d/map2d_editor.h"
#include "views/map2d/tools/drawing.h"
#include "views/map2d/tools/tool_list.h"
#include "views/panels/text_formatting.h"

namespace wadwright {
namespace {

constexpr int minEllipseSides = 3;
constexpr int maxEllipseSides = 128;

/// Draws a rectangle or an ellipse, with a click at two corners or a drag between them.
class ShapeGesture final : public Gesture {
public:
    enum class Shape { Rectangle, Ellipse };

    ShapeGesture(Map2dEditor& editor, Shape shape) : Gesture(editor), m_shape(shape) {}

    void move(const Map2dPointer& pointer) override;
    State press(Qt::MouseButton button, const Map2dPointer& pointer) override;
    State release(Qt::MouseButton button, const Map2dPointer& pointer) override;
    State stepBack() override;
    bool adjust(int steps) override;
    void finish() override;
    void draw(Map2dOverlay& overlay) const override;
    [[nodiscard]] QStringList hints() const override;
    [[nodiscard]] QString toolId() const override {
        return m_shape == Shape::Ellipse ? "draw.ellipse" : "draw.rectangle";
    }

private:
    [[nodiscard]] bool hasArea() const;
    [[nodiscard]] std::vector<glm::dvec2> points(glm::dvec2 corner, glm::dvec2 opposite) const;

    Shape m_shape;
    std::optional<glm::dvec2> m_firstCorner;
    std::optional<glm::dvec2> m_nextCorner;
    glm::dvec2 m_pressPosition{};
};

void ShapeGesture::move(const Map2dPointer& pointer) {
    m_nextCorner = editor().snap(pointer.position, pointer);
}

bool ShapeGesture::hasArea() const {
    return m_firstCorner && m_nextCorner && m_firstCorner->x != m_nextCorner->x && m_firstCorner->y != m_nextCorner->y;
}

Gesture::State ShapeGesture::press(Qt::MouseButton button, const Map2dPointer& pointer) {
    if (button != Qt::LeftButton)
        return hasArea() ? State::Finished : State::Cancelled;
    m_pressPosition = pointer.position;
    if (!m_firstCorner)
        m_firstCorner = m_nextCorner;
    else if (!hasArea())
        editor().report(
            tr("The shape needs a width and a height. %1 makes the grid finer").arg(shortcutText("grid.finer")));
    return hasArea() ? State::Finished : State::InProgress;
}

Gesture::State ShapeGesture::release(Qt::MouseButton /*button*/, const Map2dPointer& pointer) {
    return hasArea() && pointer.pixelsTo(m_pressPosition) >= minDragToDrawPixels ? State::Finished : State::InProgress;
}

Gesture::State ShapeGesture::stepBack() {
    return std::exchange(m_firstCorner, std::nullopt) ? State::InProgress : State::Cancelled;
}

bool ShapeGesture::adjust(int steps) {
    if (m_shape != Shape::Ellipse)
        return false;
    Map2dSettings settings = editor().settings();
    settings.ellipseSides = std::clamp(settings.ellipseSides + steps, minEllipseSides, maxEllipseSides);
    editor().setSettings(settings);
    return true;
}

std::vector<glm::dvec2> ShapeGesture::points(glm::dvec2 corner, glm::dvec2 opposite) const {
    return m_shape == Shape::Ellipse ? ellipsePoints(corner, opposite, editor().settings().ellipseSides)
                                     : rectanglePoints(corner, opposite);
}

void ShapeGesture::finish() {
    if (m_firstCorner && m_nextCorner && hasArea())
        drawPath(editor(), points(*m_firstCorner, *m_nextCorner), Path::Closed);
}

void ShapeGesture::draw(Map2dOverlay& overlay) const {
    if (!m_nextCorner)
        return;
    if (m_firstCorner) {
        const std::vector<glm::dvec2> shape = points(*m_firstCorner, *m_nextCorner);
        const std::vector<glm::dvec2> box = rectanglePoints(*m_firstCorner, *m_nextCorner);
        overlay.fillPolygon(shape, map2dPreviewColour, 30);
        overlay.drawOutline(box, 0.5F, map2dPreviewColour);
        overlay.drawOutline(shape, 2, map2dPreviewColour);
        for (const glm::dvec2 point : shape)
            overlay.drawDot(point, 5, map2dPreviewColour);
        overlay.drawLengthLabel({box[1], box[2]});
        overlay.drawLengthLabel({box[0], box[1]});
        if (m_shape == Shape::Ellipse && hasArea())
            overlay.labels.push_back({(box[0] + box[3]) / 2.0, {0, -1}, tr("%1 sides").arg(shape.size())});
    }
    overlay.drawDot(*m_nextCorner, 7, map2dHoverColour);
}

QStringList ShapeGesture::hints() const {
    QStringList parts{positionText(m_nextCorner),
                      m_firstCorner ? tr("Click: opposite corner") : tr("Click or drag: first corner")};
    if (m_shape == Shape::Ellipse)
        parts << tr("Ctrl+wheel, Page Up, Page Down: %1 sides").arg(editor().settings().ellipseSides);
    return parts << tr("Shift: grid on or off") << tr("Esc: cancel");
}

} // namespace

Map2dTool rectangleTool() {
    return {.id = "draw.rectangle",
            .title = Gesture::tr("Draw &Rectangle"),
            .key = QKeySequence("Ctrl+Shift+D"),
            .icon = "rectangle",
            .start = [](Map2dEditor& editor) {
                return std::make_unique<ShapeGesture>(editor, ShapeGesture::Shape::Rectangle);
            }};
}

Map2dTool ellipseTool() {
    return {.id = "draw.ellipse",
            .title = Gesture::tr("Draw &Ellipse"),
            .key = QKeySequence("Alt+Shift+D"),
            .icon = "ellipse",
            .start = [](Map2dEditor& editor) {
                return std::make_unique<ShapeGesture>(editor, ShapeGesture::Shape::Ellipse);
            }};
}

} // namespace wadwright
