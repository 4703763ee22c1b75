#pragma once

// These two show a ghost, and leave the map alone until they finish: nothing is stitched to what it only passes over.

#include "views/viewport/gesture.h"
#include "views/viewport/ghost.h"

namespace wadwright {

[[nodiscard]] Transform transformOf(Turn turn, glm::dvec2 centre);

/// Carries a clipping with the pointer, and pastes it at a click.
class PasteGesture final : public Gesture {
public:
    PasteGesture(PlanEditor& editor, Map clipping);

    void move(const PlanPointer& pointer) override;
    State press(Qt::MouseButton button, const PlanPointer& pointer) override;
    bool turn(Turn turn) override;
    void finish() override;
    void draw(PlanOverlay& overlay) const override { m_ghost.draw(overlay, m_transform); }
    [[nodiscard]] QStringList hints() const override;

private:
    Map m_clipping;
    Ghost m_ghost;
    Transform m_transform;
    std::optional<PlanPointer> m_pointer;
};

/// Moves, rotates and scales by the handles of a frame, as often as the user likes, and makes one step of it.
class TransformGesture final : public Gesture {
public:
    TransformGesture(PlanEditor& editor, Selection selection);

    void move(const PlanPointer& pointer) override;
    State press(Qt::MouseButton button, const PlanPointer& pointer) override;
    State release(Qt::MouseButton button, const PlanPointer& pointer) override;
    bool turn(Turn turn) override;
    void finish() override;
    void draw(PlanOverlay& overlay) const override;
    [[nodiscard]] QStringList hints() const override;
    [[nodiscard]] Qt::CursorShape cursor() const override;
    [[nodiscard]] PlanTool tool() const override { return PlanTool::Transform; }
    [[nodiscard]] bool needsSelection() const override { return true; }

private:
    /// The selection is scaled about its centre, then turned, then moved.
    struct Pose {
        glm::dvec2 centre{};
        glm::dvec2 factors{1};
        double degrees = 0;
    };
    struct Grip {
        enum class Kind { Outside, Inside, Knob, Handle } kind = Kind::Outside;
        glm::dvec2 handle{}; ///< -1, 0 or 1 on each of the frame's axes.
    };
    struct Hold {
        Pose pose;
        glm::dvec2 at{};
    };

    [[nodiscard]] Transform transformOf(const Pose& pose) const;
    [[nodiscard]] glm::dvec2 placeOf(glm::dvec2 handle, const Pose& pose) const;
    [[nodiscard]] std::vector<glm::dvec2> handles() const;
    /// From the middle of the frame's top.
    [[nodiscard]] Edge knobStalk(double scale) const;
    [[nodiscard]] Grip gripAt(const PlanPointer& pointer) const;
    void shift(const Hold& hold, const PlanPointer& pointer);
    void rotate(const Hold& hold, const PlanPointer& pointer);
    void stretch(const Hold& hold, const PlanPointer& pointer);

    Selection m_selection;
    Ghost m_ghost;
    Pose m_pose;
    Grip m_grip;
    std::optional<Hold> m_hold;
};

} // namespace wadwright
