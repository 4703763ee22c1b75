#include "core/scene/camera/viewpoint.h"

#include "core/geometry/visibility/picking.h"
#include "core/scene/picking/thing_boxes.h"

#include <algorithm>
#include <cmath>

namespace wadwright {
namespace {

struct Target {
    glm::vec3 centre{};
    float distance = 0;              ///< The distance at which the target fills the view well.
    std::optional<glm::vec3> normal; ///< Set only if the target is a surface.
};

Target targetOf(const Box3& box) {
    return {box.centre(), std::max(2.2F * glm::length(box.size()), 96.0F)};
}

std::pair<float, Target> areaAndTargetOf(const Batcher& batcher, const Placement& placed) {
    const auto indices = batcher.indices().read(placed.batch, placed.indices);
    const auto positionOf = [&](std::size_t i) {
        return batcher.vertices().read(placed.batch, {indices[i], 1}).front().position;
    };
    Box3 box;
    glm::vec3 normal{};
    glm::vec3 largestTriangleCentre{};
    for (std::size_t i = 0; i + 2 < indices.size(); i += 3) {
        const glm::vec3 cross = glm::cross(positionOf(i + 1) - positionOf(i), positionOf(i + 2) - positionOf(i));
        if (glm::length(cross) > glm::length(normal)) {
            normal = cross;
            largestTriangleCentre = (positionOf(i) + positionOf(i + 1) + positionOf(i + 2)) / 3.0F;
        }
        for (std::size_t corner = i; corner < i + 3; ++corner)
            box.add(positionOf(corner));
    }
    const float area = glm::length(normal);
    // The centre of a floor's bounding box may be outside the floor, so the centre of its largest triangle is used.
    return {area,
            {area == 0 || SurfaceRef::of(placed.id).isWall() ? box.centre() : largestTriangleCentre,
             std::clamp(0.9F * glm::length(box.size()), 96.0F, 768.0F),
             area > 0 ? std::optional(normal / area) : std::nullopt}};
}

std::optional<Target> levelTarget(const Level& level, const SharedSelection& selection) {
    const Batcher& batcher = level.batcher();
    std::vector<const Placement*> surfaces = surfacesOf(selection, batcher, level.extras());
    if (selection.batch)
        for (const Span& span : batcher.describeIndices().spans)
            if (span.state == SpanState::Live && span.owner == selection.batch)
                surfaces.push_back(batcher.find(span.item));
    std::optional<std::pair<float, Target>> largest;
    for (const Placement* placed : surfaces) {
        auto candidate = areaAndTargetOf(batcher, *placed);
        candidate.first *= placed->material.blend == Blend::Sky ? 0.0F : 1.0F;
        if (!largest || candidate.first > largest->first)
            largest = candidate;
    }
    return largest.transform([](const auto& best) { return best.second; });
}

std::optional<Target> instanceTarget(const Scene& scene, const InspectorState& inspectorState) {
    const DisplayedInstances displayed(scene, inspectorState);
    for (const WrongInstance& wrong : displayed.wrongInstances())
        if (const Box3& box = displayed.meshOf(wrong.model).idleBounds;
            wrong.entity && wrong.entity == inspectorState.selection.entity)
            return targetOf({box.low + wrong.expectedPosition, box.high + wrong.expectedPosition});
    std::optional<std::uint32_t> slot = displayed.selectedSlot();
    for (const ModelRange& range : displayed.ranges())
        if (!slot && range.model == inspectorState.selection.model && !range.run.empty())
            slot = range.run.first;
    return slot.and_then([&](std::uint32_t drawnSlot) { return displayed.modelDrawingSlot(drawnSlot); })
        .transform([&](ModelId model) {
            return targetOf(transformed(displayed.meshOf(model).idleBounds, displayed.matrixOf(*slot)));
        });
}

std::optional<Target> thingTarget(const Scene& scene, const Selection& elements) {
    if (elements.things.empty())
        return std::nullopt;
    return boxOfThing(scene, elements.things.front()).transform([](const Box3& box) { return targetOf(box); });
}

Camera lookingAlong(glm::vec3 direction, glm::vec3 position) {
    // Compensate for the camera's vertical stretch.
    const float rise = direction.z * Camera::verticalStretch;
    return {position, glm::degrees(std::atan2(direction.y, direction.x)),
            glm::degrees(std::atan2(rise, glm::length(glm::vec2(direction))))};
}

} // namespace

std::optional<Camera> viewpointOn(const Scene& scene, const InspectorState& inspectorState, const Camera& current) {
    const Level& level = scene.level();
    const auto target = instanceTarget(scene, inspectorState)
                            .or_else([&] { return thingTarget(scene, inspectorState.selection.elements); })
                            .or_else([&] { return levelTarget(level, inspectorState.selection); });
    if (!target)
        return std::nullopt;
    std::vector<glm::vec3> directions;
    if (target->normal && std::abs(target->normal->z) < 0.5F) {
        directions.push_back(*target->normal);
    } else {
        const float pitch = !target->normal ? 15.0F : target->normal->z > 0 ? 30.0F : -30.0F;
        for (const float turn : {180.0F, 135.0F, 225.0F, 90.0F, 270.0F, 45.0F, 315.0F, 0.0F})
            directions.push_back(Camera{.yaw = current.yaw + turn, .pitch = pitch}.forward());
    }
    glm::vec3 best = directions.front();
    float bestDistance = 0;
    for (const glm::vec3 direction : directions) {
        const auto hit = inspectorState.showsLevel() ? pickSurface(level.map(), level.geometry(), level.batcher(),
                                                                   {target->centre + direction, direction},
                                                                   std::array{Blend::Opaque, Blend::Sky})
                                                     : std::nullopt;
        if (const float clearDistance = hit ? std::min(target->distance, 0.9F * hit->distance) : target->distance;
            clearDistance > bestDistance) {
            bestDistance = clearDistance;
            best = direction;
        }
    }
    return lookingAlong(-best, target->centre + best * std::max(bestDistance, 2.0F));
}

Camera overviewOf(const Box3& box) {
    const glm::vec3 direction = Camera{.yaw = 270, .pitch = 38}.forward();
    const Box3 framed = box.empty() ? Box3{{}, {}} : box;
    return lookingAlong(-direction, framed.centre() + direction * std::max(0.56F * glm::length(framed.size()), 256.0F));
}

} // namespace wadwright
