// Handles mouse and key events in the 3D view. Mouse look is done by dragging and never warps the pointer, because
// Wayland does not allow that.

#include "views/view3d/view_3d.h"

#include <QApplication>
#include <QMouseEvent>

namespace wadwright {
namespace {

constexpr float unitsPerWheelNotch = 48;
constexpr int heightPerNotch = 8;
constexpr int degreesPerNotch = 45;

} // namespace

void View3d::clicked(QPointF position) {
    const PickResult pick = pickAt(position);
    const bool toggles = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
    if (!spawnsOnClick() && pick.slot && !pick.thing) {
        session().select(
            DisplayedInstances(*session().scene(), session().view().inspectorState()).selectionOf(*pick.slot));
    } else if (!spawnsOnClick()) {
        m_editor.setHovered(pick);
        m_editor.selectHovered(toggles);
    } else if (pick.enemy) {
        session().spawner().killEnemy(*pick.enemy);
    } else if (pick.spawnSpot) {
        session().spawner().spawn(*pick.spawnSpot);
    } else {
        session().report(tr("There is no floor there. Click a floor or a wall to spawn an enemy"));
    }
}

void View3d::dragged(QPointF by) {
    if (!m_press.hasMoved)
        return;
    if (m_press.offsetToFeet && !m_editor.isDragging() && !m_editor.startDrag())
        m_press.offsetToFeet.reset();
    if (!m_press.offsetToFeet)
        session().view().setCamera(m_controls.look(session().view().camera(), {by.x(), by.y()}));
    else if (const auto spot = pickAt(pointer().value_or(m_press.position) + *m_press.offsetToFeet).spawnSpot)
        m_editor.dragTo(*spot, QGuiApplication::keyboardModifiers());
}

void View3d::mousePressEvent(QMouseEvent* event) {
    RhiView::mousePressEvent(event);
    if (event->buttons() != event->button())
        return;
    m_press = {event->position()};
    m_lockedPick.reset();
    refreshHover();
    // Things cannot be dragged during a simulation, because enemies have left their map positions.
    if (const auto thing = m_editor.hoveredThing();
        thing && event->button() == Qt::LeftButton && !spawnsOnClick() && !session().scene()->isSimulating())
        m_press.offsetToFeet = pixelOf(session().scene()->eyeAt(session().scene()->map().things[*thing].position) -
                                       glm::vec3(0, 0, Camera::eyeHeight)) -
                               event->position();
}

void View3d::mouseMoveEvent(QMouseEvent* event) {
    if (event->position() != pointer())
        m_lockedPick.reset();
    m_press.hasMoved = event->buttons() != Qt::NoButton &&
                       (m_press.hasMoved ||
                        (event->position() - m_press.position).manhattanLength() >= QApplication::startDragDistance());
    RhiView::mouseMoveEvent(event);
    refreshHover();
}

void View3d::mouseReleaseEvent(QMouseEvent* event) {
    RhiView::mouseReleaseEvent(event);
    if (event->buttons() != Qt::NoButton)
        return;
    const bool wasClick =
        !std::exchange(m_press, {}).hasMoved && session().scene() && session().view().inspectorState().showsLevel();
    m_editor.endDrag(true);
    refreshHover();
    if (wasClick && event->button() == Qt::MiddleButton) {
        event->modifiers().testFlag(Qt::ShiftModifier) ? m_editor.flood() : m_editor.paste(true);
    } else if (wasClick && event->button() == Qt::RightButton) {
        if (!m_editor.isHoveredSelected() && !session().selection().surfaces.empty())
            m_editor.selectHovered(false);
        m_lockedPick = pickAt(event->position());
        Q_EMIT contextMenuRequested(event->globalPosition().toPoint());
    }
}

void View3d::leaveEvent(QEvent* event) {
    if (!QApplication::activePopupWidget())
        m_lockedPick.reset();
    RhiView::leaveEvent(event);
    refreshHover();
}

void View3d::wheelEvent(QWheelEvent* event) {
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    if (!session().scene() || m_editor.isDragging())
        return;
    // Some systems report the wheel as horizontal while Alt or Shift is held.
    const Qt::KeyboardModifiers modifiers = event->modifiers();
    const int turned = event->angleDelta().y() + (modifiers == Qt::NoModifier ? 0 : event->angleDelta().x());
    if (modifiers.testFlag(Qt::AltModifier) || event->buttons() != Qt::NoButton || session().spawner().clickSpawns() ||
        session().view().inspectorState().showsTrace()) {
        session().view().setCamera(
            m_controls.moveForward(session().scene()->level(), session().view().camera(),
                                   static_cast<float>(turned) / float{notch} * unitsPerWheelNotch));
        return;
    }
    const int notches = (m_wheelRemainder + turned) / notch;
    m_wheelRemainder = (m_wheelRemainder + turned) % notch;
    if (notches == 0)
        return;
    const PickResult pick = m_lockedPick ? *m_lockedPick : pickAt(event->position());
    m_lockedPick = pick;
    m_editor.setHovered(pick);
    if (!modifiers.testFlag(Qt::ControlModifier))
        m_editor.raise(notches * (modifiers.testFlag(Qt::ShiftModifier) ? 1 : heightPerNotch));
    else if (m_editor.hoveredThing())
        m_editor.rotateThings(notches * degreesPerNotch);
    else
        m_editor.brighten(notches);
    // A rising floor also moves the camera, which clears the locked target, so restore it.
    m_lockedPick = pick;
    refreshHover();
}

std::optional<Motion> View3d::motionFor(const QKeyEvent& key) const {
    // Shift only makes the camera faster, unless another command has that key with Shift as its shortcut.
    const QAction* action = actionFor(key.keyCombination());
    if (!action)
        action = actionFor(QKeyCombination(key.modifiers() & ~Qt::ShiftModifier, static_cast<Qt::Key>(key.key())));
    const auto found = m_motions.find(action);
    return found == m_motions.end() ? std::nullopt : std::optional(found->second);
}

bool View3d::overridesShortcut(const QKeyEvent& key) const {
    // During a drag the edit is incomplete, so the window's commands must not run.
    return m_editor.isDragging() || motionFor(key) || RhiView::overridesShortcut(key);
}

void View3d::keyPressEvent(QKeyEvent* event) {
    // First apply the elapsed time to the keys that were held until now.
    fly();
    m_fast = event->modifiers().testFlag(Qt::ShiftModifier) || event->key() == Qt::Key_Shift;
    if (const auto motion = motionFor(*event)) {
        m_controls.hold(event->key(), *motion);
        m_flyClock.start();
        m_flyTimer.start();
    } else if (event->key() == Qt::Key_Escape && m_editor.isDragging()) {
        m_press.offsetToFeet.reset();
        m_editor.endDrag(false);
    } else if (event->key() == Qt::Key_Escape) {
        session().select({});
    } else if (!m_editor.isDragging() && !runActionFor(*event)) {
        RhiView::keyPressEvent(event);
    }
}

void View3d::keyReleaseEvent(QKeyEvent* event) {
    if (event->isAutoRepeat())
        return;
    fly();
    m_fast = m_fast && event->key() != Qt::Key_Shift;
    if (!m_controls.release(event->key()))
        RhiView::keyReleaseEvent(event);
}

void View3d::focusOutEvent(QFocusEvent* event) {
    m_controls.releaseAll();
    m_press.offsetToFeet.reset();
    m_editor.endDrag(false);
    RhiView::focusOutEvent(event);
}

} // namespace wadwright
