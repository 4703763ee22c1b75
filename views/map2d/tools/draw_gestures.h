#pragma once

#include "views/map2d/tools/gesture.h"

namespace wadwright {

/// Draws connected lines, with one click for each point.
class LinesGesture final : public Gesture {
public:
    explicit LinesGesture(Map2dEditor& editor) : Gesture(editor) {}
    /// Starts at the point where the right button has just been pressed.
    LinesGesture(Map2dEditor& editor, const Map2dPointer& start);

    void move(const Map2dPointer& pointer) override;
    State press(Qt::MouseButton button, const Map2dPointer& pointer) override;
    State release(Qt::MouseButton button, const Map2dPointer& pointer) override;
    State stepBack() override;
    void finish() override;
    void draw(Map2dOverlay& overlay) const override;
    [[nodiscard]] QStringList hints() const override;
    [[nodiscard]] Map2dTool tool() const override { return Map2dTool::Lines; }

private:
    [[nodiscard]] bool wouldClose() const { return m_points.size() > 2 && m_next == m_points.front(); }
    State addPoint();

    std::vector<glm::dvec2> m_points;
    std::optional<glm::dvec2> m_next;
    /// Where the button that started the gesture was pressed. Empty once it is released.
    std::optional<glm::dvec2> m_heldAt;
};

/// Draws a rectangle or an ellipse, with a click at two corners or a drag between them.
class ShapeGesture final : public Gesture {
public:
    ShapeGesture(Map2dEditor& editor, Map2dTool shape) : Gesture(editor), m_shape(shape) {}

    void move(const Map2dPointer& pointer) override;
    State press(Qt::MouseButton button, const Map2dPointer& pointer) override;
    State release(Qt::MouseButton button, const Map2dPointer& pointer) override;
    State stepBack() override;
    bool adjust(int steps) override;
    void finish() override;
    void draw(Map2dOverlay& overlay) const override;
    [[nodiscard]] QStringList hints() const override;
    [[nodiscard]] Map2dTool tool() const override { return m_shape; }

private:
    [[nodiscard]] bool hasArea() const;
    [[nodiscard]] std::vector<glm::dvec2> points(glm::dvec2 corner, glm::dvec2 opposite) const;

    Map2dTool m_shape;
    std::optional<glm::dvec2> m_corner;
    std::optional<glm::dvec2> m_next;
    glm::dvec2 m_pressedAt{};
};

/// Inserts a vertex or a thing at the next click. It is used when Insert is run while the pointer is outside the view.
class InsertGesture final : public Gesture {
public:
    using Gesture::Gesture;

    void move(const Map2dPointer& pointer) override { m_pointer = pointer; }
    State press(Qt::MouseButton button, const Map2dPointer& pointer) override;
    void finish() override;
    void draw(Map2dOverlay& overlay) const override;
    [[nodiscard]] QStringList hints() const override;

private:
    std::optional<Map2dPointer> m_pointer;
};

} // namespace wadwright
