#include "views/viewport/plan_things.h"

#include "views/viewport/plan_drawing.h"
#include "views/viewport/thinning.h"

namespace wadwright {
namespace {

constexpr QColor propColour{140, 152, 172};
constexpr glm::u8vec4 darkInk{16, 18, 23, 255};
constexpr float itemRadius = 10;
constexpr float actorRadius = 16;
constexpr int iconZoom = -1;
constexpr int thinningZoom = -3;
constexpr int decorationZoom = -4; ///< Farther out there are none.
constexpr double spacingPixels = 6;

struct Mark {
    glm::vec2 position{};
    ThingCategory category = ThingCategory::Marker;
    QColor colour;
    float angle = 0;
    const SpriteLook* look = nullptr;
};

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

int rankOf(const Mark& mark) {
    switch (mark.category) {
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

std::vector<Mark> marksOf(const Scene& scene, bool withActors) {
    std::vector<Mark> marks;
    for (const SpriteThing& thing : scene.sprites().all())
        marks.push_back(
            {thing.footing.position, thing.look->category, colourOf(thing.look->category), thing.angle, thing.look});
    if (withActors)
        scene.population().forEach([&](Handle, const Actor& actor) {
            const SpriteLook* icon = scene.iconOf(actor);
            const ThingCategory category = icon            ? icon->category
                                           : actor.isEnemy ? ThingCategory::Monster
                                                           : ThingCategory::Obstacle;
            const bool isDying = actor.isEnemy && !actor.isAlive();
            marks.push_back(
                {actor.footing.position, category, colourOf(category).darker(isDying ? 220 : 100), actor.angle, icon});
        });
    return marks;
}

void thinOut(std::vector<Mark>& marks, int zoom) {
    std::ranges::stable_sort(marks, {}, rankOf);
    Thinning thinning(spacingPixels, std::exp2(zoom + 0.5));
    std::vector<Mark> kept;
    for (const Mark& mark : marks)
        if ((rankOf(mark) < 4 || zoom >= decorationZoom) && (thinning.admits(mark.position) || rankOf(mark) == 0))
            kept.push_back(mark);
    marks.assign(kept.rbegin(), kept.rend());
}

void addIcon(std::vector<PictureVertex>& vertices, const Mark& mark, float radius) {
    const SpriteFace& face = mark.look->faces.front();
    const glm::vec2 size = glm::max(face.extent.size(), 1.0F);
    const glm::vec2 half = size * (0.85F * radius / glm::length(size));
    for (const glm::vec2 corner : {glm::vec2(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}})
        vertices.push_back({mark.position + half * (2.0F * corner - 1.0F),
                            {face.mirrored ? 1 - corner.x : corner.x, 1 - corner.y},
                            glm::u8vec4(255)});
}

} // namespace

int thingZoomOf(double scale) {
    return std::min(static_cast<int>(std::floor(std::log2(scale) + 0.5)), iconZoom);
}

ThingShapes drawThings(const Scene& scene, bool withActors, int zoom) {
    std::vector<Mark> marks = marksOf(scene, withActors);
    if (zoom <= thinningZoom)
        thinOut(marks, zoom);
    ThingShapes shapes;
    std::map<std::uint32_t, std::vector<PictureVertex>> icons;
    std::vector<Stroke>& strokes = shapes.discs.strokes;
    for (const Mark& mark : marks) {
        const bool acts = mark.category == ThingCategory::Player || mark.category == ThingCategory::Monster;
        const float radius = acts ? actorRadius : itemRadius;
        const glm::vec2 facing = glm::vec2(Camera{.yaw = mark.angle}.forward()) * radius;
        strokes.push_back({mark.position, mark.position, radius, 1.3F, bytesOf(mark.colour)});
        if (zoom >= iconZoom && mark.look && !mark.look->faces.empty()) {
            if (acts || mark.category == ThingCategory::Marker)
                strokes.push_back({mark.position, mark.position + facing * 1.35F, radius / 7, 0, bytesOf(mark.colour)});
            strokes.push_back({mark.position, mark.position, radius - 1.5F, 0, {44, 48, 58, 255}});
            addIcon(icons[mark.look->faces.front().material], mark, radius);
        } else if (acts) {
            strokes.push_back({mark.position, mark.position + facing * 0.8F, radius / 7, 0, darkInk});
        }
    }
    const MaterialLibrary& materials = scene.sprites().materials();
    for (auto& [material, vertices] : icons)
        shapes.icons.pictures.push_back({materials.firstPicture(material).image, std::move(vertices)});
    return shapes;
}

} // namespace wadwright
