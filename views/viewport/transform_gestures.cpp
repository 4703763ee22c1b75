#include "views/viewport/transform_gestures.h"

#include "core/edit/moving.h"
#include "core/edit/pasting.h"
#include "views/panels/wording.h"
#include "views/viewport/plan_editor.h"

namespace wadwright {
namespace {

constexpr double stalkPixels = 26;
constexpr double snapDegrees = 15;

glm::dvec2 turnedBy(glm::dvec2 vector, double degrees) {
    return Transform::rotate({}, degrees)(vector);
}

/// The move that takes the ghost's anchor to where it snaps.
glm::dvec2 snappedShift(const PlanEditor& editor, const Ghost& ghost, glm::dvec2 anchor, glm::dvec2 shift,
                        const PlanPointer& pointer) {
    return (ghost.vertices.empty() ? editor.snapToGrid(anchor + shift, pointer)
                                   : editor.snap(anchor + shift, pointer, ghost.moving)) -
           anchor;
}

} // namespace

Transform transformOf(Turn turn, glm::dvec2 centre) {
    switch (turn) {
    case Turn::MirrorEastWest: return Transform::mirrorEastWest(centre);
    case Turn::MirrorNorthSouth: return Transform::mirrorNorthSouth(centre);
    case Turn::Left: return Transform::rotate(centre, 90);
    case Turn::Right: return Transform::rotate(centre, -90);
    }
    std::unreachable();
}

PasteGesture::PasteGesture(PlanEditor& editor, Map clipping)
    : Gesture(editor), m_clipping(std::move(clipping)), m_ghost(Ghost::of(m_clipping)) {}

void PasteGesture::move(const PlanPointer& pointer) {
    m_pointer = pointer;
    const glm::dvec2 shift = pointer.at - m_transform(m_ghost.bounds.centre());
    // What was on the grid moves by whole steps of it, and no vertex or line pulls it off.
    if (const auto onGrid =
            editor().snapsToGrid(pointer) ? m_ghost.pointOnGrid(editor().settings().grid) : std::nullopt) {
        const glm::dvec2 anchor = m_transform(*onGrid);
        m_transform.shift += editor().snapToGrid(anchor + shift, pointer) - anchor;
        return;
    }
    // A corner snaps, since that is likelier to have been on a finer grid than the middle is.
    const glm::dvec2 anchor = m_transform(m_ghost.anchorNear(m_ghost.bounds.low, {}));
    m_transform.shift += snappedShift(editor(), m_ghost, anchor, shift, pointer);
}

Gesture::State PasteGesture::press(Qt::MouseButton button, const PlanPointer& /*pointer*/) {
    return button == Qt::LeftButton ? State::Finished : State::Cancelled;
}

bool PasteGesture::turn(Turn turn) {
    const glm::dvec2 centre = m_transform(m_ghost.bounds.centre());
    m_transform = m_transform.then(transformOf(turn, centre));
    // The middle may lie between the grid's points, and the click may come before the pointer moves again.
    move(m_pointer.value_or(PlanPointer{.at = centre, .modifiers = Qt::ControlModifier}));
    return true;
}

void PasteGesture::finish() {
    const Result<Pasted> pasted = pasteClipping(editor().document(), m_clipping, m_transform, editor().defaults());
    if (!editor().succeeded(pasted, tr("Cannot paste there")))
        return;
    Selection kept =
        editor().mode() == EditMode::Things ? Selection{} : inMode(editor().index(), *pasted, editor().mode());
    kept.things = pasted->things;
    editor().select(kept);
    Q_EMIT editor().pasted(pasted->losses);
}

QStringList PasteGesture::hints() const {
    return {tr("Click: paste here"), tr("%1: rotate").arg(shortcutText("edit.rotateRight")),
            tr("%1: mirror").arg(shortcutText("edit.mirrorEastWest")), tr("Shift: grid on or off"),
            tr("Right click or Esc: cancel")};
}

TransformGesture::TransformGesture(PlanEditor& editor, Selection selection)
    : Gesture(editor), m_selection(std::move(selection)), m_ghost(Ghost::of(editor.index(), m_selection)),
      m_pose{m_ghost.bounds.centre()} {}

Transform TransformGesture::transformOf(const Pose& pose) const {
    return Transform::move(-m_ghost.bounds.centre())
        .then(Transform::scale({}, pose.factors))
        .then(Transform::rotate({}, pose.degrees))
        .then(Transform::move(pose.centre));
}

glm::dvec2 TransformGesture::placeOf(glm::dvec2 handle, const Pose& pose) const {
    return transformOf(pose)(m_ghost.bounds.centre() + handle * m_ghost.bounds.size() / 2.0);
}

std::vector<glm::dvec2> TransformGesture::handles() const {
    std::vector<glm::dvec2> all;
    const glm::dvec2 size = m_ghost.bounds.size();
    for (const int x : {-1, 0, 1})
        for (const int y : {-1, 0, 1})
            if ((x != 0 || y != 0) && (x == 0 || size.x > 0) && (y == 0 || size.y > 0))
                all.emplace_back(x, y);
    return all;
}

Edge TransformGesture::knobStalk(double scale) const {
    const glm::dvec2 top = placeOf({0, glm::sign(m_pose.factors.y)}, m_pose);
    return {top, top + turnedBy({0, stalkPixels / scale}, m_pose.degrees)};
}

TransformGesture::Grip TransformGesture::gripAt(const PlanPointer& pointer) const {
    Grip grip;
    const glm::dvec2 offset = glm::abs(turnedBy(pointer.at - m_pose.centre, -m_pose.degrees));
    const glm::dvec2 half = glm::abs(m_pose.factors) * m_ghost.bounds.size() / 2.0 + reachPixels / pointer.scale;
    if (offset.x <= half.x && offset.y <= half.y)
        grip.kind = Grip::Kind::Inside;
    // The middle of a small frame stays free for moving it.
    double least = std::min(reachPixels, pointer.pixelsTo(m_pose.centre));
    for (const glm::dvec2 handle : handles()) {
        if (const double pixels = pointer.pixelsTo(placeOf(handle, m_pose)); pixels < least) {
            least = pixels;
            grip = {Grip::Kind::Handle, handle};
        }
    }
    return pointer.pixelsTo(knobStalk(pointer.scale).to) < reachPixels ? Grip{Grip::Kind::Knob} : grip;
}

void TransformGesture::move(const PlanPointer& pointer) {
    if (!m_hold) {
        m_grip = gripAt(pointer);
        return;
    }
    m_pose = m_hold->pose;
    // A click on a handle must not snap it.
    if (pointer.at == m_hold->at)
        return;
    if (m_grip.kind == Grip::Kind::Inside)
        shift(*m_hold, pointer);
    else if (m_grip.kind == Grip::Kind::Knob)
        rotate(*m_hold, pointer);
    else
        stretch(*m_hold, pointer);
}

void TransformGesture::shift(const Hold& hold, const PlanPointer& pointer) {
    const Transform before = transformOf(hold.pose);
    m_pose.centre +=
        snappedShift(editor(), m_ghost, before(m_ghost.anchorNear(hold.at, before)), pointer.at - hold.at, pointer);
}

void TransformGesture::rotate(const Hold& hold, const PlanPointer& pointer) {
    const double step = editor().snapsToGrid(pointer) ? snapDegrees : 1;
    const double degrees =
        hold.pose.degrees + bearingOf(pointer.at - hold.pose.centre) - bearingOf(hold.at - hold.pose.centre);
    m_pose.degrees = std::remainder(std::round(degrees / step) * step, 360);
}

void TransformGesture::stretch(const Hold& hold, const PlanPointer& pointer) {
    const glm::dvec2 fixed = placeOf(-m_grip.handle, hold.pose);
    const glm::dvec2 wanted = placeOf(m_grip.handle, hold.pose) + pointer.at - hold.at;
    const glm::dvec2 span = turnedBy(editor().snapToGrid(wanted, pointer) - fixed, -hold.pose.degrees);
    for (const int axis : {0, 1})
        if (m_grip.handle[axis] != 0 && std::abs(span[axis]) >= 1)
            m_pose.factors[axis] = span[axis] * m_grip.handle[axis] / m_ghost.bounds.size()[axis];
    m_pose.centre += fixed - placeOf(-m_grip.handle, m_pose);
}

Gesture::State TransformGesture::press(Qt::MouseButton /*button*/, const PlanPointer& pointer) {
    if (m_grip.kind == Grip::Kind::Outside)
        return State::Finished;
    m_hold = {m_pose, pointer.at};
    return State::Going;
}

Gesture::State TransformGesture::release(Qt::MouseButton /*button*/, const PlanPointer& pointer) {
    m_hold.reset();
    move(pointer);
    return State::Going;
}

bool TransformGesture::turn(Turn turn) {
    m_hold.reset();
    if (turn == Turn::Left || turn == Turn::Right) {
        m_pose.degrees = std::remainder(m_pose.degrees + (turn == Turn::Left ? 90 : -90), 360);
    } else {
        m_pose.degrees = -m_pose.degrees;
        m_pose.factors[turn == Turn::MirrorEastWest ? 0 : 1] *= -1;
    }
    return true;
}

void TransformGesture::finish() {
    editor().succeeded(transformSelection(editor().document(), m_selection, transformOf(m_pose), editor().defaults()),
                       tr("Cannot transform it so"));
}

void TransformGesture::draw(PlanOverlay& overlay) const {
    const std::array frame{placeOf({-1, -1}, m_pose), placeOf({-1, 1}, m_pose), placeOf({1, 1}, m_pose),
                           placeOf({1, -1}, m_pose)};
    overlay.fill(frame, planDraftColour, 20);
    m_ghost.draw(overlay, transformOf(m_pose));
    overlay.outline(frame, 1, Qt::white);
    const Edge stalk = knobStalk(overlay.scale);
    overlay.line(stalk, 1, Qt::white);
    const auto drawGrip = [&](glm::dvec2 point, bool isLit) {
        overlay.dot(point, 11, Qt::black);
        overlay.dot(point, 8, isLit ? planHoverColour : QColor(Qt::white));
    };
    drawGrip(stalk.to, m_grip.kind == Grip::Kind::Knob);
    for (const glm::dvec2 handle : handles())
        drawGrip(placeOf(handle, m_pose), m_grip.kind == Grip::Kind::Handle && m_grip.handle == handle);

    const glm::dvec2 size = glm::abs(m_pose.factors) * m_ghost.bounds.size();
    const glm::dvec2 bottom = std::ranges::min(frame, {}, [](glm::dvec2 corner) { return corner.y; });
    overlay.labels.push_back(
        {{m_pose.centre.x, bottom.y},
         {0, -1},
         QString("%1 × %2, %3°").arg(unitsText(size.x), unitsText(size.y), unitsText(m_pose.degrees))});
}

QStringList TransformGesture::hints() const {
    return {m_grip.kind == Grip::Kind::Inside   ? tr("Drag: move")
            : m_grip.kind == Grip::Kind::Knob   ? tr("Drag: rotate")
            : m_grip.kind == Grip::Kind::Handle ? tr("Drag: scale")
                                                : tr("Drag the frame, a handle or the knob"),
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
