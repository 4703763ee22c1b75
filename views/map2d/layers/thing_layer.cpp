// Draws the things and the spawned actors. When zoomed in, each shows its sprite. When zoomed out, only the most
// important of overlapping things is drawn: player starts and keys first, then monsters, items and decorations.

#include "views/map2d/layers/declutter_grid.h"
#include "views/map2d/layers/map2d_layer.h"

namespace wadwright {
namespace {

constexpr float itemRadius = 10;
constexpr float actorRadius = 16;
/// A zoom level is the rounded base-2 logarithm of the scale. Sprites are drawn at this level and above.
constexpr int spriteZoom = -1;
constexpr int declutterZoom = -3;
constexpr int decorationZoom = -4; ///< Decorations are hidden below this zoom level.
constexpr int decorationRank = 4;
/// Above this scale, every sprite is larger than its minimum size on screen.
constexpr double fullSizeScale = 0.8;

struct ThingMarker {
    glm::vec2 position{};
    float angle = 0;
    ThingCategory category = ThingCategory::Marker;
    bool isDying = false;
    const SpriteSet* spriteSet = nullptr;

    [[nodiscard]] bool isPlayerOrMonster() const {
        return category == ThingCategory::Player || category == ThingCategory::Monster;
    }
    friend bool operator==(const ThingMarker&, const ThingMarker&) = default;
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
    default: return {140, 152, 172};
    }
}

/// Things of a lower rank are drawn over the others. Those of rank 0 are never hidden.
int rankOf(ThingCategory category) {
    switch (category) {
    case ThingCategory::Player:
    case ThingCategory::Key: return 0;
    case ThingCategory::Monster: return 1;
    case ThingCategory::Weapon:
    case ThingCategory::Powerup: return 2;
    case ThingCategory::Ammo:
    case ThingCategory::Health: return 3;
    default: return decorationRank;
    }
}

ThingMarker markerOf(const SpriteThing& thing) {
    return {thing.placement.position, thing.angle, thing.spriteSet->category, false, thing.spriteSet};
}

ThingMarker markerOf(const Scene& scene, const Actor& actor) {
    const SpriteSet* icon = scene.iconOf(actor);
    const ThingCategory category = icon            ? icon->category
                                   : actor.isEnemy ? ThingCategory::Monster
                                                   : ThingCategory::Obstacle;
    return {actor.placement.position, actor.angle, category, actor.isEnemy && !actor.isAlive(), icon};
}

/// Lightens the dark tones, in which most of the detail of Doom's sprites is lost at a small size.
QImage brightened(QImage sprite) {
    constexpr double gamma = 0.72;
    std::array<uchar, 256> curve{};
    for (std::size_t value = 0; value < curve.size(); ++value)
        curve[value] = static_cast<uchar>(std::lround(255 * std::pow(static_cast<double>(value) / 255, gamma)));
    const std::span bytes(sprite.bits(), static_cast<std::size_t>(sprite.sizeInBytes()));
    for (std::size_t i = 0; i < bytes.size(); ++i)
        if (const bool isAlpha = i % 4 == 3; !isAlpha)
            bytes[i] = curve[bytes[i]];
    return sprite;
}

/// Returns a colour against which the sprite stands out: a dark one for a light sprite, and otherwise a light one.
glm::u8vec4 discColourFor(const QImage& sprite) {
    constexpr int middleGrey = 128;
    std::int64_t brightnessAboveGrey = 0;
    for (int y = 0; y < sprite.height(); ++y)
        for (int x = 0; x < sprite.width(); ++x)
            brightnessAboveGrey += std::int64_t{qGray(sprite.pixel(x, y)) - middleGrey} * qAlpha(sprite.pixel(x, y));
    return brightnessAboveGrey > 0 ? glm::u8vec4(44, 48, 58, 255) : glm::u8vec4(196, 203, 214, 255);
}

/// The items of this layer are numbered 2n for the thing with id n, and 2n + 1 for the spawned actor with handle n.
class ThingLayer final : public Map2dLayer {
public:
    ThingLayer() : Map2dLayer(Kind::CachedMap) {}

