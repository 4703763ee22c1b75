#pragma once

// The paste and transform gestures draw a preview and do not edit the map until they finish, so nothing is stitched to
// geometry that the preview only passes over.

#include "views/map2d/tools/gesture.h"
#include "views/map2d/tools/transform_preview.h"

namespace wadwright {

[[nodiscard]] Transform transformOf(Reorientation change, glm::dvec2 centre);

/// Moves the clipboard's contents with the pointer, and pastes them on a click.
class PasteGesture final : public Gesture {
public:
    PasteGesture(Map2dEditor& editor, Map copied);

    void move(const Map2dPointer& pointer) override;
    State press(Qt::MouseButton button, const Map2dPointer& pointer) override;
    bool reorient(Reorientation change) override;
    void finish() override;
    void draw(Map2dOverlay& overlay) const override { m_preview.draw(overlay, m_transform); }
    [[nodiscard]] QStringList hints() const override;

private:
    Map m_copied;
    TransformPreview m_preview;
    Transform m_transform;
    std::optional<Map2dPointer> m_pointer;
};

/// Moves, rotates and scales the selection with the handles of a frame. Any number of adjustments make a single undo
/// step.
class TransformGesture final : public Gesture {
public:
    TransformGesture(Map2dEditor& editor, Selection selection);

    void move(const Map2dPointer& pointer) override;
    State press(Qt::MouseButton button, const Map2dPointer& pointer) override;
    State release(Qt::MouseButton button, const Map2dPointer& pointer) override;
    bool reorient(Reorientation change) override;
    void finish() override;
    void draw(Map2dOverlay& overlay) const override;
    [[nodiscard]] QStringList hints() const override;
    [[nodiscard]] Qt::CursorShape cursor() const override;
    [[nodiscard]] Map2dTool tool() const override { return Map2dTool::Transform; }
    [[nodiscard]] bool needsSelection() const override { return true; }

private:
    /// The selection is scaled about its centre, then rotated, then moved.
    struct Pose {
        glm::dvec2 centre{};
        glm::dvec2 factors{1};
        double degrees = 0;
    };
    struct Grip {
        enum class Kind { Outside, Inside, RotationHandle, ScaleHandle } kind = Kind::Outside;
        glm::dvec2 handle{}; ///< The handle's position: -1, 0 or 1 on each of the frame's axes.
    };
    struct DragStart {
        Pose pose;
        glm::dvec2 at{};
    };

    [[nodiscard]] Transform transformOf(const Pose& pose) const;
    [[nodiscard]] glm::dvec2 handlePosition(glm::dvec2 handle, const Pose& pose) const;
    [[nodiscard]] std::vector<glm::dvec2> handles() const;
    /// Returns the line from the middle of the frame's top edge to the rotation handle.
    [[nodiscard]] Edge rotationHandleLine(double scale) const;
    [[nodiscard]] Grip gripAt(const Map2dPointer& pointer) const;
    void shift(const DragStart& start, const Map2dPointer& pointer);
    void rotate(const DragStart& start, const Map2dPointer& pointer);
    void stretch(const DragStart& start, const Map2dPointer& pointer);

    Selection m_selection;
    TransformPreview m_preview;
    Pose m_pose;
    Grip m_grip;
    std::optional<DragStart> m_dragStart;
};

} // namespace wadwright
