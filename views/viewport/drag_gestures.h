#pragma once

#include "core/edit/moving.h"
#include "views/viewport/gesture.h"

namespace wadwright {

/// Selects what lies in a box. Shift adds it to the selection, and Ctrl takes it out.
class BoxGesture final : public Gesture {
public:
    BoxGesture(PlanEditor& editor, const PlanPointer& start) : Gesture(editor), m_start(start.at), m_pointer(start) {}

    void move(const PlanPointer& pointer) override { m_pointer = pointer; }
    State release(Qt::MouseButton button, const PlanPointer& pointer) override;
    void finish() override;
    void draw(PlanOverlay& overlay) const override;
    [[nodiscard]] QStringList hints() const override;
    [[nodiscard]] bool isHeld() const override { return true; }

private:
    [[nodiscard]] Selection boxed() const;

    glm::dvec2 m_start;
    PlanPointer m_pointer;
};

/// Moves the selection, with the things in its sectors, in the map itself, so that every view shows it.
class MoveGesture final : public Gesture {
public:
    MoveGesture(PlanEditor& editor, Qt::MouseButton button, const PlanPointer& start);

    void move(const PlanPointer& pointer) override;
    State release(Qt::MouseButton button, const PlanPointer& pointer) override;
    void finish() override;
    void draw(PlanOverlay& overlay) const override;
    [[nodiscard]] QStringList hints() const override;
    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::ClosedHandCursor; }
    [[nodiscard]] bool isHeld() const override { return true; }

private:
    Qt::MouseButton m_button;
    glm::dvec2 m_start;
    std::vector<VertexId> m_vertices;   ///< That move, in order.
    std::vector<LinedefId> m_stretched; ///< With one end that moves.
    glm::dvec2 m_anchor{};              ///< Where the vertex or thing began that snaps for all.
    glm::dvec2 m_shift{};
    Drag m_drag;
};

} // namespace wadwright
