#include "views/viewport/surface_editor.h"

#include "core/edit/surface_edits.h"
#include "core/edit/surface_search.h"
#include "core/geometry/effects.h"
#include "views/viewport/plan_commands.h"

namespace wadwright {
namespace {

std::vector<SurfaceId> idsOf(const Surfaces& surfaces) {
    return surfaces | std::views::transform(&SurfaceName::id) | std::ranges::to<std::vector>();
}

/// What an edit of a drawn surface changes. The walls of the sky and the ghosts of floors are not in the map.
std::optional<SurfaceName> editable(const Level& level, SurfaceId id) {
    SurfaceName name = SurfaceName::of(id);
    if (name.part == SurfacePart::SkyWall || !sectorOf(level.map(), name))
        return std::nullopt;
    if (name.part == SurfacePart::GhostFloor || name.part == SurfacePart::GhostCeiling)
        name.part = name.part == SurfacePart::GhostFloor ? SurfacePart::Floor : SurfacePart::Ceiling;
    return editedSurfaceOf(level.plan(), level.map(), name);
}

/// By enough to see it.
bool isAboveFloor(const LiveScene& live) {
    constexpr double clearance = 12;
    const glm::dvec3 eye(live.camera().position);
    const Space sector = live.scene()->level().plan().sectorAt(glm::dvec2(eye));
    return sector && eye.z >= live.scene()->map().sectors[*sector].floorHeight + clearance;
}

} // namespace

SurfaceEditor::SurfaceEditor(PlanEditor& plan) : m_plan(plan) {
    connect(&plan.live(), &LiveScene::sceneEnding, this, [this] {
        endDrag(false);
        setAim({});
    });
    connect(&plan.live(), &LiveScene::documentReplaced, this, [this] { m_run = {}; });
}

void SurfaceEditor::setAim(const Aim& aim) {
    m_thing = aim.thing;
    m_drawn = aim.thing || aim.slot ? std::nullopt : aim.surface.or_else([&] { return aim.skyPlane; });
    m_surface = m_drawn ? editable(m_plan.live().scene()->level(), *m_drawn) : std::nullopt;
    m_spot = aim.thingSpot;
}

bool SurfaceEditor::isHoveredSelected() const {
    return m_thing ? std::ranges::contains(selection().elements.things, *m_thing)
                   : m_drawn && std::ranges::contains(selection().surfaces, *m_drawn);
}

void SurfaceEditor::selectHovered(bool toggles) {
    const auto changed = [&](auto list, auto one) {
        if (!toggles)
            list.clear();
        if (std::erase(list, one) == 0)
            list.push_back(one);
        return list;
    };
    if (m_thing)
        m_plan.select({.things = changed(selection().elements.things, *m_thing)});
    else if (m_drawn)
        m_plan.live().select(SharedSelection::ofSurfaces(changed(selection().surfaces, *m_drawn)));
    else if (!toggles)
        m_plan.live().select({});
}

void SurfaceEditor::selectJoined() {
    if (surfacesToEdit().empty())
        return;
    const Surfaces joined = floodFrom(document().index(), origin().value());
    m_plan.live().select(SharedSelection::ofSurfaces(idsOf(joined)));
    m_plan.report(tr("Surfaces selected: %1").arg(joined.size()));
}

Surfaces SurfaceEditor::surfaces() const {
    Surfaces found;
    for (const SurfaceId id : selection().surfaces)
        if (const auto surface = editable(m_plan.live().scene()->level(), id);
            surface && textureOf(document().map(), *surface))
            found.push_back(*surface);
    if (!found.empty() || !m_surface || !textureOf(document().map(), *m_surface))
        return found;
    // What was selected in 2D goes along with one of its surfaces.
    const Selection& elements = selection().elements;
    if (!includes(elements, SharedSelection::ofSurface(m_surface->id()).elements))
        return {*m_surface};
    if (m_surface->isWall())
        return wallsOf(document().index(), {.linedefs = elements.linedefs});
    for (const SectorId sector : elements.sectors)
        found.push_back({sector.index, m_surface->part});
    return found;
}

std::vector<ThingId> SurfaceEditor::things() const {
    const bool isAlone = m_thing && !isHoveredSelected() && document().map().things.contains(*m_thing);
    return isAlone ? std::vector{*m_thing} : selection().elements.things;
}

std::optional<SurfaceName> SurfaceEditor::origin() const {
    const Surfaces all = surfaces();
    if (m_surface && std::ranges::contains(all, m_surface->id(), &SurfaceName::id))
        return m_surface;
    return all.empty() ? std::nullopt : std::optional(all.front());
}

Surfaces SurfaceEditor::surfacesToEdit() {
    if (!isReady(m_plan))
        return {};
    Surfaces found = surfaces();
    if (found.empty())
        m_plan.report(tr("Point at a wall, floor or ceiling in the 3D view, or select some"));
    return found;
}

bool SurfaceEditor::repeat(Run run, const QString& refusal, const std::function<Result<>(glm::dvec2)>& apply) {
    const bool goesOn = run.command == m_run.command && run.surfaces == m_run.surfaces && run.things == m_run.things &&
                        document().revision() == m_run.revision && !document().isSaved() && !document().canRedo();
    if (goesOn) {
        document().undo();
        run.total += m_run.total;
    }
    const Document::Revision before = document().revision();
    if (!m_plan.succeeded(apply(run.total), refusal)) {
        if (goesOn)
            document().redo();
        return false;
    }
    run.revision = document().revision();
    m_run = run.revision == before ? Run{} : std::move(run);
    return true;
}

QString SurfaceEditor::heightText(SurfaceName surface) const {
    const Map& map = document().map();
    const Space sector = surface.isWall() ? sectorOn(map, sideOfWall(surface).opposite()) : sectorOf(map, surface);
    if (!sector || surface.part == SurfacePart::Middle)
        return {};
    const bool isFloor = surface.part == SurfacePart::Floor || surface.part == SurfacePart::Lower;
    return isFloor ? tr("floor at %1").arg(unitsText(map.sectors[*sector].floorHeight))
                   : tr("ceiling at %1").arg(unitsText(map.sectors[*sector].ceilingHeight));
}

void SurfaceEditor::raise(double by) {
    const QString refusal = tr("Cannot change the height");
    if (m_thing && selection().surfaces.empty()) {
        const std::vector<ThingId> ids = things();
        if (!ids.empty() && isReady(m_plan) && repeat({"raise", {}, ids, {by, 0}}, refusal, [&](glm::dvec2 total) {
                return raiseThings(document(), ids, total.x);
            }))
            m_plan.report(tr("Height %1").arg(unitsText(document().map().things[ids.front()].height)));
    } else if (const Surfaces targets = surfacesToEdit(); !targets.empty()) {
        const bool wasClear = isAboveFloor(m_plan.live());
        if (repeat({"raise", idsOf(targets), {}, {by, 0}}, refusal,
                   [&](glm::dvec2 total) { return raiseSurfaces(document(), targets, total.x, m_plan.defaults()); })) {
            if (Camera camera = m_plan.live().camera(); wasClear && !isAboveFloor(m_plan.live())) {
                camera.position = m_plan.live().scene()->eyeAt(glm::dvec2(camera.position));
                m_plan.live().setCamera(camera);
            }
            QStringList heights;
            for (const SurfaceName surface : targets | std::views::take(4))
                heights << heightText(surface);
            heights.removeAll(QString());
            heights.removeDuplicates();
            m_plan.report(tr("Now: %1").arg(heights.join(", ")));
        }
    }
}

void SurfaceEditor::brighten(int steps) {
    const Surfaces targets = surfacesToEdit();
    std::vector<SectorId> sectors;
    for (const SurfaceName surface : targets)
        if (const Space sector = sectorOf(document().map(), surface))
            sectors.push_back(*sector);
    if (sectors.empty())
        return;
    const auto lightOf = [this](SectorId sector) { return document().map().sectors[sector].light; };
    const bool canChange = std::ranges::any_of(
        sectors, [&](SectorId sector) { return steps > 0 ? lightOf(sector) < 255 : lightOf(sector) > 0; });
    if (!canChange ||
        repeat({"brighten", idsOf(targets), {}, {steps, 0}}, tr("Cannot change the light"),
               [&](glm::dvec2 total) { return brightenSectors(document(), sectors, static_cast<int>(total.x)); }))
        m_plan.report(tr("Light %1").arg(lightOf(sectors.front())));
}

void SurfaceEditor::nudge(glm::dvec2 by) {
    const Surfaces targets = surfacesToEdit();
    if (targets.empty())
        return;
    if (std::ranges::none_of(targets, &SurfaceName::isWall)) {
        // On a flat, the arrows go by the way that the camera faces.
        const long quarters = std::lround(m_plan.live().camera().yaw / 90 + 3) % 4;
        for (long turn = 0; turn < quarters; ++turn)
            by = {by.y, -by.x};
    }
    if (repeat({"nudge", idsOf(targets), {}, by}, tr("Cannot nudge"),
               [&](glm::dvec2 total) { return nudgeTextures(document(), targets, total); }))
        m_plan.report(tr("Moved the texture by %1, %2").arg(unitsText(m_run.total.x), unitsText(m_run.total.y)));
}

void SurfaceEditor::resetOffsets() {
    if (const Surfaces targets = surfacesToEdit(); !targets.empty())
        runAndReport(m_plan, tr("Cannot reset"), [&] { return wadwright::resetOffsets(document(), targets); });
}

void SurfaceEditor::fit() {
    if (const Surfaces targets = surfacesToEdit(); !targets.empty())
        runAndReport(m_plan, tr("Cannot fit"),
                     [&] { return fitTextures(document(), targets, textureSizes(), m_plan.defaults()); });
}

void SurfaceEditor::align(AlignAxes axes) {
    const Surfaces targets = surfacesToEdit();
    if (targets.empty())
        return;
    const auto count = alignTextures(document(), origin().value(), targets.size() > 1 ? targets : Surfaces(), axes,
                                     textureSizes(), m_plan.defaults());
    if (m_plan.succeeded(count, tr("Cannot align")))
        m_plan.report(*count == 1 ? tr("No wall with this texture joins it") : tr("Aligned %1 walls").arg(*count));
}

void SurfaceEditor::toggleFlag(LineFlag flag) {
    if (const Surfaces targets = surfacesToEdit(); !targets.empty())
        runAndReport(m_plan, tr("Cannot unpeg"), [&] { return togglePegging(document(), targets, flag); });
}

QStringList SurfaceEditor::hints() const {
    const Map& map = document().map();
    if (m_drag)
        return {tr("Release: put it here"), tr("Shift: grid on or off"), tr("Esc: cancel")};
    if (m_thing && map.things.contains(*m_thing))
        return {tr("Click: select thing %1 (%2)").arg(m_thing->index).arg(thingName(m_plan, map.things[*m_thing].type)),
                tr("Drag: move it"), tr("Ctrl+wheel: turn it")};
    const auto texture = m_surface ? textureOf(map, *m_surface) : std::nullopt;
    if (!texture)
        return {};
    QStringList parts{
        tr("Click: select %1 (%2)")
            .arg(QString::fromStdString(m_surface->text()), QString::fromStdString(map.names.spelling(*texture)))};
    if (!selection().surfaces.empty())
        parts << tr("Shift: add") << tr("Wheel and keys: the %1 selected").arg(selection().surfaces.size());
    else if (const QString height = heightText(*m_surface); !height.isEmpty())
        parts << tr("Wheel: %1").arg(height);
    if (const auto inHand = textureFor(*m_surface))
        parts << tr("Middle: paste %1").arg(QString::fromStdString(*inHand));
    return parts;
}

} // namespace wadwright
