#include "core/project/project_target.h"

#include "core/check/port_guess.h"
#include "core/game/features.h"
#include "core/game/target_resources.h"
#include "core/map/dialect.h"
#include "core/project/checks/lump_problems.h"
#include "core/project/project_definitions.h"
#include "core/texture/texture_audit.h"

namespace wadwright {
namespace {

/// Returns whether the map uses an image that `port` cannot find because it is between TX_START and TX_END or in a
/// folder of an archive. Woof finds those images too, which distinguishes them from mistakes that only GZDoom
/// tolerates: a flat on a wall, or a texture that a later TEXTURE1 has dropped.
bool usesPortNamespaces(const Project& project, const Map& map, Port port) {
    if (project.containers.size() < 2)
        return false;
    std::set<std::pair<TextureKind, NameId>> used;
    for (const SidedefId id : map.sidedefs.ids())
        for (const NameId name :
             {map.sidedefs[id].upperTexture, map.sidedefs[id].middleTexture, map.sidedefs[id].lowerTexture})
            used.emplace(TextureKind::Wall, name);
    for (const SectorId id : map.sectors.ids())
        for (const NameId name : {map.sectors[id].floorTexture, map.sectors[id].ceilingTexture})
            used.emplace(TextureKind::Flat, name);
    const TextureAudit audit(*project.textures);
    return std::ranges::any_of(used, [&](const auto& use) {
        const PortSet ports = audit.portsFinding(use.first, map.names.key(use.second));
        return !ports.has(port) && ports.has(Port::Id24);
    });
}

void addTextureNames(TargetResources& resources, const Project& project, Port port) {
    resources.hasNames = true;
    const TextureAudit audit(*project.textures);
    // The default rules find the most names, but they do not list every name that an older port finds.
    for (const auto& textures : {project.textures, project.textures->with({port})}) {
        for (const TextureKind kind : {TextureKind::Wall, TextureKind::Flat}) {
            for (const std::string& name : textures->names(kind)) {
                if (resources.walls.contains(name))
                    continue;
                resources.walls[name] = audit.portsFinding(TextureKind::Wall, name);
                resources.flats[name] = audit.portsFinding(TextureKind::Flat, name);
            }
        }
    }
    for (const auto& wad : project.wads)
        for (const Lump& lump : wad->lumps())
            resources.lumps.emplace(lump.name);
}

} // namespace

TargetEngine targetFor(const std::shared_ptr<const Project>& project, const Map& map,
                       const std::optional<MapEntry>& stored) {
    TargetEngine target({project, &project->tables}, project->choice.port.value_or(Port::ZDoom), dialectOf(map));
    if (project->choice.port)
        return target;
    PortSet allowed = project->definitions->ports;
    if (stored && hasExtendedNodes(*stored))
        allowed = allowed & feature::readsExtendedNodes;
    const Port port = guessPort(target, map, allowed);
    return port < Port::Id24 && usesPortNamespaces(*project, map, port) ? target : target.with(port);
}

TargetEngine withResourcesOf(const Project& project, const TargetEngine& target) {
    const Definitions& definitions = *project.definitions;
    TargetResources resources{.customThings = customThingsFor(project, target),
                              .removedThings = removedThingsFor(project, target),
                              .changesActors = definitions.changesActors};
    // Skip this for GZDoom, which loads a map even if textures or sprites are missing, and has the largest projects.
    if (!project.iwad.isEmpty() && target.port() != Port::ZDoom) {
        addTextureNames(resources, project, target.port());
        if (!definitions.changesActors)
            resources.typesWithoutSprites = typesWithoutSprites(project);
    }
    return target.with(std::make_shared<const TargetResources>(std::move(resources)));
}

std::set<int> customThingsFor(const Project& project, const TargetEngine& target) {
    std::set<int> types = project.definitions->things;
    std::erase_if(types, [&](int type) { return !target.has(project.tables.things.at(type).ports); });
    return types;
}

std::set<int> removedThingsFor(const Project& project, const TargetEngine& target) {
    return target.port() == Port::ZDoom ? std::set<int>() : project.definitions->removedThings;
}

std::set<int> typesWithoutSprites(const Project& project) {
    std::set<int> absent;
    for (const auto& [number, type] : project.tables.things)
        if (type.doom2Only && !type.sprite.empty() && project.textures->spriteRotations(type.sprite).empty())
            absent.insert(number);
    return absent;
}

} // namespace wadwright
