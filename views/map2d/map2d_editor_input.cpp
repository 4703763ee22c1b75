// Handles the pointer in the 2D view while no gesture is in progress, and starts gestures.

#include "views/map2d/commands/map2d_commands.h"
#include "views/map2d/layers/element_highlights.h"
#include "views/map2d/layers/inspection_layer.h"
#include "views/map2d/map2d_editor.h"
#include "views/map2d/tools/box_gesture.h"
#include "views/map2d/tools/lines_tool.h"
#include "views/map2d/tools/move_gesture.h"

namespace wadwright {
namespace {

constexpr double dragPixels = 5;
constexpr double hoverPixels = 14;
constexpr double maxThingRadius = 128;

std::optional<ThingId> thingAt(const MapIndex& index, const GameTables& tables, glm::dvec2 point, double maxDistance) {
    std::optional<ThingId> nearest;
    double nearestDistance = MapIndex::anyDistance;
    for (const ThingId id : index.thingsIn(boxAround(point, std::max(maxDistance, maxThingRadius)))) {
        const Thing& thing = index.map().things[id];
        const double distance = glm::distance(thing.position, point);
        if (distance <= nearestDistance &&
            boxAround(thing.position, std::max(maxDistance, radiusOf(thing, tables))).contains(point)) {
            nearestDistance = distance;
            nearest = id;
        }
    }
    return nearest;
}

template <class Element>
std::vector<Id<Element>> listOf(std::optional<Id<Element>> id) {
    return id ? std::vector{*id} : std::vector<Id<Element>>();
}

} // namespace

Selection Map2dEditor::hovered() const {
    if (!m_pointer || m_gesture || !showsLevel())
        return {};
    const glm::dvec2 point = m_pointer->position;
    const double maxDistance = hoverPixels / m_pointer->scale;
    switch (m_mode) {
    case EditMode::Vertices: return {.vertices = listOf(index().nearestVertex(point, maxDistance))};
    case EditMode::Lines: return {.linedefs = listOf(index().nearestLine(point, maxDistance))};
    case EditMode::Sectors: return {.sectors = listOf(m_session.scene()->level().geometry().sectorAt(point))};
    case EditMode::Things:
        return {.things = listOf(thingAt(index(), m_session.scene()->project()->tables, point, maxDistance))};
    }
    std::unreachable();
}

void Map2dEditor::move(const std::optional<Map2dPointer>& pointer) {
    m_pointer = pointer;
    if (pointer && m_press && pointer->pixelsTo(m_press->pointer.position) >= dragPixels)
        startDrag(*std::exchange(m_press, std::nullopt));
    else if (pointer && m_gesture)
        m_gesture->move(*pointer);
    Q_EMIT changed();
}

void Map2dEditor::press(Qt::MouseButton button, const Map2dPointer& pointer) {
    move(pointer);
    if (m_gesture)
        handleGestureState(m_gesture->press(button, pointer));
    else if (const Selection hit = hovered(); button == Qt::RightButton && hit.empty())
        startOnEmptySpace(pointer);
    else if (m_session.scene())
        m_press = {button, pointer, hit};
}

void Map2dEditor::release(Qt::MouseButton button, const Map2dPointer& pointer) {
    move(pointer);
    if (m_gesture)
        handleGestureState(m_gesture->release(button, pointer));
    else if (m_press && m_press->button == button)
        click(*std::exchange(m_press, std::nullopt));
}

void Map2dEditor::startOnEmptySpace(const Map2dPointer& pointer) {
    if (rejectsEdits())
        return;
    if (m_mode == EditMode::Things)
        insertAt(*this, pointer);
    else
        begin(std::make_unique<LinesGesture>(*this, pointer));
}

void Map2dEditor::click(const Press& press) {
    const bool adds = press.pointer.modifiers.testFlag(Qt::ShiftModifier);
    const bool toggles = press.pointer.modifiers.testFlag(Qt::ControlModifier);
    // Spawned enemies and those of a recorded frame are not map things, so they are selected by slot.
    if (m_session.view().inspectorState().playback ||
        (m_mode == EditMode::Things && press.hit.empty() && !adds && !toggles)) {
        const DisplayedInstances displayed(*m_session.scene(), m_session.view().inspectorState());
        if (const auto slot = slotNear(displayed, press.pointer.position, grabPixels / 2 / press.pointer.scale)) {
            m_session.select(displayed.selectionOf(*slot));
            return;
        }
    }
    const bool wasSelected = includes(selection(), press.hit);
    if (toggles && wasSelected)
        select(without(selection(), press.hit));
    else if (adds || toggles)
        select(unionOf(document().map(), selection(), press.hit));
    else if (press.button == Qt::LeftButton || !wasSelected)
        select(filterExisting(document().map(), press.hit));
}

void Map2dEditor::startDrag(const Press& press) {
    if (!showsLevel())
        return;
    const bool isSelected = includes(selection(), press.hit);
    const bool extends = press.pointer.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (press.button == Qt::LeftButton && (!isSelected || extends)) {
        begin(std::make_unique<BoxGesture>(*this, press.pointer));
    } else if (!rejectsEdits()) {
        if (!isSelected)
            select(filterExisting(document().map(), press.hit));
        if (!selection().empty())
            begin(std::make_unique<MoveGesture>(*this, press.button, press.pointer));
    }
}

void Map2dEditor::draw(Map2dOverlay& overlay) const {
    if (!showsLevel())
        return;
    const Scene& scene = *m_session.scene();
    const Selection hoveredElements = hovered();
    highlightElements(overlay, scene, index(), selection(), map2dSelectionColour);
    // Skip the hover highlight on a selected element, because it would hide the selection colour.
    if (!includes(selection(), hoveredElements)) {
        tintSectors(overlay, scene, hoveredElements.sectors, map2dHoverColour);
        highlightElements(overlay, scene, index(), hoveredElements, map2dHoverColour);
    }
    if (m_gesture)
        m_gesture->draw(overlay);
    else if (!m_settings.showsAllArrows && (!selection().empty() || !hoveredElements.empty()))
        arrows().drawForElements(overlay, unionOf(document().map(), selection(), hoveredElements));
}

QString Map2dEditor::describe(const Selection& element) const {
    const Map& map = document().map();
    if (!element.vertices.empty())
        return tr("vertex %1").arg(element.vertices.front().index);
    if (!element.linedefs.empty())
        return tr("%1, %2 long")
            .arg(describeLinedef(*m_session.scene(), element.linedefs.front()),
                 unitsText(edgeOf(map, {element.linedefs.front()}).transform(lengthOf).value_or(0)));
    if (!element.sectors.empty()) {
        const Sector& sector = map.sectors[element.sectors.front()];
        return tr("sector %1 (%2 to %3, light %4)")
            .arg(element.sectors.front().index)
            .arg(unitsText(sector.floorHeight), unitsText(sector.ceilingHeight))
            .arg(sector.light);
    }
    const ThingId thing = element.things.front();
    return tr("thing %1 (%2)").arg(thing.index).arg(thingName(*this, map.things[thing].type));
}

QStringList Map2dEditor::hints() const {
    if (m_gesture)
        return m_gesture->hints();
    if (!m_pointer || !m_session.scene())
        return {};
    const QString position =
        QString("%1, %2").arg(std::lround(m_pointer->position.x)).arg(std::lround(m_pointer->position.y));
    if (!showsLevel())
        return {position, tr("Click: select an instance"), tr("Drag: pan"), tr("Wheel: zoom")};
    if (const Selection hoveredElements = hovered(); !hoveredElements.empty())
        return {position, tr("Click: select %1").arg(describe(hoveredElements)),
                includes(selection(), hoveredElements) ? tr("Drag: move the selection") : tr("Right drag: move it"),
                tr("Shift: add"), tr("Ctrl: toggle")};
    return {position, tr("Drag: select"),
            m_mode == EditMode::Things ? tr("Right click: insert %1").arg(thingName(*this, nextThing().type))
                                       : tr("Right click: draw"),
            tr("Space or middle drag: pan"), tr("Double click: move the camera here")};
}

} // namespace wadwright
