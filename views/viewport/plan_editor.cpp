#include "views/viewport/plan_editor.h"

#include "core/edit/snapping.h"
#include "core/edit/thing_angles.h"
#include "core/game/player.h"
#include "core/map/things.h"
#include "core/scene/default_textures.h"

namespace wadwright {

PlanEditor::PlanEditor(LiveScene& live) : m_live(live) {
    connect(&live, &LiveScene::sceneEnding, this, [this] {
        cancel();
        m_arrows.reset();
    });
    connect(&live, &LiveScene::documentReplaced, this, [this] { m_lastThing.reset(); });
    connect(&live, &LiveScene::inspectionChanged, this, [this] {
        if (!showsLevel())
            cancel();
    });
    connect(&live, &LiveScene::selectionChanged, this, [this] {
        if (m_gesture && m_gesture->needsSelection())
            cancel();
        rememberThing();
        Q_EMIT changed();
    });
    connect(&live, &LiveScene::mapEdited, this, [this] {
        m_arrows.reset();
        if (m_gesture && m_gesture->needsSelection())
            cancel();
        rememberThing();
        Q_EMIT changed();
    });
}

const TriggerArrows& PlanEditor::arrows() const {
    return m_arrows ? *m_arrows : m_arrows.emplace(*m_live.scene());
}

void PlanEditor::setMode(EditMode mode) {
    cancel();
    m_mode = mode;
    if (showsLevel() && !selection().empty())
        if (const Selection converted = inMode(index(), selection(), mode); converted != selection())
            select(converted);
    Q_EMIT stateChanged();
    Q_EMIT changed();
}

void PlanEditor::setSettings(const PlanSettings& settings) {
    m_settings = settings;
    m_settings.grid = std::clamp(settings.grid, PlanSettings::finestGrid, PlanSettings::coarsestGrid);
    Q_EMIT stateChanged();
    move(m_pointer);
}

void PlanEditor::setLoading(bool loading) {
    if (loading) {
        applyTransform();
        cancel();
    }
    m_loading = loading;
}

void PlanEditor::applyTransform() {
    if (tool() == PlanTool::Transform)
        finish();
}

Thing PlanEditor::nextThing() const {
    if (m_lastThing)
        return *m_lastThing;
    const auto& things = document().map().things;
    const bool hasStart =
        std::ranges::any_of(things.ids(), [&](ThingId id) { return things[id].type == playerOneStart; });
    return thingOfType(hasStart ? defaults().thingType : playerOneStart, {});
}

void PlanEditor::chooseThing(int type) {
    if (selection().things.empty())
        select({});
    setMode(EditMode::Things);
    // An angle is passed on only from one direction to another.
    const auto faces = [this](const Thing& thing) {
        return !angleParameterOf(document().map(), thing, defaults().game);
    };
    const Thing chosen = thingOfType(type, {});
    m_lastThing =
        m_lastThing && faces(*m_lastThing) && faces(chosen) ? thingOfType(type, {}, m_lastThing->angle) : chosen;
    m_chosenOver = selection().things;
    Q_EMIT changed();
}

void PlanEditor::rememberThing() {
    if (selection().things != m_chosenOver)
        m_chosenOver.clear();
    if (selection().things.size() != 1 || !m_chosenOver.empty())
        return;
    const Thing& thing = document().map().things[selection().things.front()];
    // A second start would make a doll that takes the player's damage, which few mean to do.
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

void PlanEditor::begin(std::unique_ptr<Gesture> gesture) {
    cancel();
    report({});
    m_gesture = std::move(gesture);
    Q_EMIT stateChanged();
    move(m_pointer);
}

void PlanEditor::conclude(Gesture::State state) {
    if (state == Gesture::State::Going) {
        Q_EMIT changed();
        return;
    }
    m_press.reset();
    // What the gesture does to the map and the selection comes back here as signals, so it must be out of the way.
    std::unique_ptr<Gesture> gesture = std::move(m_gesture);
    if (!gesture)
        return;
    if (state == Gesture::State::Finished)
        gesture->finish();
    gesture.reset();
    Q_EMIT stateChanged();
    Q_EMIT changed();
}

bool PlanEditor::stepBack() {
    if (!m_gesture)
        return false;
    conclude(m_gesture->stepBack());
    return true;
}

bool PlanEditor::adjust(int steps) {
    return m_gesture && m_gesture->adjust(steps);
}

bool PlanEditor::turn(Turn turn) {
    const bool taken = m_gesture && m_gesture->turn(turn);
    move(m_pointer);
    return taken;
}

void PlanEditor::select(const Selection& elements) {
    SharedSelection shared{.elements = elements};
    const Scene& scene = *m_live.scene();
    if (elements.things.size() == 1 && !m_live.inspection().showsTrace())
        if (const auto actor = scene.actorOf(elements.things.front()))
            shared.entity = scene.population().find(*actor)->id;
    m_live.select(shared);
}

EditDefaults PlanEditor::defaults() const {
    return editDefaultsFor(*m_live.scene()->project(), document().map().name);
}

bool PlanEditor::snapsToGrid(const PlanPointer& pointer) const {
    return m_settings.snapsToGrid != pointer.modifiers.testFlag(Qt::ShiftModifier);
}

glm::dvec2 PlanEditor::snapToGrid(glm::dvec2 point, const PlanPointer& pointer) const {
    PlanPointer ignoringLines = pointer;
    ignoringLines.modifiers |= Qt::ControlModifier;
    return snap(point, ignoringLines);
}

glm::dvec2 PlanEditor::snap(glm::dvec2 point, const PlanPointer& pointer, std::span<const VertexId> moving) const {
    const double grid = snapsToGrid(pointer) ? m_settings.grid : 0;
    // From afar, a vertex must not swallow the grid's points around it.
    const double reach = grid > 0 ? std::min(reachPixels / pointer.scale, std::max(grid / 2, 3 / pointer.scale))
                                  : reachPixels / pointer.scale;
    return snapped(index(), point, {grid, pointer.modifiers.testFlag(Qt::ControlModifier) ? 0 : reach, moving});
}

bool PlanEditor::refusesEdits() {
    const QString reason = m_loading || !m_live.scene() ? tr("Wait until the map has opened")
                           : !showsLevel()              ? tr("A trace hides the map. Close it to edit")
                           : isHeld()                   ? tr("Release the button first, or cancel with Esc")
                           : document().isEditing()     ? tr("Another edit is under way")
                                                        : QString();
    if (!reason.isEmpty())
        report(reason);
    return !reason.isEmpty();
}

} // namespace wadwright
