#include "core/scene/drawing/guides.h"

#include "core/inspect/colours.h"
#include "core/scene/picking/thing_boxes.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

namespace wadwright {
namespace {

using Guides = std::vector<Guide>;

/// More outlines would clutter the view. Tints and hatching still mark every element.
constexpr std::size_t maxOutlines = 24;

void addBox(Guides& guides, const Box3& box, const glm::mat4& matrix, Guide style) {
    const auto corner = [&](unsigned bits) {
        return glm::vec3(matrix *
                         glm::vec4(glm::mix(box.low, box.high, glm::bvec3(bits & 1U, bits & 2U, bits & 4U)), 1));
    };
    for (unsigned bits = 0; bits < 8; ++bits) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            style.from = corner(bits);
            style.to = corner(bits | axis);
            if ((bits & axis) == 0)
                guides.push_back(style);
        }
    }
}

void addOutline(Guides& guides, const Batcher& batcher, const Placement& placed, float width, std::uint32_t colour) {
    const auto indices = batcher.indices().read(placed.batch, placed.indices);
    std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
    for (std::size_t i = 0; i < indices.size(); ++i)
        if (const std::uint32_t next = indices[i % 3 == 2 ? i - 2 : i + 1]; edges.erase({next, indices[i]}) == 0)
            edges.emplace(indices[i], next);
    const auto positionOf = [&](std::uint32_t index) {
        return batcher.vertices().read(placed.batch, {index, 1}).front().position;
    };
    for (const auto& [from, to] : edges)
        guides.push_back({positionOf(from), width, positionOf(to), 0, sharedColours::bytes(colour)});
}

/// Adds a box around each selected or hovered thing, and a line on the floor in the direction that it faces.
void addThings(Guides& guides, const Scene& scene, const std::vector<ThingId>& selected,
               std::optional<ThingId> hovered) {
    constexpr std::size_t maxBoxes = 256;
    const auto add = [&](ThingId thing, float width, std::uint32_t colour) {
        const auto box = boxOfThing(scene, thing);
        if (!box)
            return;
        // Only sprites get a box here. A model already has its own box or tint.
        if (scene.sprites().find(thing))
            addBox(guides, *box, glm::mat4(1), {.width = width, .colour = sharedColours::bytes(colour)});
        const glm::vec3 feet(glm::vec2(box->centre()), box->low.z);
        const glm::vec3 facing = Camera{.yaw = static_cast<float>(scene.map().things[thing].angle)}.forward();
        guides.push_back({feet, width, feet + facing * (box->size().x / 2 + 16), 0, sharedColours::bytes(colour)});
    };
    for (const ThingId thing : selected | std::views::take(maxBoxes))
        add(thing, 2, sharedColours::selection);
    if (hovered && !std::ranges::contains(selected, *hovered))
        add(*hovered, 1, sharedColours::hover);
}

void addWrongInstances(Guides& guides, const DisplayedInstances& displayed, const SharedSelection& selection) {
    std::vector<WrongInstance> wrongInstances = displayed.wrongInstances();
    const auto selectedSlot = selection.slot ? displayed.selectedSlot() : std::nullopt;
    const auto isSelected = [&](const WrongInstance& wrong) {
        return (wrong.slot && wrong.slot == selectedSlot) || (wrong.entity && wrong.entity == selection.entity);
    };
    std::ranges::stable_partition(wrongInstances, isSelected);
    for (const WrongInstance& wrong : wrongInstances | std::views::take(maxOutlines)) {
        const Box3& box = displayed.meshOf(wrong.model).idleBounds;
        const float width = isSelected(wrong) ? 2.5F : 1.2F;
        const std::uint8_t alpha = isSelected(wrong) || !isSelected(wrongInstances.front()) ? 230 : 70;
        glm::mat4 expectedMatrix(1);
        expectedMatrix[3] = {wrong.expectedPosition, 1};
        if (wrong.entity)
            addBox(guides, box, expectedMatrix,
                   {.width = width, .dash = 8, .colour = sharedColours::bytes(sharedColours::expectedPosition, alpha)});
        if (wrong.slot)
            addBox(guides, box, displayed.matrixOf(*wrong.slot),
                   {.width = width, .colour = sharedColours::bytes(sharedColours::fault, alpha)});
        if (wrong.entity && wrong.slot)
            guides.push_back({wrong.expectedPosition + box.centre(), width,
                              displayed.matrixOf(*wrong.slot) * glm::vec4(box.centre(), 1), 24,
                              sharedColours::bytes(sharedColours::fault, alpha)});
    }
}

