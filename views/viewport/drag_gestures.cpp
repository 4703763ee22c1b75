#include "views/viewport/drag_gestures.h"

#include "core/edit/shapes.h"
#include "views/viewport/ghost.h"
#include "views/viewport/plan_editor.h"
#include "views/viewport/plan_marks.h"

namespace wadwright {
namespace {

constexpr std::size_t mostLengths = 8;

} // namespace

Gesture::State BoxGesture::release(Qt::MouseButton button, const PlanPointer& /*pointer*/) {
    return button == Qt::LeftButton ? State::Finished : State::Going;
}

Selection BoxGesture::boxed() const {
    return allIn(editor().index(), boxAround(Edge{m_start, m_pointer.at}), editor().mode());
}

void BoxGesture::finish() {
    if (m_pointer.modifiers.testFlag(Qt::ControlModifier))
        editor().select(without(editor().selection(), boxed()));
    else if (m_pointer.modifiers.testFlag(Qt::ShiftModifier))
        editor().select(united(editor().document().map(), editor().selection(), boxed()));
    else
        editor().select(boxed());
}

void BoxGesture::draw(PlanOverlay& overlay) const {
    const std::vector<glm::dvec2> corners = rectanglePoints(m_start, m_pointer.at);
    overlay.fill(corners, planDraftColour, 24);
    markElements(overlay, *editor().live().scene(), editor().index(), boxed(), planHoverColour);
    overlay.outline(corners, 1, planDraftColour);
}

QStringList BoxGesture::hints() const {
    return {tr("Release: select what is in the box"), tr("Shift: add it"), tr("Ctrl: take it out"), tr("Esc: cancel")};
}

MoveGesture::MoveGesture(PlanEditor& editor, Qt::MouseButton button, const PlanPointer& start)
    : Gesture(editor), m_button(button), m_start(start.at),
      m_drag(editor.document(), withThingsInside(editor.index(), editor.selection()), editor.defaults()) {
    const Ghost ghost = Ghost::of(editor.index(), editor.selection());
    m_vertices = ghost.moving;
    m_anchor = ghost.anchorNear(start.at, {});
    for (const VertexId vertex : m_vertices)
        for (const LinedefId line : editor.index().linesAt(vertex))
            m_stretched.push_back(line);
    // A line that moves whole was listed at both ends.
    std::ranges::sort(m_stretched);
    const std::vector<LinedefId> listed = m_stretched;
    std::erase_if(m_stretched, [&](LinedefId line) { return std::ranges::equal_range(listed, line).size() > 1; });
}

void MoveGesture::move(const PlanPointer& pointer) {
    const glm::dvec2 wanted = m_anchor + pointer.at - m_start;
    const glm::dvec2 shift =
        (m_vertices.empty() ? editor().snapToGrid(wanted, pointer) : editor().snap(wanted, pointer, m_vertices)) -
        m_anchor;
    if (shift != m_shift && editor().succeeded(m_drag.preview(Transform::move(shift)), tr("Cannot move there")))
        m_shift = shift;
}

Gesture::State MoveGesture::release(Qt::MouseButton button, const PlanPointer& /*pointer*/) {
    return button == m_button ? State::Finished : State::Going;
}

void MoveGesture::finish() {
    editor().succeeded(m_drag.finish(), tr("Cannot move there"));
}

void MoveGesture::draw(PlanOverlay& overlay) const {
    overlay.dot(m_anchor + m_shift, 6, planDraftColour);
    if (m_stretched.size() <= mostLengths)
        for (const LinedefId line : m_stretched)
            if (const auto edge = edgeOf(editor().document().map(), {line}))
                overlay.length(*edge);
}

QStringList MoveGesture::hints() const {
    return {tr("Moved by %1, %2").arg(unitsText(m_shift.x), unitsText(m_shift.y)), tr("Release: put it here"),
            tr("Shift: grid on or off"), tr("Ctrl: ignore lines"), tr("Esc: cancel")};
}

} // namespace wadwright
