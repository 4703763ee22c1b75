#include "views/view3d/tools/surface_editor.h"

#include "core/edit/operations/surfaces/surface_edits.h"
#include "core/edit/search/surface_search.h"
#include "core/geometry/effects/level_effects.h"
#include "views/map2d/commands/map2d_commands.h"

namespace wadwright {
namespace {

std::vector<SurfaceId> idsOf(const Surfaces& surfaces) {
    return surfaces | std::views::transform(&SurfaceRef::id) | std::ranges::to<std::vector>();
}

/// Returns the map surface to edit for a drawn surface. Sky walls and the extra floors and ceilings that only the
/// renderer adds do not exist in the map.
std::optional<SurfaceRef> editable(const Level& level, SurfaceId id) {
    SurfaceRef name = SurfaceRef::of(id);
    if (name.part == SurfacePart::SkyWall || !sectorOf(level.map(), name))
        return std::nullopt;
    if (name.part == SurfacePart::SelfRefFloor || name.part == SurfacePart::SelfRefCeiling)
        name.part = name.part == SurfacePart::SelfRefFloor ? SurfacePart::Floor : SurfacePart::Ceiling;
    return editedSurfaceOf(level.geometry(), level.map(), name);
}

/// Returns whether the camera is far enough above the floor to see it.
bool isAboveFloor(const MapSession& session) {
    constexpr double clearance = 12;
    const glm::dvec3 eye(session.view().camera().position);
    const SectorOrVoid sector = session.scene()->level().geometry().sectorAt(glm::dvec2(eye));
    return sector && eye.z >= session.scene()->map().sectors[*sector].floorHeight + clearance;
}

} // namespace

SurfaceEditor::SurfaceEditor(Map2dEditor& map2dEditor) : m_map2dEditor(map2dEditor) {
    connect(&map2dEditor.session(), &MapSession::sceneAboutToReset, this, [this] {
        endDrag(false);
        setHovered({});
    });
    connect(&map2dEditor.session(), &MapSession::documentReplaced, this, [this] { m_lastRepeated = {}; });
}

void SurfaceEditor::setHovered(const PickResult& pick) {
    m_hoveredThing = pick.thing;
    m_hoveredDrawnSurface =
        pick.thing || pick.slot ? std::nullopt : pick.surface.or_else([&] { return pick.skyPlane; });
    m_hoveredSurface = m_hoveredDrawnSurface
                           ? editable(m_map2dEditor.session().scene()->level(), *m_hoveredDrawnSurface)
                           : std::nullopt;
    m_insertPosition = pick.thingSpot;
}

bool SurfaceEditor::isHoveredSelected() const {
    return m_hoveredThing
               ? std::ranges::contains(selection().elements.things, *m_hoveredThing)
               : m_hoveredDrawnSurface && std::ranges::contains(selection().surfaces, *m_hoveredDrawnSurface);
}

void SurfaceEditor::selectHovered(bool toggles) {
    const auto changed = [&](auto list, auto one) {
        if (!toggles)
            list.clear();
        if (std::erase(list, one) == 0)
            list.push_back(one);
        return list;
    };
    if (m_hoveredThing)
        m_map2dEditor.select({.things = changed(selection().elements.things, *m_hoveredThing)});
    else if (m_hoveredDrawnSurface)
        m_map2dEditor.session().select(
            SharedSelection::ofSurfaces(changed(selection().surfaces, *m_hoveredDrawnSurface)));
    else if (!toggles)
        m_map2dEditor.session().select({});
}

void SurfaceEditor::selectConnected() {
    if (surfacesToEdit().empty())
        return;
    const Surfaces joined = floodFillSurfaces(document().index(), startSurface().value());
    m_map2dEditor.session().select(SharedSelection::ofSurfaces(idsOf(joined)));
    m_map2dEditor.report(tr("Surfaces selected: %1").arg(joined.size()));
}

Surfaces SurfaceEditor::surfaces() const {
    Surfaces found;
    for (const SurfaceId id : selection().surfaces)
        if (const auto surface = editable(m_map2dEditor.session().scene()->level(), id);
            surface && textureOf(document().map(), *surface))
            found.push_back(*surface);
    if (!found.empty() || !m_hoveredSurface || !textureOf(document().map(), *m_hoveredSurface))
        return found;
    // If the hovered surface belongs to an element that was selected in the 2D view, the edit applies to that whole
    // selection.
    const Selection& elements = selection().elements;
    if (!includes(elements, SharedSelection::ofSurface(m_hoveredSurface->id()).elements))
        return {*m_hoveredSurface};
    if (m_hoveredSurface->isWall())
        return wallsOf(document().index(), {.linedefs = elements.linedefs});
    for (const SectorId sector : elements.sectors)
        found.push_back({sector.index, m_hoveredSurface->part});
    return found;
}

std::vector<ThingId> SurfaceEditor::things() const {
    const bool usesHoveredOnly =
        m_hoveredThing && !isHoveredSelected() && document().map().things.contains(*m_hoveredThing);
    return usesHoveredOnly ? std::vector{*m_hoveredThing} : selection().elements.things;
}

std::optional<SurfaceRef> SurfaceEditor::startSurface() const {
    const Surfaces all = surfaces();
    if (m_hoveredSurface && std::ranges::contains(all, m_hoveredSurface->id(), &SurfaceRef::id))
        return m_hoveredSurface;
    return all.empty() ? std::nullopt : std::optional(all.front());
}

Surfaces SurfaceEditor::surfacesToEdit() {
    if (!checkCanEdit(m_map2dEditor))
        return {};
    Surfaces found = surfaces();
    if (found.empty())
        m_map2dEditor.report(tr("Point at a wall, floor or ceiling in the 3D view, or select some"));
    return found;
}

bool SurfaceEditor::applyRepeatable(RepeatedEdit edit, const QString& errorPrefix,
                                    const std::function<Result<>(glm::dvec2)>& apply) {
    const bool isRepeat = edit.command == m_lastRepeated.command && edit.surfaces == m_lastRepeated.surfaces &&
                          edit.things == m_lastRepeated.things && document().revision() == m_lastRepeated.revision &&
                          !document().isSaved() && !document().canRedo();
    if (isRepeat) {
        document().undo();
        edit.total += m_lastRepeated.total;
    }
    const Document::Revision before = document().revision();
    if (!m_map2dEditor.succeeded(apply(edit.total), errorPrefix)) {
        if (isRepeat)
            document().redo();
        return false;
    }
    edit.revision = document().revision();
    m_lastRepeated = edit.revision == before ? RepeatedEdit{} : std::move(edit);
    return true;
}

QString SurfaceEditor::heightText(SurfaceRef surface) const {
    const Map& map = document().map();
    const SectorOrVoid sector =
        surface.isWall() ? sectorOn(map, sideOfWall(surface).opposite()) : sectorOf(map, surface);
    if (!sector || surface.part == SurfacePart::Middle)
        return {};
    const bool isFloor = surface.part == SurfacePart::Floor || surface.part == SurfacePart::Lower;
    return isFloor ? tr("floor at %1").arg(unitsText(map.sectors[*sector].floorHeight))
                   : tr("ceiling at %1").arg(unitsText(map.sectors[*sector].ceilingHeight));
}

void SurfaceEditor::raise(double by) {
    const QString errorPrefix = tr("Cannot change the height");
    if (m_hoveredThing && selection().surfaces.empty()) {
        const std::vector<ThingId> ids = things();
        if (!ids.empty() && checkCanEdit(m_map2dEditor) &&
            applyRepeatable({"raise", {}, ids, {by, 0}}, errorPrefix,
                            [&](glm::dvec2 total) { return raiseThings(document(), ids, total.x); }))
            m_map2dEditor.report(tr("Height %1").arg(unitsText(document().map().things[ids.front()].height)));
    } else if (const Surfaces targets = surfacesToEdit(); !targets.empty()) {
        const bool wasAboveFloor = isAboveFloor(m_map2dEditor.session());
        if (applyRepeatable({"raise", idsOf(targets), {}, {by, 0}}, errorPrefix, [&](glm::dvec2 total) {
                return raiseSurfaces(document(), targets, total.x, m_map2dEditor.defaults());
            })) {
            if (Camera camera = m_map2dEditor.session().view().camera();
                wasAboveFloor && !isAboveFloor(m_map2dEditor.session())) {
                camera.position = m_map2dEditor.session().scene()->eyeAt(glm::dvec2(camera.position));
                m_map2dEditor.session().view().setCamera(camera);
            }
            QStringList heights;
            for (const SurfaceRef surface : targets | std::views::take(4))
                heights << heightText(surface);
            heights.removeAll(QString());
            heights.removeDuplicates();
            m_map2dEditor.report(tr("Now: %1").arg(heights.join(", ")));
        }
    }
}

void SurfaceEditor::brighten(int steps) {
    const Surfaces targets = surfacesToEdit();
    std::vector<SectorId> sectors;
    for (const SurfaceRef surface : targets)
        if (const SectorOrVoid sector = sectorOf(document().map(), surface))
            sectors.push_back(*sector);
    if (sectors.empty())
        return;
    const auto lightOf = [this](SectorId sector) { return document().map().sectors[sector].light; };
    const bool canChange = std::ranges::any_of(
        sectors, [&](SectorId sector) { return steps > 0 ? lightOf(sector) < 255 : lightOf(sector) > 0; });
    if (!canChange || applyRepeatable({"brighten", idsOf(targets), {}, {steps, 0}}, tr("Cannot change the light"),
                                      [&](glm::dvec2 total) {
                                          return brightenSectors(document(), sectors, static_cast<int>(total.x));
                                      }))
        m_map2dEditor.report(tr("Light %1").arg(lightOf(sectors.front())));
}

void SurfaceEditor::nudge(glm::dvec2 by) {
    const Surfaces targets = surfacesToEdit();
    if (targets.empty())
        return;
    if (std::ranges::none_of(targets, &SurfaceRef::isWall)) {
        // On a flat, the arrow keys are relative to the direction that the camera faces.
        const long quarters = std::lround(m_map2dEditor.session().view().camera().yaw / 90 + 3) % 4;
        for (long turn = 0; turn < quarters; ++turn)
            by = {by.y, -by.x};
    }
    if (applyRepeatable({"nudge", idsOf(targets), {}, by}, tr("Cannot nudge"),
                        [&](glm::dvec2 total) { return nudgeTextures(document(), targets, total); }))
        m_map2dEditor.report(tr("Moved the texture by %1, %2")
                                 .arg(unitsText(m_lastRepeated.total.x), unitsText(m_lastRepeated.total.y)));
}

void SurfaceEditor::resetOffsets() {
    if (const Surfaces targets = surfacesToEdit(); !targets.empty())
        runAndReport(m_map2dEditor, tr("Cannot reset"), [&] { return wadwright::resetOffsets(document(), targets); });
}

void SurfaceEditor::fit() {
    if (const Surfaces targets = surfacesToEdit(); !targets.empty())
        runAndReport(m_map2dEditor, tr("Cannot fit"),
                     [&] { return fitTextures(document(), targets, textureSizes(), m_map2dEditor.defaults()); });
}

void SurfaceEditor::align(AlignAxes axes) {
    const Surfaces targets = surfacesToEdit();
    if (targets.empty())
        return;
    const auto count = alignTextures(document(), startSurface().value(), targets.size() > 1 ? targets : Surfaces(),
                                     axes, textureSizes(), m_map2dEditor.defaults());
    if (m_map2dEditor.succeeded(count, tr("Cannot align")))
        m_map2dEditor.report(*count == 1 ? tr("No adjacent wall has this texture")
                                         : tr("Aligned %1 walls").arg(*count));
}

void SurfaceEditor::toggleFlag(LineFlag flag) {
    if (const Surfaces targets = surfacesToEdit(); !targets.empty())
        runAndReport(m_map2dEditor, tr("Cannot unpeg"), [&] { return togglePegging(document(), targets, flag); });
}

QStringList SurfaceEditor::hints() const {
    const Map& map = document().map();
    if (m_drag)
        return {tr("Release: put it here"), tr("Shift: grid on or off"), tr("Esc: cancel")};
    if (m_hoveredThing && map.things.contains(*m_hoveredThing))
        return {tr("Click: select thing %1 (%2)")
                    .arg(m_hoveredThing->index)
                    .arg(thingName(m_map2dEditor, map.things[*m_hoveredThing].type)),
                tr("Drag: move it"), tr("Ctrl+wheel: rotate it")};
    const auto texture = m_hoveredSurface ? textureOf(map, *m_hoveredSurface) : std::nullopt;
    if (!texture)
        return {};
    QStringList parts{tr("Click: select %1 (%2)")
                          .arg(QString::fromStdString(m_hoveredSurface->text()),
                               QString::fromStdString(map.names.spelling(*texture)))};
    if (!selection().surfaces.empty())
        parts << tr("Shift: add") << tr("Wheel and keys: edit %1 selected").arg(selection().surfaces.size());
    else if (const QString height = heightText(*m_hoveredSurface); !height.isEmpty())
        parts << tr("Wheel: %1").arg(height);
    if (const auto currentTexture = textureFor(*m_hoveredSurface))
        parts << tr("Middle click: paste %1").arg(QString::fromStdString(*currentTexture));
    return parts;
}

} // namespace wadwright
