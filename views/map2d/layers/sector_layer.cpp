#include "views/map2d/layers/sector_layer.h"

#include "core/geometry/surfaces/surface_id.h"

namespace wadwright {
namespace {

Map2dShapes drawPlain(const Scene& scene) {
    const Level& level = scene.level();
    Map2dShapes shapes;
    std::map<std::uint32_t, glm::vec3> colours;
    const MaterialLibrary& materials = level.materials();
    for (const SectorId sector : level.map().sectors.ids()) {
        const Placement* floor = level.batcher().find(SurfaceName{sector.index, SurfacePart::Floor}.id());
        if (!floor)
            continue;
        const auto [known, isNew] = colours.try_emplace(floor->material.id);
        if (isNew)
            known->second = materials.firstPicture(floor->material.id).meanColour();
        // The colour is dim and slightly grey, so that lines and things stand out on any flat.
        const float light = static_cast<float>(std::clamp(level.map().sectors[sector].light, 64, 255));
        const bool isLive = scene.liveRoom() && scene.rooms().of(sector) == scene.liveRoom();
        const glm::vec3 base = isLive ? glm::vec3(24, 62, 104) : glm::vec3(24, 27, 34);
        const glm::u8vec4 colour(base + glm::sqrt(known->second) * (0.3F * light), 255);
        fillSector(shapes, level, sector, colour);
    }
    return shapes;
}

/// Reads the level's own vertex and index buffers, so that flats are aligned as they are in the 3D view.
Map2dShapes drawFlats(const Scene& scene, SurfacePart part, bool fullBright) {
    constexpr glm::u8vec4 skyColour{58, 104, 158, 255};
    const Level& level = scene.level();
    const Batcher& batcher = level.batcher();
    Map2dShapes shapes;
    std::map<std::uint32_t, std::vector<TexturedVertex>> byMaterial;
    for (const SectorId sector : level.map().sectors.ids()) {
        const Placement* flat = batcher.find(SurfaceName{sector.index, part}.id());
        if (!flat)
            continue;
        if (flat->material.blend == Blend::Sky) {
            fillSector(shapes, level, sector, skyColour);
            continue;
        }
        const int light = fullBright ? 255 : 64 + std::clamp(level.map().sectors[sector].light, 0, 255) * 3 / 4;
        const glm::vec2 size = level.materials()[flat->material.id].size;
        std::vector<TexturedVertex>& vertices = byMaterial[flat->material.id];
        for (const std::uint32_t index : batcher.indices().read(flat->batch, flat->indices)) {
            const LevelVertex& vertex = batcher.vertices().read(flat->batch, {index, 1}).front();
            vertices.push_back({glm::vec2(vertex.position), vertex.uv / size, {light, light, light, 255}});
        }
    }
    const MaterialLibrary& materials = level.materials();
    for (auto& [material, vertices] : byMaterial)
        shapes.pictures.push_back({materials.firstPicture(material).image, std::move(vertices)});
    return shapes;
}

Map2dShapes drawLight(const Level& level) {
    Map2dShapes shapes;
    for (const SectorId sector : level.map().sectors.ids()) {
        // The brightest colour is darker than white, which would hide the lines.
        const float share = static_cast<float>(std::clamp(level.map().sectors[sector].light, 0, 255)) / 255;
        fillSector(shapes, level, sector,
                   {glm::mix(glm::vec3(6, 7, 12), glm::vec3(204, 194, 164), share * share), 255});
    }
    return shapes;
}

} // namespace

Map2dShapes drawSectors(const Scene& scene, SectorFill fill, bool fullBright) {
    switch (fill) {
    case SectorFill::Plain: return drawPlain(scene);
    case SectorFill::Floors: return drawFlats(scene, SurfacePart::Floor, fullBright);
    case SectorFill::Ceilings: return drawFlats(scene, SurfacePart::Ceiling, fullBright);
    case SectorFill::Light: return drawLight(scene.level());
    }
    std::unreachable();
}

void fillSector(Map2dShapes& shapes, const Level& level, SectorId sector, glm::u8vec4 colour) {
    const FlatMesh& mesh = level.geometry().shape(sector).mesh;
    for (const std::uint32_t index : mesh.indices)
        shapes.fills.push_back({mesh.vertices[index], colour});
}

} // namespace wadwright
