#include "core/edit/operations/transform/move_selection.h"
#include "views/map2d/commands/map2d_commands.h"
#include "views/map2d/tools/tool_list.h"
#include "views/map2d/tools/transform_preview.h"
#include "views/panels/text_formatting.h"

namespace wadwright {
namespace {

constexpr double rotationHandlePixels = 26;
constexpr double snapDegrees = 15;

glm::dvec2 rotatedBy(glm::dvec2 vector, double degrees) {
    return Transform::rotate({}, degrees)(vector);
}

/// Moves, rotates and scales the selection with the handles of a frame. Any number of adjustments make a single undo
/// step, and the map is not edited until they are applied.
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
    [[nodiscard]] QString toolId() const override { return "edit.transform"; }
    [[nodiscard]] bool appliesOnExit() const override { return true; }
    [[nodiscard]] bool needsSelection() const override { return true; }

private:
    /// The selection is scaled about its centre, then rotated, then moved.
    struct Pose {
        glm::dvec2 centre{};
        glm::dvec2 scaleFactors{1};
        double degrees = 0;
    };
    /// The part of the frame that the pointer is on.
    struct Grip {
        enum class Kind { Outside, Inside, RotationHandle, ScaleHandle } kind = Kind::Outside;
        glm::dvec2 handle{}; ///< The handle's position: -1, 0 or 1 on each of the frame's axes.
    };
    struct DragStart {
        Pose pose;
        glm::dvec2 position{};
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

TransformGesture::TransformGesture(Map2dEditor& editor, Selection selection)
    : Gesture(editor), m_selection(std::move(selection)), m_preview(TransformPreview::of(editor.index(), m_selection)),
      m_pose{m_preview.bounds.centre()} {}

Transform TransformGesture::transformOf(const Pose& pose) const {
    return Transform::move(-m_preview.bounds.centre())
        .then(Transform::scale({}, pose.scaleFactors))
        .then(Transform::rotate({}, pose.degrees))
        .then(Transform::move(pose.centre));
}

glm::dvec2 TransformGesture::handlePosition(glm::dvec2 handle, const Pose& pose) const {
    return transformOf(pose)(m_preview.bounds.centre() + handle * m_preview.bounds.size() / 2.0);
}

std::vector<glm::dvec2> TransformGesture::handles() const {
    std::vector<glm::dvec2> all;
    const glm::dvec2 size = m_preview.bounds.size();
    for (const int x : {-1, 0, 1})
        for (const int y : {-1, 0, 1})
            if ((x != 0 || y != 0) && (x == 0 || size.x > 0) && (y == 0 || size.y > 0))
                all.emplace_back(x, y);
    return all;
}

Edge TransformGesture::rotationHandleLine(double scale) const {
    const glm::dvec2 top = handlePosition({0, glm::sign(m_pose.scaleFactors.y)}, m_pose);
    return {top, top + rotatedBy({0, rotationHandlePixels / scale}, m_pose.degrees)};
}

TransformGesture::Grip TransformGesture::gripAt(const Map2dPointer& pointer) const {
    Grip grip;
    const glm::dvec2 offset = glm::abs(rotatedBy(pointer.position - m_pose.centre, -m_pose.degrees));
    const glm::dvec2 half = glm::abs(m_pose.scaleFactors) * m_preview.bounds.size() / 2.0 + grabPixels / pointer.scale;
    if (offset.x <= half.x && offset.y <= half.y)
        grip.kind = Grip::Kind::Inside;
    // Prefer the centre over a handle that is farther away, so that a small frame can still be moved.
    double nearestPixels = std::min(grabPixels, pointer.pixelsTo(m_pose.centre));
    for (const glm::dvec2 handle : handles()) {
        if (const double pixels = pointer.pixelsTo(handlePosition(handle, m_pose)); pixels < nearestPixels) {
            nearestPixels = pixels;
            grip = {Grip::Kind::ScaleHandle, handle};
        }
    }
    return pointer.pixelsTo(rotationHandleLine(pointer.scale).to) < grabPixels ? Grip{Grip::Kind::RotationHandle}
                                                                               : grip;
}

void TransformGesture::move(const Map2dPointer& pointer) {
    if (!m_dragStart) {
        m_grip = gripAt(pointer);
        return;
    }
    m_pose = m_dragStart->pose;
    // A click on a handle without a drag must not snap it.
    if (pointer.position == m_dragStart->position)
        return;
    if (m_grip.kind == Grip::Kind::Inside)
        shift(*m_dragStart, pointer);
    else if (m_grip.kind == Grip::Kind::RotationHandle)
        rotate(*m_dragStart, pointer);
    else
        stretch(*m_dragStart, pointer);
}

void TransformGesture::shift(const DragStart& start, const Map2dPointer& pointer) {
    const Transform before = transformOf(start.pose);
    m_pose.centre += snappedShift(editor(), m_preview, before(m_preview.anchorNear(start.position, before)),
                                  pointer.position - start.position, pointer);
}

void TransformGesture::rotate(const DragStart& start, const Map2dPointer& pointer) {
    const double step = editor().snapsToGrid(pointer) ? snapDegrees : 1;
    const double degrees = start.pose.degrees + angleOfDirection(pointer.position - start.pose.centre) -
                           angleOfDirection(start.position - start.pose.centre);
    m_pose.degrees = std::remainder(std::round(degrees / step) * step, 360);
}

void TransformGesture::stretch(const DragStart& start, const Map2dPointer& pointer) {
    const glm::dvec2 oppositeHandle = handlePosition(-m_grip.handle, start.pose);
    const glm::dvec2 draggedHandle = handlePosition(m_grip.handle, start.pose) + pointer.position - start.position;
    const glm::dvec2 span =
        rotatedBy(editor().snapToGrid(draggedHandle, pointer) - oppositeHandle, -start.pose.degrees);
    for (const int axis : {0, 1})
        if (m_grip.handle[axis] != 0 && std::abs(span[axis]) >= 1)
            m_pose.scaleFactors[axis] = span[axis] * m_grip.handle[axis] / m_preview.bounds.size()[axis];
    m_pose.centre += oppositeHandle - handlePosition(-m_grip.handle, m_pose);
}

Gesture::State TransformGesture::press(Qt::MouseButton /*button*/, const Map2dPointer& pointer) {
    if (m_grip.kind == Grip::Kind::Outside)
        return State::Finished;
    m_dragStart = {m_pose, pointer.position};
    return State::InProgress;
}

Gesture::State TransformGesture::release(Qt::MouseButton /*button*/, const Map2dPointer& pointer) {
    m_dragStart.reset();
    move(pointer);
    return State::InProgress;
}

bool TransformGesture::reorient(Reorientation change) {
    m_dragStart.reset();
    if (change == Reorientation::Left || change == Reorientation::Right) {
        m_pose.degrees = std::remainder(m_pose.degrees + (change == Reorientation::Left ? 90 : -90), 360);
    } else {
        m_pose.degrees = -m_pose.degrees;
        m_pose.scaleFactors[change == Reorientation::MirrorEastWest ? 0 : 1] *= -1;
    }
    return true;
}

void TransformGesture::finish() {
    editor().succeeded(transformSelection(editor().document(), m_selection, transformOf(m_pose), editor().defaults()),
                       tr("Cannot transform the selection"));
}

void TransformGesture::draw(Map2dOverlay& overlay) const {
    const std::array frame{handlePosition({-1, -1}, m_pose), handlePosition({-1, 1}, m_pose),
                           handlePosition({1, 1}, m_pose), handlePosition({1, -1}, m_pose)};
    overlay.fillPolygon(frame, map2dPreviewColour, 20);
    m_preview.draw(overlay, transformOf(m_pose));
    overlay.drawOutline(frame, 1, Qt::white);
    const Edge handleLine = rotationHandleLine(overlay.scale);
    overlay.drawLine(handleLine, 1, Qt::white);
    const auto drawGrip = [&](glm::dvec2 point, bool isHighlighted) {
        overlay.drawDot(point, 11, Qt::black);
        overlay.drawDot(point, 8, isHighlighted ? map2dHoverColour : QColor(Qt::white));
    };
    drawGrip(handleLine.to, m_grip.kind == Grip::Kind::RotationHandle);
    for (const glm::dvec2 handle : handles())
        drawGrip(handlePosition(handle, m_pose), m_grip.kind == Grip::Kind::ScaleHandle && m_grip.handle == handle);

    const glm::dvec2 size = glm::abs(m_pose.scaleFactors) * m_preview.bounds.size();
    const glm::dvec2 bottom = std::ranges::min(frame, {}, [](glm::dvec2 corner) { return corner.y; });
    overlay.labels.push_back(
        {{m_pose.centre.x, bottom.y},
         {0, -1},
         QString("%1 × %2, %3°").arg(unitsText(size.x), unitsText(size.y), unitsText(m_pose.degrees))});
}

QStringList TransformGesture::hints() const {
    return {m_grip.kind == Grip::Kind::Inside           ? tr("Drag: move")
            : m_grip.kind == Grip::Kind::RotationHandle ? tr("Drag: rotate")
            : m_grip.kind == Grip::Kind::ScaleHandle    ? tr("Drag: scale")
                                                        : tr("Drag the frame or one of its handles"),
            tr("%1: rotate").arg(shortcutText("edit.rotateRight")),
            tr("%1: mirror").arg(shortcutText("edit.mirrorEastWest")), tr("Enter or a click outside: apply"),
            tr("Esc: cancel")};
}

Qt::CursorShape TransformGesture::cursor() const {
    return m_grip.kind == Grip::Kind::Outside  ? Qt::ArrowCursor
           : m_grip.kind == Grip::Kind::Inside ? Qt::SizeAllCursor
                                               : Qt::CrossCursor;
}

std::unique_ptr<Gesture> startTransform(Map2dEditor& editor) {
    const Selection target = commandTarget(editor);
    if (target.empty())
        return nullptr;
    editor.select(target);
    if (!boundsOf(editor.index(), target).empty())
        return std::make_unique<TransformGesture>(editor, withThingsInside(editor.index(), target));
    editor.report(Gesture::tr("The selection has no geometry to transform"));
    return nullptr;
}

} // namespace

Map2dTool transformTool() {
    return {.id = "edit.transform",
            .title = Gesture::tr("Move, Rotate and &Scale"),
            .key = QKeySequence("E"),
            .icon = "transform",
            .group = Map2dTool::Group::Transform,
            .start = startTransform};
}

} // namespace wadwright
