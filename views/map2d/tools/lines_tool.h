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
    [[nodiscard]] QString toolId() const override { return "draw.lines"; }

private:
    [[nodiscard]] bool wouldClose() const { return m_points.size() > 2 && m_nextPoint == m_points.front(); }
    State addPoint();

    std::vector<glm::dvec2> m_points;
    std::optional<glm::dvec2> m_nextPoint;
    /// Where the button that started the gesture was pressed. Empty once it is released.
    std::optional<glm::dvec2> m_firstPressPosition;
};

} // namespace wadwright
