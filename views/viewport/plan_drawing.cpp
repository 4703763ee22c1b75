#include "views/viewport/plan_drawing.h"

#include "core/edit/lines.h"

namespace wadwright {
namespace {

constexpr QColor wallColour{226, 231, 240};
constexpr QColor stepColour{150, 160, 178, 190};
constexpr QColor specialColour{96, 220, 168};
constexpr QColor cameraColour{255, 200, 70};
constexpr QColor propColour{140, 152, 172};
constexpr double finestGridPixels = 8;
constexpr double flatSize = 64;

void addLine(PlanShapes& shapes, const Edge& edge, float width, QColor colour) {
    shapes.strokes.push_back({edge.from, edge.to, 0, width / 2, bytesOf(colour)});
}

QColor colourOf(ThingCategory category) {
    switch (category) {
    case ThingCategory::Player: return {120, 220, 110};
    case ThingCategory::Monster: return planEnemyColour;
    case ThingCategory::Weapon:
    case ThingCategory::Ammo: return {226, 178, 96};
    case ThingCategory::Health:
    case ThingCategory::Powerup: return {104, 176, 250};
    case ThingCategory::Key: return {214, 140, 255};
    default: return propColour;
    }
}

void addThing(PlanShapes& shapes, glm::vec2 position, float radius, std::optional<float> angle, QColor colour) {
    shapes.strokes.push_back({position, position, radius, 1.3F, bytesOf(colour)});
    if (angle) {
        const glm::vec2 facing(Camera{.yaw = *angle}.forward());
        shapes.strokes.push_back({position, position + facing * radius * 0.8F, radius / 7, 0, {16, 18, 23, 255}});
    }
}

} // namespace

PlanShapes drawFloors(const Scene& scene) {
    const Level& level = scene.level();
    PlanShapes shapes;
    std::map<std::uint32_t, glm::vec3> colours;
    const MaterialLibrary& materials = level.materials();
    for (const SectorId sector : level.map().sectors.ids()) {
        const Placement* floor = level.batcher().find(SurfaceName{sector.index, SurfacePart::Floor}.id());
        if (!floor)
            continue;
        const auto [known, isNew] = colours.try_emplace(floor->material.id);
        if (isNew)
            known->second = materials.pictures()[materials[floor->material.id].pictures.front()].picture.meanColour();
        // Kept dim and a little grey, so that lines and things stand out on any flat.
        const float light = static_cast<float>(std::clamp(level.map().sectors[sector].light, 64, 255));
        const bool isLive = scene.liveRoom() && scene.rooms().of(sector) == scene.liveRoom();
        const glm::vec3 base = isLive ? glm::vec3(24, 62, 104) : glm::vec3(24, 27, 34);
        const glm::u8vec4 colour(base + glm::sqrt(known->second) * (0.3F * light), 255);
        const FlatMesh& mesh = level.plan().shape(sector).mesh;
        for (const std::uint32_t index : mesh.indices)
            shapes.fills.push_back({mesh.vertices[index], colour});
    }
    return shapes;
}

PlanShapes drawGrid(const Box2& view, double scale, int spacing) {
    PlanShapes shapes;
    const double step = std::max<double>(spacing, std::exp2(std::ceil(std::log2(finestGridPixels / scale))));
    const int linesAMajor = step < flatSize ? static_cast<int>(flatSize / step) : 8;
    for (const int axis : {0, 1}) {
        for (auto line = static_cast<int>(std::ceil(view.low[axis] / step)); line * step <= view.high[axis]; ++line) {
            Edge edge{view.low, view.high};
            edge.from[axis] = edge.to[axis] = line * step;
            addLine(shapes, edge, 1, {130, 150, 190, line % linesAMajor == 0 ? 44 : 20});
        }
    }
    return shapes;
}

PlanShapes drawLines(const Map& map) {
    PlanShapes shapes;
    // Walls go over steps, and specials over both.
    const auto layerOf = [&](const Linedef& line) { return line.special != 0 ? 2 : line.back.isNone() ? 1 : 0; };
    for (const int layer : {0, 1, 2})
        for (const LinedefId line : map.linedefs.ids())
            if (const auto ends = layerOf(map.linedefs[line]) == layer ? edgeOf(map, {line}) : std::nullopt)
                addLine(shapes, *ends, layer == 0 ? 0.8F : 1.3F,
                        layer == 0   ? stepColour
                        : layer == 1 ? wallColour
                                     : specialColour);
    return shapes;
}

PlanShapes drawThings(const Scene& scene, bool withActors) {
    constexpr float itemRadius = 9;
    constexpr float actorRadius = 16;
    PlanShapes shapes;
    for (const SpriteThing& thing : scene.sprites().all()) {
        const bool acts =
            thing.look->category == ThingCategory::Player || thing.look->category == ThingCategory::Monster;
        addThing(shapes, thing.footing.position, acts ? actorRadius : itemRadius,
                 acts ? std::optional(thing.angle) : std::nullopt, colourOf(thing.look->category));
    }
    if (!withActors)
        return shapes;
    scene.population().forEach([&](Handle, const Actor& actor) {
        if (actor.isEnemy)
            addThing(shapes, actor.footing.position, actorRadius, actor.angle,
                     planEnemyColour.darker(actor.isAlive() ? 100 : 220));
        else
            addThing(shapes, actor.footing.position, itemRadius, std::nullopt, propColour);
    });
    return shapes;
}

PlanShapes drawCamera(const Camera& camera, double scale) {
    PlanShapes shapes;
    const glm::dvec2 eye(camera.position);
    const auto edge = [&](float turn) {
        return eye + glm::dvec2(Camera{.yaw = camera.yaw + turn}.forward()) * (34 / scale);
    };
    QColor glow = cameraColour;
    glow.setAlpha(70);
    for (int turn = -45; turn < 45; turn += 15)
        for (const glm::dvec2 corner : {eye, edge(static_cast<float>(turn)), edge(static_cast<float>(turn + 15))})
            shapes.fills.push_back({corner, bytesOf(glow)});
    addLine(shapes, {eye, edge(-45)}, 1.3F, cameraColour);
    addLine(shapes, {eye, edge(45)}, 1.3F, cameraColour);
    addLine(shapes, {eye, eye}, 9, cameraColour);
    return shapes;
}

} // namespace wadwright
