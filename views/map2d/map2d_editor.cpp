#include "views/map2d/map2d_editor.h"

#include "core/edit/operations/transform/rotate_things.h"
#include "core/edit/selection/snapping.h"
#include "core/game/player.h"
#include "core/game/target_engine.h"
#include "core/map/dialect.h"
#include "core/map/things.h"
#include "core/project/default_textures.h"

namespace wadwright {

Map2dEditor::Map2dEditor(MapSession& session) : m_session(session) {
    connect(&session, &MapSession::sceneAboutToReset, this, [this] {
        cancel();
        m_arrows.reset();
    });
    connect(&session, &MapSession::documentReplaced, this, [this] { m_lastThing.reset(); });
    connect(&session.view(), &ViewState::displayedFrameChanged, this, [this] {
        if (!showsLevel())
            cancel();
    });
    connect(&session, &MapSession::selectionChanged, this, [this] {
        if (m_gesture && m_gesture->needsSelection())
            cancel();
        rememberThing();
        Q_EMIT changed();
    });
    connect(&session, &MapSession::sceneEdited, this, [this](const ChangeSet& changes) {
        if (m_arrows)
            m_arrows->updateFromMap(*m_session.scene(), changes);
    });
    connect(&session, &MapSession::mapEdited, this, [this] {
        if (m_gesture && m_gesture->needsSelection())
            cancel();
        rememberThing();
        Q_EMIT changed();
    });
}

const TriggerArrows& Map2dEditor::arrows() const {
    return m_arrows ? *m_arrows : m_arrows.emplace(*m_session.scene());
}

void Map2dEditor::setMode(EditMode mode) {
    cancel();
    m_mode = mode;
    if (showsLevel() && !selection().empty())
        if (const Selection converted = selectionInMode(index(), selection(), mode); converted != selection())
            select(converted);
    Q_EMIT stateChanged();
    Q_EMIT changed();
}

void Map2dEditor::setSettings(const Map2dSettings& settings) {
    m_settings = settings;
    m_settings.grid = std::clamp(settings.grid, Map2dSettings::minGridSize, Map2dSettings::maxGridSize);
    Q_EMIT stateChanged();
    move(m_pointer);
}

void Map2dEditor::setLoading(bool loading) {
    if (loading) {
        applyTransform();
        cancel();
    }
    m_loading = loading;
}

void Map2dEditor::applyTransform() {
    if (m_gesture && m_gesture->appliesOnExit())
        finish();
}

Thing Map2dEditor::nextThing() const {
    if (m_lastThing)
        return *m_lastThing;
    const auto& things = document().map().things;
    const bool hasStart =
        std::ranges::any_of(things.ids(), [&](ThingId id) { return things[id].type == playerOneStart; });
    return thingOfType(hasStart ? defaults().thingType : playerOneStart, {});
}

void Map2dEditor::chooseThing(int type) {
    if (selection().things.empty())
        select({});
    setMode(EditMode::Things);
    // Keep the last angle only if both types use it as a direction. Some types use the angle as a parameter.
    const auto usesAngleAsDirection = [this](const Thing& thing) {
        return !angleParameterOf(document().map(), thing, defaults().game);
    };
    const Thing chosen = thingOfType(type, {});
    m_lastThing = m_lastThing && usesAngleAsDirection(*m_lastThing) && usesAngleAsDirection(chosen)
                      ? thingOfType(type, {}, m_lastThing->angle)
                      : chosen;
    if (const ThingType* known = document().target()->tables().thing(type); known && hasHexenSpecials(document().map()))
        for (const auto& [value, argument] : std::views::zip(m_lastThing->args, known->arguments))
            value = argument.defaultValue;
    m_selectedWhenChosen = selection().things;
    Q_EMIT changed();
}

void Map2dEditor::rememberThing() {
    if (selection().things != m_selectedWhenChosen)
        m_selectedWhenChosen.clear();
    if (selection().things.size() != 1 || !m_selectedWhenChosen.empty())
        return;
    const Thing& thing = document().map().things[selection().things.front()];
    // Do not repeat a player 1 start. A second one makes a voodoo doll, which is rarely intended.
    if (thing.type == playerOneStart)
        m_lastThing.reset();
    else
        m_lastThing = Thing{.position = thing.position,
                            .height = thing.height,
                            .angle = thing.angle,
                            .type = thing.type,
                            .flags = thing.flags,
                            .otherFlagBits = thing.otherFlagBits};
}

void Map2dEditor::begin(std::unique_ptr<Gesture> gesture) {
    cancel();
    report({});
    m_gesture = std::move(gesture);
    Q_EMIT stateChanged();
    move(m_pointer);
}

void Map2dEditor::handleGestureState(Gesture::State state) {
    if (state == Gesture::State::InProgress) {
        Q_EMIT changed();
        return;
    }
    m_press.reset();
    // Detach the gesture first, because its changes to the map and the selection come back here as signals.
    std::unique_ptr<Gesture> gesture = std::move(m_gesture);
    if (!gesture)
        return;
    if (state == Gesture::State::Finished)
        gesture->finish();
    gesture.reset();
    Q_EMIT stateChanged();
    Q_EMIT changed();
}

bool Map2dEditor::stepBack() {
    if (!m_gesture)
        return false;
    handleGestureState(m_gesture->stepBack());
    return true;
}

bool Map2dEditor::adjust(int steps) {
    return m_gesture && m_gesture->adjust(steps);
}

bool Map2dEditor::reorient(Reorientation change) {
    const bool handled = m_gesture && m_gesture->reorient(change);
    move(m_pointer);
    return handled;
}

void Map2dEditor::select(const Selection& elements) {
    SharedSelection shared{.elements = elements};
    const Scene& scene = *m_session.scene();
    if (elements.things.size() == 1 && !m_session.view().inspectorState().showsTrace())
        if (const auto actor = scene.actorOf(elements.things.front()))
            shared.entity = scene.actors().find(*actor)->id;
    m_session.select(shared);
}

EditDefaults Map2dEditor::defaults() const {
    return editDefaultsFor(*m_session.scene()->project(), document().map().name);
}

bool Map2dEditor::snapsToGrid(const Map2dPointer& pointer) const {
    return m_settings.snapsToGrid != pointer.modifiers.testFlag(Qt::ShiftModifier);
}

glm::dvec2 Map2dEditor::snapToGrid(glm::dvec2 point, const Map2dPointer& pointer) const {
    Map2dPointer ignoringLines = pointer;
    ignoringLines.modifiers |= Qt::ControlModifier;
    return snap(point, ignoringLines);
}

glm::dvec2 Map2dEditor::snap(glm::dvec2 point, const Map2dPointer& pointer, std::span<const VertexId> moving) const {
    const double grid = snapsToGrid(pointer) ? m_settings.grid : 0;
    // When zoomed out, limit the snap distance so that the grid points around a vertex can still be reached.
    const double snapDistance = grid > 0 ? std::min(grabPixels / pointer.scale, std::max(grid / 2, 3 / pointer.scale))
                                         : grabPixels / pointer.scale;
    return snapped(index(), point, {grid, pointer.modifiers.testFlag(Qt::ControlModifier) ? 0 : snapDistance, moving});
}

bool Map2dEditor::rejectsEdits() {
    const QString reason = m_loading || !m_session.scene() ? tr("Wait until the map has opened")
                           : !showsLevel()                 ? tr("A trace hides the map. Close it to edit")
                           : isHeld()                      ? tr("Release the button first, or cancel with Esc")
                           : document().isEditing()        ? tr("Another edit is in progress")
                                                           : QString();
    if (!reason.isEmpty())
        report(reason);
    return !reason.isEmpty();
}

} // namespace wadwright
