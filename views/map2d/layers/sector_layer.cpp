// Fills each sector with a plain colour, its floor or ceiling flat, or its light level.

#include "views/map2d/layers/sector_layer.h"

#include "core/geometry/surfaces/surface_id.h"
#include "views/map2d/layers/map2d_layer.h"

namespace wadwright {
namespace {

/// Reads the level's own vertex and index buffers, so that flats are aligned as they are in the 3D view.
void addFlat(Map2dShapes& shapes, const Level& level, SectorId sector, SurfacePart part, int light) {
    constexpr glm::u8vec4 skyColour{58, 104, 158, 255};
    const Batcher& batcher = level.batcher();
    const Placement* flat = batcher.find(SurfaceRef{sector.index, part}.id());
    if (!flat)
        return;
    if (flat->material.blend == Blend::Sky) {
        fillSector(shapes, level, sector, skyColour);
        return;
    }
    const int shade = 64 + light * 3 / 4;
    const glm::vec2 size = level.materials()[flat->material.id].size;
    TexturedRun& run = shapes.pictures.emplace_back(level.materials().firstPicture(flat->material.id).image);
    for (const std::uint32_t index : batcher.indices().read(flat->batch, flat->indices)) {
        const LevelVertex& vertex = batcher.vertices().read(flat->batch, {index, 1}).front();
        run.vertices.push_back({glm::vec2(vertex.position), vertex.uv / size, {shade, shade, shade, 255}});
    }
}

void addLight(Map2dShapes& shapes, const Level& level, SectorId sector, int light) {
    // The brightest colour is darker than white, which would hide the lines.
    const float lightFraction = static_cast<float>(light) / 255;
    fillSector(shapes, level, sector,
               {glm::mix(glm::vec3(6, 7, 12), glm::vec3(204, 194, 164), lightFraction * lightFraction), 255});
}

class SectorLayer final : public Map2dLayer {
public:
    SectorLayer() : Map2dLayer(Kind::CachedMap) {}

    void onSceneEdited(const Scene& scene, const ChangeSet& changes) override {
        m_stale.add(changes.sectors);
        // An edit anywhere can join a room to the one that is streamed in, or split it.
        if (scene.streamedRoom())
            m_stale.addAll();
    }

    bool onSimulationChanged(const Scene& scene) override { return scene.streamedRoom() != m_room; }

    void update(const Map2dContext& context) override {
        if (assignIfChanged(m_fill, context.editor.settings().fill))
            m_stale.addAll();
        if (assignIfChanged(m_isFullBright, context.view.options().fullBright))
            m_stale.addAll();
        if (assignIfChanged(m_room, context.scene.streamedRoom()))
            m_stale.addAll();
        // The light levels are read from the document, in which they do not flicker.
        const Elements<Sector>& sectors = context.editor.document().map().sectors;
        for (const SectorId sector : m_stale.take(context.scene.map().sectors)) {
            const bool exists = context.scene.map().sectors.contains(sector) && sectors.contains(sector);
            shapes().set(sector.index, exists
                                           ? shapesOf(context.scene, sector, std::clamp(sectors[sector].light, 0, 255))
                                           : Map2dShapes{});
        }
    }

private:
    Map2dShapes shapesOf(const Scene& scene, SectorId sector, int light) {
        const Level& level = scene.level();
        const int flatLight = m_isFullBright ? 255 : light;
        Map2dShapes fill;
        switch (m_fill) {
        case SectorFill::Plain: addPlain(fill, scene, sector, light); break;
        case SectorFill::Floors: addFlat(fill, level, sector, SurfacePart::Floor, flatLight); break;
        case SectorFill::Ceilings: addFlat(fill, level, sector, SurfacePart::Ceiling, flatLight); break;
        case SectorFill::Light: addLight(fill, level, sector, light); break;
        }
        return fill;
    }

    void addPlain(Map2dShapes& fill, const Scene& scene, SectorId sector, int light) {
        const Level& level = scene.level();
        const Placement* floor = level.batcher().find(SurfaceRef{sector.index, SurfacePart::Floor}.id());
        if (!floor)
            return;
        const auto [mean, isNew] = m_meanColours.try_emplace(floor->material.id);
        if (isNew)
            mean->second = level.materials().firstPicture(floor->material.id).meanColour();
        // The colour is dim and slightly grey, so that lines and things stand out on any flat.
        const bool isInStreamedRoom = m_room && scene.rooms().of(sector) == m_room;
        const glm::vec3 base = isInStreamedRoom ? glm::vec3(24, 62, 104) : glm::vec3(24, 27, 34);
        const float brightness = 0.3F * static_cast<float>(std::max(light, 64));
        fillSector(fill, level, sector, {base + glm::sqrt(mean->second) * brightness, 255});
    }

    StaleElements<Sector> m_stale;
    SectorFill m_fill = SectorFill::Plain;
    bool m_isFullBright = false;
    std::optional<RoomId> m_room;
    std::map<std::uint32_t, glm::vec3> m_meanColours; ///< The key is the flat's material.
};

} // namespace

std::unique_ptr<Map2dLayer> makeSectorLayer() {
    return std::make_unique<SectorLayer>();
}

void fillSector(Map2dShapes& shapes, const Level& level, SectorId sector, glm::u8vec4 colour) {
    const FlatMesh& mesh = level.geometry().shape(sector).mesh;
    for (const std::uint32_t index : mesh.indices)
        shapes.fills.push_back({mesh.vertices[index], colour});
}

} // namespace wadwright
