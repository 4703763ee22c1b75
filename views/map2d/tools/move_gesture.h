#pragma once

#include "core/edit/operations/transform/move_selection.h"
#include "views/map2d/tools/gesture.h"

namespace wadwright {

/// Moves the selection and the things in its sectors. It edits the map during the drag, so every view shows the move.
class MoveGesture final : public Gesture {
public:
    MoveGesture(Map2dEditor& editor, Qt::MouseButton button, const Map2dPointer& start);

    void move(const Map2dPointer& pointer) override;
    State release(Qt::MouseButton button, const Map2dPointer& pointer) override;
    void finish() override;
    void draw(Map2dOverlay& overlay) const override;
    [[nodiscard]] QStringList hints() const override;
    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::ClosedHandCursor; }
    [[nodiscard]] bool isHeld() const override { return true; }

private:
    Qt::MouseButton m_button;
    glm::dvec2 m_start;
    std::vector<VertexId> m_vertices;        ///< The vertices that move, sorted.
    std::vector<LinedefId> m_stretchedLines; ///< The linedefs that have only one moving end.
    glm::dvec2 m_anchor{}; ///< The starting position of the vertex or thing that is used for snapping.
    glm::dvec2 m_shift{};
    Drag m_drag;
};

} // namespace wadwright
