#include "core/scene/level.h"

#include "core/definitions/mapinfo.h"
#include "core/geometry/sectors/sector_planes.h"
#include "core/map/dialect.h"
#include "core/map/field_values.h"
#include "core/project/checks/project_rules.h"

namespace wadwright {
namespace {

constexpr int atlasPageSize = 2048;
constexpr std::uint64_t lightSeed = 1;
/// Scroll offsets wrap at this many texels. It is a multiple of the usual texture sizes, and small enough for a float
/// to keep fractions.
constexpr double scrollPeriod = 1024 * 45;

std::shared_ptr<const TextureSet> targetTexturesOf(const Project& project, const Map& map) {
    // The target engine is destroyed before the project, so a non-owning pointer is enough.
    const std::shared_ptr<const Project> unowned(std::shared_ptr<void>(), &project);
    return project.textures->with({targetFor(unowned, map, std::nullopt).port(), !project.choice.port});
}

TextureLookup textureLookupOf(const TextureSet& textures) {
    return {.height = [&](std::string_view name) { return textures.wallHeight(std::string(name)); },
            .switchPartner = [&](std::string_view name) { return textures.switchPartner(std::string(name)); }};
}

SurfaceTexture surfaceTextureOf(const MaterialLibrary& library, const MaterialInfo& info) {
    const Picture& picture = library.firstPicture(info.material.id);
    return {info.material, info.size.y, picture.scale, picture.worldPanning};
}

SurfaceId baseSurfaceIdOf(SurfaceId id) {
    const SurfaceRef name = SurfaceRef::of(id);
    return SurfaceRef{name.element, name.part, name.isBack}.id();
}

} // namespace

Level::Level(const Project& project, Map map, Strategy strategy)
    : m_tables(project.tables), m_map(std::move(map)), m_geometry(m_map),
      m_materials(targetTexturesOf(project, m_map), atlasPageSize), m_batcher(strategy),
      m_movable(movableSectors(m_map, m_geometry.topology(), project.tables)),
      m_specials(m_map, m_geometry.topology(), project.tables, textureLookupOf(*m_materials.textures())),
      m_lightEffects(m_map, m_geometry.topology(), lightSeed, project.tables.game), m_scrollers(m_map, project.tables) {
    m_lightTable.reset(m_map.sectors.idLimit());
    for (const SectorId sector : m_map.sectors.ids())
        writeLight(sector);
    const std::vector<Surface> surfaces = buildAllSurfaces();
    m_batcher.build(surfaces);
    for (const Surface& surface : surfaces)
        if (baseSurfaceIdOf(surface.id) != surface.id)
            m_extras.emplace(baseSurfaceIdOf(surface.id), surface.id);
    update();
}

bool Level::isAnimated() const {
    return m_specials.busy() || !m_lightEffects.empty() || !m_scrollers.empty() || m_materials.hasAnimations();
}

void Level::tick() {
    ++m_tic;
    m_specials.tick();
    m_lightEffects.tick(m_map);
    m_scrollers.tick(m_map);
}

ChangeSet Level::update() {
    ChangeSet changes = m_specials.takeChanges();
    setSurfaces(SurfaceBuilder(m_map, m_geometry, *this).touchedBy(changes));

    m_materials.animate(m_tic);
    for (const SectorId sector : m_lightEffects.sectors())
        writeLight(sector);
    for (const SectorId sector : m_specials.takeLightChanges())
        writeLight(sector);
    writeScrolls();
    return changes;
}

void Level::setSurfaces(std::span<const Surface> surfaces) {
    // In `surfaces`, each base surface comes before its extra surfaces.
    std::set<SurfaceId> removed;
    for (const Surface& surface : surfaces) {
        if (const SurfaceId baseId = baseSurfaceIdOf(surface.id); baseId != surface.id) {
            removed.erase(surface.id);
            m_extras.emplace(baseId, surface.id);
        } else {
            for (auto extra = m_extras.lower_bound(baseId); extra != m_extras.end() && extra->first == baseId;
                 extra = m_extras.erase(extra))
                removed.insert(extra->second);
        }
        m_batcher.set(surface);
    }
    for (const SurfaceId id : removed)
        m_batcher.remove(id);
}

void Level::writeLight(SectorId sector) {
    if (!m_map.sectors.contains(sector))
        return;
    constexpr std::int64_t white = 0xFFFFFF;
    const Sector& own = m_map.sectors[sector];
    const SectorEffects& effects = m_geometry.effects().of(sector);
    const auto colour = [&](std::optional<std::uint32_t> given, std::string_view key, double fallback) {
        return static_cast<std::int64_t>(given ? *given : field::number(own.fields, key).value_or(fallback)) & white;
    };
    const glm::vec3 tint(white - colour(effects.colour, "lightcolor", white), colour(effects.fog, "fadecolor", 0),
                         std::clamp(field::number(own.fields, "desaturation").value_or(0), 0.0, 1.0));
    m_hasColouredLight |= tint != glm::vec3(0);
    m_lightTable.set(sector.index, {own.light, tint});
}

glm::vec4 Level::lightOn(const ThingPlacement& placement) const {
    if (!placement.sector)
        return {255, 0, 0, 0};
    const glm::dvec3 samplePoint = placement.feet(m_map) + glm::vec3(0, 0, 8);
    return m_lightTable
        [lightSourceAt(lightBandsOf(m_map, m_geometry, *placement.sector), *placement.sector, samplePoint).index];
}

void Level::writeScrolls() {
    if (m_scrollTable.size() != m_scrollers.offsets().size())
        m_scrollTable.reset(static_cast<std::uint32_t>(m_scrollers.offsets().size()));
    for (std::uint32_t slot = 0; slot < m_scrollTable.size(); ++slot)
        m_scrollTable.set(
            slot, {glm::mod(m_scrollers.offsets()[slot] + scrollPeriod / 2, scrollPeriod) - scrollPeriod / 2, 0, 0});
}

SurfaceTexture Level::wall(const std::string& name, Blend blend) {
    SurfaceTexture texture = surfaceTextureOf(m_materials, m_materials.get(TextureKind::Wall, name, blend));
    texture.pansInUnits |= m_materials.textures()->maps().forcesWorldPanning(m_map.name);
    return texture;
}

SurfaceTexture Level::flat(const std::string& name, Blend blend) {
    return surfaceTextureOf(m_materials, m_materials.get(TextureKind::Flat, name, blend));
}

SurfaceTexture Level::sky() {
    if (!m_sky) {
        const MapDescriptions& maps = m_materials.textures()->maps();
        const MaterialInfo& info = m_materials.get(TextureKind::Wall, maps.skyOf(m_map.name), Blend::Sky);
        m_sky = surfaceTextureOf(m_materials, info);
        // Heretic, Hexen and ZDoom put the bottom of a tall sky on the horizon, so that the player can look up.
        const bool isTallSky = info.size.y >= 200 && (maps.game != Game::Doom || hasHexenSpecials(m_map));
        m_sky->horizon = isTallSky ? 200 : 100;
        m_zenith = m_materials.firstPicture(info.material.id).meanColour(4);
    }
    return *m_sky;
}

bool Level::isTexture(const std::string& name) const {
    return m_materials.textures()->contains(TextureKind::Wall, name);
}

std::uint32_t Level::flatScroller(SectorId sector, bool ceiling) const {
    return ceiling ? m_scrollers.ceilingSlot(sector) : m_scrollers.floorSlot(sector);
}

} // namespace wadwright