void addFrustum(Guides& guides, const Camera& camera, float aspect) {
    constexpr float depth = 384;
    constexpr std::array<glm::vec2, 4> corners{{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}}};
    const glm::u8vec4 colour = sharedColours::bytes(0xffc846);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const glm::vec3 corner = camera.rayThrough(corners[i], aspect).at(depth);
        guides.push_back({camera.position, 1.5F, corner, 0, colour});
        guides.push_back(
            {corner, 1.5F, camera.rayThrough(corners[(i + 1) % corners.size()], aspect).at(depth), 0, colour});
    }
}

void addGround(Guides& guides, const TraceTransform& traceTransform) {
    const Box3 instanceBounds = traceTransform.instanceBounds.empty() ? Box3{{}, {}} : traceTransform.instanceBounds;
    const float step = std::exp2(std::ceil(std::log2(std::max(glm::length(instanceBounds.size()) / 16, 128.0F))));
    const glm::vec3 middle(glm::round(glm::vec2(instanceBounds.centre()) / step) * step, instanceBounds.low.z);
    constexpr int lines = 12;
    for (int line = -lines; line <= lines; ++line)
        for (const auto& [along, across] : {std::pair(glm::vec3(lines, 0, 0), glm::vec3(0, line, 0)),
                                            std::pair(glm::vec3(0, lines, 0), glm::vec3(line, 0, 0))})
            guides.push_back({middle + (across - along) * step, 1, middle + (across + along) * step, 0,
                              sharedColours::bytes(0x8296be, 70)});
    if (traceTransform.bounds)
        addBox(guides, *traceTransform.bounds, glm::mat4(1),
               {.width = 1.2F, .colour = sharedColours::bytes(0x8296be, 160)});
}

} // namespace

void addGuides(DrawList& list, const Scene& scene, const InspectorState& inspectorState, const ViewOptions& options,
               float aspect) {
    if (inspectorState.showsLevel()) {
        const Batcher& batcher = scene.level().batcher();
        const auto surfaces = surfacesOf(inspectorState.selection, batcher, scene.level().extras());
        for (const Placement* placed : surfaces)
            if (surfaces.size() <= maxOutlines && placed->material.blend != Blend::Sky)
                addOutline(list.guides, batcher, *placed, 2, sharedColours::selection);
        if (const Placement* hovered = options.hoveredSurface ? batcher.find(*options.hoveredSurface) : nullptr;
            hovered && hovered->material.blend != Blend::Sky && !std::ranges::contains(surfaces, hovered))
            addOutline(list.guides, batcher, *hovered, 1, sharedColours::hover);
        if (options.things)
            addThings(list.guides, scene, inspectorState.selection.elements.things, options.hoveredThing);
    } else {
        addGround(list.guides, inspectorState.playback->traceTransform);
        list.backgroundGuideCount = list.guides.size();
    }
    const DisplayedInstances displayed(scene, inspectorState);
    addWrongInstances(list.guides, displayed, inspectorState.selection);
    if (const auto slot = displayed.selectedSlot();
        slot && displayed.modelDrawingSlot(*slot) && !displayed.wrongSlots().contains(*slot))
        addBox(list.guides, displayed.meshOf(*displayed.modelDrawingSlot(*slot)).idleBounds, displayed.matrixOf(*slot),
               {.width = 2, .colour = sharedColours::bytes(sharedColours::selection)});
    if (options.cullFrom)
        addFrustum(list.guides, *options.cullFrom, aspect);
}

} // namespace wadwright
