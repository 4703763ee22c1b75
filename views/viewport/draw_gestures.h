#pragma once

#include "views/viewport/gesture.h"

namespace wadwright {

/// Draws lines from click to click.
class LinesGesture final : public Gesture {
public:
    explicit LinesGesture(PlanEditor& editor) : Gesture(editor) {}
    /// From where the right button has just been pressed.
    LinesGesture(PlanEditor& editor, const PlanPointer& start);

    void move(const PlanPointer& pointer) override;
    State press(Qt::MouseButton button, const PlanPointer& pointer) override;
    State release(Qt::MouseButton button, const PlanPointer& pointer) override;
    State stepBack() override;
    void finish() override;
    void draw(PlanOverlay& overlay) const override;
    [[nodiscard]] QStringList hints() const override;
    [[nodiscard]] PlanTool tool() const override { return PlanTool::Lines; }

private:
    [[nodiscard]] bool wouldClose() const { return m_points.size() > 2 && m_next == m_points.front(); }
    State addPoint();

    std::vector<glm::dvec2> m_points;
    std::optional<glm::dvec2> m_next;
    std::optional<glm::dvec2> m_heldAt; ///< While the button that started it is down.
};

/// Draws a rectangle or an ellipse, with a click at two corners or a drag between them.
class ShapeGesture final : public Gesture {
public:
    ShapeGesture(PlanEditor& editor, PlanTool shape) : Gesture(editor), m_shape(shape) {}

    void move(const PlanPointer& pointer) override;
    State press(Qt::MouseButton button, const PlanPointer& pointer) override;
    State release(Qt::MouseButton button, const PlanPointer& pointer) override;
    State stepBack() override;
    bool adjust(int steps) override;
    void finish() override;
    void draw(PlanOverlay& overlay) const override;
    [[nodiscard]] QStringList hints() const override;
    [[nodiscard]] PlanTool tool() const override { return m_shape; }

private:
    [[nodiscard]] bool hasArea() const;
    [[nodiscard]] std::vector<glm::dvec2> points(glm::dvec2 corner, glm::dvec2 opposite) const;

    PlanTool m_shape;
    std::optional<glm::dvec2> m_corner;
    std::optional<glm::dvec2> m_next;
    glm::dvec2 m_pressedAt{};
};

/// Inserts a vertex or a thing at the next click, for a command that was given with the pointer elsewhere.
class InsertGesture final : public Gesture {
public:
    using Gesture::Gesture;

    void move(const PlanPointer& pointer) override { m_pointer = pointer; }
    State press(Qt::MouseButton button, const PlanPointer& pointer) override;
    void finish() override;
    void draw(PlanOverlay& overlay) const override;
    [[nodiscard]] QStringList hints() const override;

private:
    std::optional<PlanPointer> m_pointer;
};

} // namespace wadwright
