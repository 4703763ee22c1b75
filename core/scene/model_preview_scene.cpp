#include "core/scene/model_preview_scene.h"

#include "core/archive/resources.h"
#include "core/project/project_definitions.h"

#include <glm/geometric.hpp>

namespace wadwright {
namespace {

constexpr int previewThingType = 1;
/// The platform is a very low sector that is seen from above, through its ceiling. Its walls form a rim.
constexpr double ceilingHeight = 0.5;

std::shared_ptr<const TextureSet> platformTextures() {
    static const auto textures = [] {
        Resources resources;
        resources.add(Wad::open(demoWad).value());
        return std::make_shared<const TextureSet>(std::move(resources), std::vector<AnimationRule>());
    }();
    return textures;
}

Map platformMap(double radius) {
    Map map{.name = "STAGE"};
    const NameId flat = map.names.intern("COBBLES");
    const SectorId sector =
        map.sectors.add({.ceilingHeight = ceilingHeight, .floorTexture = flat, .ceilingTexture = flat, .light = 255});
    constexpr std::array<glm::dvec2, 5> clockwise{{{-1, -1}, {-1, 1}, {1, 1}, {1.7, 0}, {1, -1}}};
    for (const glm::dvec2 corner : clockwise)
        map.vertices.add({.position = corner * radius});
    for (const VertexId vertex : map.vertices.ids())
        map.linedefs.add({.start = vertex,
                          .end = VertexId{(vertex.index + 1) % map.vertices.size()},
                          .front = map.sidedefs.add({.sector = sector})});
    map.things.add({.type = previewThingType});
    return map;
}

} // namespace

ModelPreviewScene makeModelPreviewScene(const PackModel& model, std::optional<std::size_t> clip,
                                        const GameTables& tables) {
    constexpr auto idle = static_cast<std::size_t>(ClipRole::Idle);
    constexpr auto previewRole = static_cast<std::size_t>(ClipRole::Walk);
    const float height = modelFitHeight(model, tables);
    const ThingType* thing = model.things.empty() ? nullptr : tables.thing(model.things.front());
    const float radius = std::max(thing ? thing->radius : ThingType().radius, 8.0F);

    PackModel previewed = model;
    previewed.clips = {model.clips[idle]};
    previewed.clips[previewRole] = clip;
    BakedModel baked = bake(previewed, height);
    baked.poses[idle] = baked.poses[previewRole];

    ModelPreviewScene preview{.modelBounds = baked.idleBounds,
                              .framed = baked.idleBounds,
                              .scale = glm::length(glm::vec3(baked.placement[0])),
                              .warnings = baked.warnings};
    preview.framed.add({-radius, -radius, 0});
    preview.framed.add({radius, radius, height});
    auto project = std::make_shared<Project>(
        Project{.definitions = std::make_shared<const Definitions>(), .textures = platformTextures()});
    project->models.add(std::move(baked), std::array{previewThingType},
                        model.model->skinned() ? InstanceKind::Skinned : InstanceKind::Static);
    preview.scene = std::make_unique<Scene>(std::move(project), platformMap(radius), Strategy::Texture);
    return preview;
}

Camera modelPreviewCamera(const Box3& framed, float yaw, float tilt, float aspect, float zoom) {
    const float radius = glm::length(framed.size()) / 2;
    const float tangent = Camera::tanHalfHeight * std::min(aspect, 1 / Camera::verticalStretch);
    // The corners of a bounding box are mostly empty, so its bounding sphere does not have to fit completely.
    const float distance = 0.9F * radius * std::hypot(tangent, 1.0F) / tangent / zoom;
    Camera camera{.yaw = 180 + yaw, .pitch = -tilt};
    camera.position = framed.centre() - camera.forward() * distance;
    return camera;
}

} // namespace wadwright
