#include "views/map2d/tools/transform_gestures.h"

#include "core/edit/operations/geometry/paste.h"
#include "core/edit/operations/transform/move_selection.h"
#include "views/map2d/map2d_editor.h"
#include "views/panels/text_formatting.h"

namespace wadwright {
namespace {

constexpr double rotationHandlePixels = 26;
constexpr double snapDegrees = 15;

glm::dvec2 rotatedBy(glm::dvec2 vector, double degrees) {
    return Transform::rotate({}, degrees)(vector);
}

/// Adjusts `shift` so that the preview's anchor lands on a snapped position.
glm::dvec2 snappedShift(const Map2dEditor& editor, const TransformPreview& preview, glm::dvec2 anchor, glm::dvec2 shift,
                        const Map2dPointer& pointer) {
    return (preview.vertices.empty() ? editor.snapToGrid(anchor + shift, pointer)
                                     : editor.snap(anchor + shift, pointer, preview.moving)) -
           anchor;
}

} // namespace

Transform transformOf(Reorientation change, glm::dvec2 centre) {
    switch (change) {
    case Reorientation::MirrorEastWest: return Transform::mirrorEastWest(centre);
    case Reorientation::MirrorNorthSouth: return Transform::mirrorNorthSouth(centre);
    case Reorientation::Left: return Transform::rotate(centre, 90);
    case Reorientation::Right: return Transform::rotate(centre, -90);
    }
    std::unreachable();
}

PasteGesture::PasteGesture(Map2dEditor& editor, Map copied)
    : Gesture(editor), m_copied(std::move(copied)), m_preview(TransformPreview::of(m_copied)) {}

void PasteGesture::move(const Map2dPointer& pointer) {
    m_pointer = pointer;
    const glm::dvec2 shift = pointer.at - m_transform(m_preview.bounds.centre());
    // Geometry that was on the grid moves in whole grid steps, and does not snap to vertices or lines off the grid.
    if (const auto onGrid =
            editor().snapsToGrid(pointer) ? m_preview.pointOnGrid(editor().settings().grid) : std::nullopt) {
        const glm::dvec2 anchor = m_transform(*onGrid);
        m_transform.shift += editor().snapToGrid(anchor + shift, pointer) - anchor;
        return;
    }
    // Snap a corner, because it is more likely than the centre to have been on a finer grid.
    const glm::dvec2 anchor = m_transform(m_preview.anchorNear(m_preview.bounds.low, {}));
    m_transform.shift += snappedShift(editor(), m_preview, anchor, shift, pointer);
}

Gesture::State PasteGesture::press(Qt::MouseButton button, const Map2dPointer& /*pointer*/) {
    return button == Qt::LeftButton ? State::Finished : State::Cancelled;
}

bool PasteGesture::reorient(Reorientation change) {
    const glm::dvec2 centre = m_transform(m_preview.bounds.centre());
    m_transform = m_transform.then(transformOf(change, centre));
    // Snap again now: the centre may lie between grid points, and the user may click before moving the pointer.
    move(m_pointer.value_or(Map2dPointer{.at = centre, .modifiers = Qt::ControlModifier}));
    return true;
}

void PasteGesture::finish() {
    const Result<Pasted> pasted = pasteMap(editor().document(), m_copied, m_transform, editor().defaults());
    if (!editor().succeeded(pasted, tr("Cannot paste there")))
        return;
    Selection kept =
        editor().mode() == EditMode::Things ? Selection{} : selectionInMode(editor().index(), *pasted, editor().mode());
    kept.things = pasted->things;
    editor().select(kept);
    Q_EMIT editor().pasted(pasted->losses);
}

QStringList PasteGesture::hints() const {
    return {tr("Click: paste here"), tr("%1: rotate").arg(shortcutText("edit.rotateRight")),
            tr("%1: mirror").arg(shortcutText("edit.mirrorEastWest")), tr("Shift: grid on or off"),
            tr("Right click or Esc: cancel")};
}

TransformGesture::TransformGesture(Map2dEditor& editor, Selection selection)
    : Gesture(editor), m_selection(std::move(selection)), m_preview(TransformPreview::of(editor.index(), m_selection)),
      m_pose{m_preview.bounds.centre()} {}

Transform TransformGesture::transformOf(const Pose& pose) const {
    return Transform::move(-m_preview.bounds.centre())
        .then(Transform::scale({}, pose.factors))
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
    const glm::dvec2 top = handlePosition({0, glm::sign(m_pose.factors.y)}, m_pose);
    return {top, top + rotatedBy({0, rotationHandlePixels / scale}, m_pose.degrees)};
}

TransformGesture::Grip TransformGesture::gripAt(const Map2dPointer& pointer) const {
    Grip grip;
    const glm::dvec2 offset = glm::abs(rotatedBy(pointer.at - m_pose.centre, -m_pose.degrees));
    const glm::dvec2 half = glm::abs(m_pose.factors) * m_preview.bounds.size() / 2.0 + grabPixels / pointer.scale;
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
    if (pointer.at == m_dragStart->at)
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
    m_pose.centre += snappedShift(editor(), m_preview, before(m_preview.anchorNear(start.at, before)),
                                  pointer.at - start.at, pointer);
}

void TransformGesture::rotate(const DragStart& start, const Map2dPointer& pointer) {
    const double step = editor().snapsToGrid(pointer) ? snapDegrees : 1;
    const double degrees = start.pose.degrees + angleOfDirection(pointer.at - start.pose.centre) -
                           angleOfDirection(start.at - start.pose.centre);
    m_pose.degrees = std::remainder(std::round(degrees / step) * step, 360);
}

void TransformGesture::stretch(const DragStart& start, const Map2dPointer& pointer) {
    const glm::dvec2 fixed = handlePosition(-m_grip.handle, start.pose);
    const glm::dvec2 wanted = handlePosition(m_grip.handle, start.pose) + pointer.at - start.at;
    const glm::dvec2 span = rotatedBy(editor().snapToGrid(wanted, pointer) - fixed, -start.pose.degrees);
    for (const int axis : {0, 1})
        if (m_grip.handle[axis] != 0 && std::abs(span[axis]) >= 1)
            m_pose.factors[axis] = span[axis] * m_grip.handle[axis] / m_preview.bounds.size()[axis];
    m_pose.centre += fixed - handlePosition(-m_grip.handle, m_pose);
}

Gesture::State TransformGesture::press(Qt::MouseButton /*button*/, const Map2dPointer& pointer) {
    if (m_grip.kind == Grip::Kind::Outside)
        return State::Finished;
    m_dragStart = {m_pose, pointer.at};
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
        m_pose.factors[change == Reorientation::MirrorEastWest ? 0 : 1] *= -1;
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
    overlay.fill(frame, map2dPreviewColour, 20);
    m_preview.draw(overlay, transformOf(m_pose));
    overlay.outline(frame, 1, Qt::white);
    const Edge handleLine = rotationHandleLine(overlay.scale);
    overlay.line(handleLine, 1, Qt::white);
    const auto drawGrip = [&](glm::dvec2 point, bool isHighlighted) {
        overlay.dot(point, 11, Qt::black);
        overlay.dot(point, 8, isHighlighted ? map2dHoverColour : QColor(Qt::white));
    };
    drawGrip(handleLine.to, m_grip.kind == Grip::Kind::RotationHandle);
    for (const glm::dvec2 handle : handles())
        drawGrip(handlePosition(handle, m_pose), m_grip.kind == Grip::Kind::ScaleHandle && m_grip.handle == handle);

    const glm::dvec2 size = glm::abs(m_pose.factors) * m_preview.bounds.size();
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

} // namespace wadwright
