#pragma once

#include "core/edit/selection/selection.h"
#include "views/map2d/tools/gesture.h"

namespace wadwright {

/// Selects the elements in a box. Shift adds them to the selection, and Ctrl removes them from it.
class BoxGesture final : public Gesture {
public:
    BoxGesture(Map2dEditor& editor, const Map2dPointer& start)
        : Gesture(editor), m_start(start.position), m_pointer(start) {}

    void move(const Map2dPointer& pointer) override { m_pointer = pointer; }
    State release(Qt::MouseButton button, const Map2dPointer& pointer) override;
    void finish() override;
    void draw(Map2dOverlay& overlay) const override;
    [[nodiscard]] QStringList hints() const override;
    [[nodiscard]] bool isHeld() const override { return true; }

private:
    [[nodiscard]] Selection elementsInBox() const;

    glm::dvec2 m_start;
    Map2dPointer m_pointer;
};

} // namespace wadwright
