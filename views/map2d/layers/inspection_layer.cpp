// Holds the two layers that the inspector adds to the 2D view.

#include "views/map2d/layers/inspection_layer.h"

#include "core/geometry/surfaces/surface_id.h"
#include "core/inspect/colours.h"
#include "views/map2d/layers/map2d_layer.h"
#include "views/map2d/layers/sector_layer.h"

#include <glm/gtc/constants.hpp>

#include <ranges>

namespace wadwright {
namespace {

constexpr float instanceRadius = 14;
constexpr std::size_t maxWrongInstances = 200;

void addRing(Map2dShapes& shapes, glm::vec2 centre, float radius, glm::u8vec4 colour) {
    constexpr int sides = 14;
    const auto corner = [&](int side) {
        const float angle = glm::two_pi<float>() * static_cast<float>(side) / sides;
        return centre + radius * glm::vec2(std::cos(angle), std::sin(angle));
    };
    for (int side = 0; side < sides; ++side)
        shapes.strokes.push_back({corner(side), corner(side + 1), 0, 0.9F, colour});
}

void addLevelSelection(Map2dShapes& shapes, const Scene& scene, const SharedSelection& selection) {
    const auto addSector = [&](SectorId sector) {
        fillSector(shapes, scene.level(), sector, sharedColours::bytes(sharedColours::selection, 70));
    };
    for (const SectorId sector : selection.elements.sectors)
        if (scene.map().sectors.contains(sector))
            addSector(sector);
    if (!selection.batch)
        return;
    for (const Span& span : scene.level().batcher().describeIndices().spans) {
        if (span.state != SpanState::Live || span.owner != selection.batch)
            continue;
        if (const SurfaceRef surface = SurfaceRef::of(span.item); !surface.isWall())
            addSector({surface.element});
        else if (const auto side = sideOf(scene.map(), {surface.element}, surface.isBack))
            shapes.strokes.push_back({side->from, side->to, 0, 1.2F, sharedColours::bytes(sharedColours::selection)});
    }
}

/// Draws the instances of a recorded frame at the positions in their matrices.
Map2dShapes drawRecordedInstances(const Scene& scene, const InspectorState& inspectorState) {
    Map2dShapes shapes;
    if (const auto& bounds = inspectorState.playback->traceTransform.bounds; bounds && !inspectorState.showsLevel()) {
        const std::array<glm::vec2, 4> corners{
            bounds->low, {bounds->low.x, bounds->high.y}, bounds->high, {bounds->high.x, bounds->low.y}};
        for (std::size_t i = 0; i < corners.size(); ++i)
            shapes.strokes.push_back(
                {corners[i], corners[(i + 1) % corners.size()], 0, 0.7F, sharedColours::bytes(0x8296be)});
    }
    const DisplayedInstances displayed(scene, inspectorState);
    for (const ModelRange& range : displayed.ranges())
        for (std::uint32_t slot = range.run.first; slot < range.run.end(); ++slot)
            if (const glm::vec2 position = displayed.matrixOf(slot)[3]; displayed.hasMatrix(slot))
                shapes.strokes.push_back({position, position, instanceRadius, 1.3F,
                                          sharedColours::bytes(sharedColours::ofOwner(range.model))});
    return shapes;
}

/// Draws the selection, and the wrongly drawn instances with their expected positions.
Map2dShapes drawInspection(const Scene& scene, const InspectorState& inspectorState, double scale) {
    Map2dShapes shapes;
    if (inspectorState.showsLevel())
        addLevelSelection(shapes, scene, inspectorState.selection);
    const DisplayedInstances displayed(scene, inspectorState);
    const float radius = std::max(1.5F * instanceRadius, static_cast<float>(6 / scale));
    for (const WrongInstance& wrong : displayed.wrongInstances() | std::views::take(maxWrongInstances)) {
        if (wrong.entity)
            addRing(shapes, wrong.expectedPosition, radius, sharedColours::bytes(sharedColours::expectedPosition));
        if (!wrong.slot)
            continue;
        const glm::vec2 position = displayed.matrixOf(*wrong.slot)[3];
        for (const glm::vec2 arm : {glm::vec2(0.7F, 0.7F), glm::vec2(0.7F, -0.7F)})
            shapes.strokes.push_back({position - arm * radius, position + arm * radius, 0, 1.2F,
                                      sharedColours::bytes(sharedColours::fault)});
        if (wrong.entity)
            shapes.strokes.push_back(
                {position, wrong.expectedPosition, 0, 0.5F, sharedColours::bytes(sharedColours::fault, 150)});
    }
    const auto selected = displayed.selectedSlot();
    for (const ModelRange& range : displayed.ranges()) {
        if (range.model == inspectorState.selection.model)
            for (std::uint32_t slot = range.run.first; slot < range.run.end(); ++slot)
                shapes.strokes.push_back({displayed.matrixOf(slot)[3], displayed.matrixOf(slot)[3], instanceRadius, 2,
                                          sharedColours::bytes(sharedColours::selection)});
        else if (selected && range.run.contains(*selected))
            addRing(shapes, displayed.matrixOf(*selected)[3], 1.3F * radius,
                    sharedColours::bytes(sharedColours::selection));
    }
    return shapes;
}

class RecordedInstanceLayer final : public Map2dLayer {
public:
    RecordedInstanceLayer() : Map2dLayer(Kind::Cached) {}

    void update(const Map2dContext& context) override {
        const InspectorState& inspectorState = context.view.inspectorState();
        if (assignIfChanged(m_playback, inspectorState.playback))
            shapes().set(0, m_playback ? drawRecordedInstances(context.scene, inspectorState) : Map2dShapes{});
    }

private:
    std::shared_ptr<const FramePlayback> m_playback;
};

class InspectionLayer final : public Map2dLayer {
public:
    InspectionLayer() : Map2dLayer(Kind::Dynamic) {}

    void update(const Map2dContext& context) override {
        shapes().set(0, drawInspection(context.scene, context.view.inspectorState(), context.camera.scale));
    }
};

} // namespace

std::unique_ptr<Map2dLayer> makeRecordedInstanceLayer() {
    return std::make_unique<RecordedInstanceLayer>();
}

std::unique_ptr<Map2dLayer> makeInspectionLayer() {
    return std::make_unique<InspectionLayer>();
}

std::optional<std::uint32_t> slotNear(const DisplayedInstances& displayed, glm::dvec2 point, double maxDistance) {
    std::optional<std::uint32_t> nearest;
    maxDistance = std::max<double>(maxDistance, instanceRadius);
    for (const ModelRange& range : displayed.ranges()) {
        for (std::uint32_t slot = range.run.first; slot < range.run.end(); ++slot) {
            if (const double distance = glm::distance(glm::dvec2(displayed.matrixOf(slot)[3]), point);
                distance < maxDistance) {
                maxDistance = distance;
                nearest = slot;
            }
        }
    }
    return nearest;
}

} // namespace wadwright