    void onSceneEdited(const Scene& scene, const ChangeSet& changes) override {
        m_stale.add(changes.things);
        // While rooms are streamed, an edit can load or unload things that it does not list.
        m_mustCompareAll |= scene.streamedRoom() || m_room;
        // Otherwise an edit moves only the actors of its own things, and raises or lowers the others.
        m_actorRevision = scene.actors().revision();
    }

    bool onSimulationChanged(const Scene& scene) override {
        m_mustCompareAll |= assignIfChanged(m_actorRevision, scene.actors().revision()) || scene.isSimulating();
        return m_mustCompareAll;
    }

    void update(const Map2dContext& context) override {
        const Scene& scene = context.scene;
        m_room = scene.streamedRoom();
        m_mustCompareAll |= assignIfChanged(m_showsActors, !context.view.inspectorState().playback);
        std::vector<std::uint32_t> affected;
        setScale(context.camera.scale, affected);
        if (std::exchange(m_mustCompareAll, false)) {
            m_stale.addAll();
            m_actorRevision = scene.actors().revision();
            setSpawnedMarkers(scene, affected);
        }
        for (const ThingId thing : m_stale.take(scene.map().things))
            setMarker(2 * thing.index, findMarker(scene, thing), affected);
        sortUnique(affected);
        for (const std::uint32_t item : affected) {
            if (isVisible(item))
                shapes().set(item, shapesOf(scene, *m_markers[item]), -rankOf(m_markers[item]->category));
            else
                shapes().set(item, {});
        }
    }

private:
    struct Icon {
        QImage picture;
        glm::u8vec4 discColour{};
    };

    [[nodiscard]] std::optional<ThingMarker> findMarker(const Scene& scene, ThingId thing) const {
        if (const SpriteThing* sprite = scene.sprites().find(thing))
            return markerOf(*sprite);
        const auto handle = m_showsActors ? scene.actorOf(thing) : std::nullopt;
        return handle.transform([&](Handle actor) { return markerOf(scene, *scene.actors().find(actor)); });
    }

    void setSpawnedMarkers(const Scene& scene, std::vector<std::uint32_t>& affected) {
        std::vector<std::optional<ThingMarker>> spawned(m_markers.size() / 2);
        if (m_showsActors)
            scene.actors().forEach([&](Handle handle, const Actor& actor) {
                if (actor.thing)
                    return;
                spawned.resize(std::max<std::size_t>(spawned.size(), handle.index + 1));
                spawned[handle.index] = markerOf(scene, actor);
            });
        for (std::uint32_t index = 0; index < spawned.size(); ++index)
            setMarker(2 * index + 1, spawned[index], affected);
    }

    /// Stores the item's marker, and appends the items that must be rebuilt to `affected`.
    void setMarker(std::uint32_t item, const std::optional<ThingMarker>& marker, std::vector<std::uint32_t>& affected) {
        if (item >= m_markers.size())
            m_markers.resize(std::size_t{item} + 1);
        if (assignIfChanged(m_markers[item], marker))
            placeInGrid(item, affected);
    }

    /// Updates the item in the declutter grid, and appends the items that must be rebuilt to `affected`.
    void placeInGrid(std::uint32_t item, std::vector<std::uint32_t>& affected) {
        affected.push_back(item);
        if (const std::optional<ThingMarker>& marker = m_markers[item]; m_declutter && marker)
            m_declutter->place(item, marker->position, rankOf(marker->category), affected);
        else if (m_declutter)
            m_declutter->place(item, std::nullopt, 0, affected);
    }

    /// Appends all items to `affected` if the new scale changes how they are drawn.
    void setScale(double scale, std::vector<std::uint32_t>& affected) {
        constexpr double spacingPixels = 6;
        const int zoom = std::min(static_cast<int>(std::floor(std::log2(scale) + 0.5)), spriteZoom);
        const auto spriteScale = static_cast<float>(zoom == spriteZoom ? std::min(scale, fullSizeScale) : 0);
        if (zoom == m_zoom && spriteScale == m_spriteScale)
            return;
        m_zoom = zoom;
        m_spriteScale = spriteScale;
        m_declutter.reset();
        if (zoom <= declutterZoom)
            m_declutter.emplace(DeclutterGrid::cellSizeFor(spacingPixels, std::exp2(zoom + 0.5)));
        for (std::uint32_t item = 0; item < m_markers.size(); ++item)
            if (m_markers[item])
                placeInGrid(item, affected);
    }

