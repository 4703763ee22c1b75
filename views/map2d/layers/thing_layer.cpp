#include "views/map2d/layers/thing_layer.h"

#include "views/map2d/layers/declutter_grid.h"
#include "views/map2d/layers/grid_linedefs_camera.h"

namespace wadwright {
namespace {

constexpr QColor propColour{140, 152, 172};
constexpr glm::u8vec4 facingLineColour{16, 18, 23, 255};
constexpr float itemRadius = 10;
constexpr float actorRadius = 16;
constexpr int iconZoom = -1;
constexpr int declutterZoom = -3;
constexpr int decorationZoom = -4; ///< Decorations are hidden below this zoom level.
constexpr double spacingPixels = 6;

struct ThingMarker {
    glm::vec2 position{};
    ThingCategory category = ThingCategory::Marker;
    QColor colour;
    float angle = 0;
    const SpriteSet* spriteSet = nullptr;
};

QColor colourOf(ThingCategory category) {
    switch (category) {
    case ThingCategory::Player: return {120, 220, 110};
    case ThingCategory::Monster: return map2dEnemyColour;
    case ThingCategory::Weapon:
    case ThingCategory::Ammo: return {226, 178, 96};
    case ThingCategory::Health:
    case ThingCategory::Powerup: return {104, 176, 250};
    case ThingCategory::Key: return {214, 140, 255};
    default: return propColour;
    }
}

int markerPriority(const ThingMarker& marker) {
    switch (marker.category) {
    case ThingCategory::Player:
    case ThingCategory::Key: return 0;
    case ThingCategory::Monster: return 1;
    case ThingCategory::Weapon:
    case ThingCategory::Powerup: return 2;
    case ThingCategory::Ammo:
    case ThingCategory::Health: return 3;
    default: return 4;
    }
}

std::vector<ThingMarker> thingMarkersOf(const Scene& scene, bool withActors) {
    std::vector<ThingMarker> markers;
    for (const SpriteThing& thing : scene.sprites().all())
        markers.push_back({thing.placement.position, thing.spriteSet->category, colourOf(thing.spriteSet->category),
                           thing.angle, thing.spriteSet});
    if (withActors)
        scene.actors().forEach([&](Handle, const Actor& actor) {
            const SpriteSet* icon = scene.iconOf(actor);
            const ThingCategory category = icon            ? icon->category
                                           : actor.isEnemy ? ThingCategory::Monster
                                                           : ThingCategory::Obstacle;
            const bool isDying = actor.isEnemy && !actor.isAlive();
            markers.push_back({actor.placement.position, category, colourOf(category).darker(isDying ? 220 : 100),
                               actor.angle, icon});
        });
    return markers;
}

void removeOverlapping(std::vector<ThingMarker>& markers, int zoom) {
    std::ranges::stable_sort(markers, {}, markerPriority);
    DeclutterGrid declutter(spacingPixels, std::exp2(zoom + 0.5));
    std::vector<ThingMarker> kept;
    for (const ThingMarker& marker : markers)
        if ((markerPriority(marker) < 4 || zoom >= decorationZoom) &&
            (declutter.tryPlace(marker.position) || markerPriority(marker) == 0))
            kept.push_back(marker);
    markers.assign(kept.rbegin(), kept.rend());
}

void addIcon(std::vector<TexturedVertex>& vertices, const ThingMarker& marker, float radius) {
    const SpriteImage& rotation = marker.spriteSet->rotations.front();
    const glm::vec2 size = glm::max(rotation.extent.size(), 1.0F);
    const glm::vec2 half = size * (0.85F * radius / glm::length(size));
    for (const glm::vec2 corner : {glm::vec2(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}})
        vertices.push_back({marker.position + half * (2.0F * corner - 1.0F),
                            {rotation.mirrored ? 1 - corner.x : corner.x, 1 - corner.y},
                            glm::u8vec4(255)});
}

} // namespace

int thingZoomOf(double scale) {
    return std::min(static_cast<int>(std::floor(std::log2(scale) + 0.5)), iconZoom);
}

ThingShapes drawThings(const Scene& scene, bool withActors, int zoom) {
    std::vector<ThingMarker> markers = thingMarkersOf(scene, withActors);
    if (zoom <= declutterZoom)
        removeOverlapping(markers, zoom);
    ThingShapes shapes;
    std::map<std::uint32_t, std::vector<TexturedVertex>> icons;
    std::vector<Stroke>& strokes = shapes.discs.strokes;
    for (const ThingMarker& marker : markers) {
        const bool isPlayerOrMonster =
            marker.category == ThingCategory::Player || marker.category == ThingCategory::Monster;
        const float radius = isPlayerOrMonster ? actorRadius : itemRadius;
        const glm::vec2 facing = glm::vec2(Camera{.yaw = marker.angle}.forward()) * radius;
        strokes.push_back({marker.position, marker.position, radius, 1.3F, bytesOf(marker.colour)});
        if (zoom >= iconZoom && marker.spriteSet && !marker.spriteSet->rotations.empty()) {
            if (isPlayerOrMonster || marker.category == ThingCategory::Marker)
                strokes.push_back(
                    {marker.position, marker.position + facing * 1.35F, radius / 7, 0, bytesOf(marker.colour)});
            strokes.push_back({marker.position, marker.position, radius - 1.5F, 0, {44, 48, 58, 255}});
            addIcon(icons[marker.spriteSet->rotations.front().material], marker, radius);
        } else if (isPlayerOrMonster) {
            strokes.push_back({marker.position, marker.position + facing * 0.8F, radius / 7, 0, facingLineColour});
        }
    }
    const MaterialLibrary& materials = scene.sprites().materials();
    for (auto& [material, vertices] : icons)
        shapes.icons.pictures.push_back({materials.firstPicture(material).image, std::move(vertices)});
    return shapes;
}

} // namespace wadwright
