#include "core/project/default_textures.h"

#include "core/archive/iwad_search.h"
#include "core/definitions/mapinfo.h"
#include "core/texture/texture_catalog.h"

namespace wadwright {
namespace {

/// Collects the scales of wall textures without decoding any image. Flats are included, since GZDoom allows them on
/// walls.
std::map<std::string, TextureScale> wallScalesIn(const TextureCatalog& catalog) {
    std::map<std::string, TextureScale> scales;
    for (const TextureKind kind : {TextureKind::Wall, TextureKind::Flat}) {
        for (const std::string& name : catalog.order(kind)) {
            const auto source = catalog.find(TextureKind::Wall, name);
            const TextureDefinition* definition = source ? source->definition.get() : nullptr;
            if (source && (source->hiRes || source->displaySize || (definition && definition->worldPanning)))
                scales[name] = {.worldPanning = true};
            else if (definition && definition->scale != glm::vec2(1))
                scales[name] = {definition->scale.x, definition->scale.y};
        }
    }
    return scales;
}

/// Returns the textures that new geometry may use. If the port is only guessed, it uses vanilla look-up rules, which
/// are safe for every port.
std::shared_ptr<const TextureSet> safeTexturesOf(const Project& project) {
    return project.textures->with({project.choice.port.value_or(Port::Doom), !project.choice.port});
}

/// Returns `name`, or a substitute if a PWAD's own TEXTURE1 has dropped that texture. The substitute is the second
/// texture in the list, because the engine never draws the first.
std::string wallOrSubstitute(const TextureSet& textures, const std::string& name) {
    const auto& walls = textures.catalog().order(TextureKind::Wall);
    return textures.contains(TextureKind::Wall, name) || walls.size() < 2 ? name : walls[1];
}

/// Returns `name`, or another flat if the open files lack it.
std::string flatOrSubstitute(const TextureSet& textures, const std::string& name) {
    const auto& flats = textures.catalog().order(TextureKind::Flat);
    return textures.contains(TextureKind::Flat, name) || flats.empty() ? name : flats.front();
}

} // namespace

const DefaultTextures& defaultTexturesFor(const Project& project, std::string_view mapName) {
    const auto textures = safeTexturesOf(project);
    const auto isWall = [&](const std::string& name) { return textures->contains(TextureKind::Wall, name); };
    const auto isFlat = [&](const std::string& name) { return textures->contains(TextureKind::Flat, name); };
    return *std::ranges::max_element(project.tables.defaultTextures, {}, [&](const DefaultTextures& set) {
        const bool isComplete = std::ranges::all_of(std::array{set.wall, set.door, set.doorTrack}, isWall) &&
                                std::ranges::all_of(std::array{set.floor, set.ceiling, set.doorFlat}, isFlat);
        return std::tuple(isComplete, set.game.starts_with(titleOf(project.tables.game)),
                          set.episodic == isEpisodicName(mapName));
    });
}

EditDefaults editDefaultsFor(const Project& project, std::string_view mapName) {
    const DefaultTextures& set = defaultTexturesFor(project, mapName);
    const auto textures = safeTexturesOf(project);
    const auto wall = [&](const std::string& name) {
        return project.iwad.isEmpty() ? name : wallOrSubstitute(*textures, name);
    };
    const auto flat = [&](const std::string& name) {
        return project.iwad.isEmpty() ? name : flatOrSubstitute(*textures, name);
    };
    const auto firstOf = [&](TextureKind kind, std::initializer_list<std::string> names) {
        const auto* found =
            std::ranges::find_if(names, [&](const auto& name) { return textures->contains(kind, name); });
        return found == names.end() ? std::string() : *found;
    };
    // The default thing type is the Imp in Doom, the Gargoyle in Heretic and the Ettin in Hexen.
    constexpr std::array monsters{3001, 66, 10030};
    const auto game = static_cast<std::size_t>(project.tables.game);
    return {.floorTexture = flat(set.floor),
            .ceilingTexture = flat(set.ceiling),
            .wallTexture = wall(set.wall),
            .doorTexture = wall(set.door),
            .trackTexture = wall(set.doorTrack),
            .doorFlat = flat(set.doorFlat),
            .liftTexture = firstOf(TextureKind::Wall, {"PLAT1", "LIFT"}),
            .teleporterFlat = firstOf(TextureKind::Flat, {"GATE3", "FLTTELE1"}),
            .exitTexture = firstOf(TextureKind::Wall, {"SW1COMM", "SW1OFF", "SW51_OFF", "SW1STONE"}),
            .thingType = monsters[game],
            .game = project.tables.game,
            .wallScales = wallScalesIn(project.textures->catalog()),
            .forcesWorldPanning = project.textures->maps().forcesWorldPanning(std::string(mapName))};
}

} // namespace wadwright
