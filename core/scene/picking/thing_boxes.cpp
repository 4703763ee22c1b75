#include "core/scene/picking/thing_boxes.h"

#include "core/scene/drawing/displayed_instances.h"

namespace wadwright {
namespace {

constexpr double playerStartHideDistance = 192;
constexpr float minRadius = 6;

Box3 boxOf(const Map& map, const SpriteThing& thing) {
    const glm::vec3 feet = thing.placement.feet(map);
    const Box<glm::vec2>& extent = thing.spriteSet->rotations.front().extent;
    const float radius = std::max(extent.size().x / 2, minRadius);
    return {feet + glm::vec3(-radius, -radius, extent.low.y),
            feet + glm::vec3(radius, radius, std::max(extent.high.y, extent.low.y + 2 * minRadius))};
}

Box3 boxOf(const Scene& scene, const Actor& actor) {
    const auto& layout = scene.actors().layout();
    const std::uint32_t slot = layout.slotOf(scene.actors().handleOf(actor.id).value()).value();
    const InspectorState none;
    const DisplayedInstances displayed(scene, none);
    return transformed(displayed.meshOf(actor.model).idleBounds, displayed.matrixOf(slot));
}

} // namespace

bool isHiddenNearCamera(const SpriteThing& thing, glm::dvec2 eye) {
    return thing.spriteSet->category == ThingCategory::Player &&
           glm::distance(eye, thing.placement.position) < playerStartHideDistance;
}

std::optional<Box3> boxOfThing(const Scene& scene, ThingId thing) {
    if (const SpriteThing* sprite = scene.sprites().find(thing))
        return boxOf(scene.map(), *sprite);
    return scene.actorOf(thing).transform([&](Handle actor) { return boxOf(scene, *scene.actors().find(actor)); });
}

std::optional<ThingId> pickSprite(const Scene& scene, const Ray& ray, float maxDistance) {
    std::optional<ThingId> nearest;
    for (const SpriteThing& thing : scene.sprites().all()) {
        if (isHiddenNearCamera(thing, glm::dvec2(ray.origin)))
            continue;
        if (const auto distance = ray.hit(boxOf(scene.map(), thing));
            distance && *distance > 0 && *distance < maxDistance) {
            maxDistance = *distance;
            nearest = thing.thing;
        }
    }
    return nearest;
}

} // namespace wadwright