    [[nodiscard]] bool isVisible(std::uint32_t item) const {
        if (!m_markers[item])
            return false;
        const int rank = rankOf(m_markers[item]->category);
        return (rank != decorationRank || m_zoom >= decorationZoom) &&
               (rank == 0 || !m_declutter || m_declutter->isChosen(item));
    }

    Map2dShapes shapesOf(const Scene& scene, const ThingMarker& marker) {
        constexpr glm::u8vec4 facingLineColour{16, 18, 23, 255};
        const glm::vec2 centre = marker.position;
        const glm::vec2 facing(Camera{.yaw = marker.angle}.forward());
        const glm::u8vec4 colour = bytesOf(colourOf(marker.category).darker(marker.isDying ? 220 : 100));
        Map2dShapes drawing;
        if (m_zoom < spriteZoom || !marker.spriteSet || marker.spriteSet->rotations.empty()) {
            const float radius = marker.isPlayerOrMonster() ? actorRadius : itemRadius;
            drawing.strokes.push_back({centre, centre, radius, 1.3F, colour});
            if (marker.isPlayerOrMonster())
                drawing.strokes.push_back({centre, centre + facing * (0.8F * radius), radius / 7, 0, facingLineColour});
            return drawing;
        }
        // A sprite has a minimum size on screen, and a disc behind it shows its outline.
        const Icon& icon = iconFor(scene, marker.spriteSet->rotations.front().material);
        const float radius = marker.isPlayerOrMonster() ? std::max(20.0F, 12 / m_spriteScale)
                                                        : std::max(itemRadius, 6.5F / m_spriteScale);
        drawing.strokes.push_back({centre, centre, radius, 0, colour});
        if (marker.isPlayerOrMonster() || marker.category == ThingCategory::Marker)
            drawing.strokes.push_back({centre, centre + facing * (1.3F * radius), radius / 8, 0, colour});
        drawing.strokes.push_back({centre, centre, radius - 1.5F / m_spriteScale, 0, icon.discColour});
        addSprite(drawing, icon.picture, marker, radius * (marker.isPlayerOrMonster() ? 1.1F : 0.85F));
        return drawing;
    }

    const Icon& iconFor(const Scene& scene, std::uint32_t material) {
        Icon& icon = m_icons[material];
        if (icon.picture.isNull()) {
            icon.picture = brightened(scene.sprites().materials().firstPicture(material).image);
            icon.discColour = discColourFor(icon.picture);
        }
        return icon;
    }

    /// The longer side of the sprite reaches `halfSize` from the thing's position.
    static void addSprite(Map2dShapes& drawing, const QImage& picture, const ThingMarker& marker, float halfSize) {
        const SpriteImage& front = marker.spriteSet->rotations.front();
        const glm::vec2 size = glm::max(front.extent.size(), 1.0F);
        const glm::vec2 half = size * (halfSize / std::max(size.x, size.y));
        TexturedRun& run = drawing.pictures.emplace_back(picture);
        for (const glm::vec2 corner : {glm::vec2(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}})
            run.vertices.push_back({marker.position + half * (2.0F * corner - 1.0F),
                                    {front.mirrored ? 1 - corner.x : corner.x, 1 - corner.y},
                                    glm::u8vec4(255)});
    }

    StaleElements<Thing> m_stale;
    bool m_mustCompareAll = true; ///< True if any marker may differ from its thing or actor.
    std::uint64_t m_actorRevision = 0;
    std::optional<RoomId> m_room;
    bool m_showsActors = true;
    int m_zoom = spriteZoom;
    float m_spriteScale = 0;
    std::vector<std::optional<ThingMarker>> m_markers; ///< This is indexed by item.
    std::optional<DeclutterGrid> m_declutter;
    std::map<std::uint32_t, Icon> m_icons; ///< The key is the sprite's material.
};

} // namespace

std::unique_ptr<Map2dLayer> makeThingLayer() {
    return std::make_unique<ThingLayer>();
}

} // namespace wadwright
