#include "core/project/project_target.h"

#include "core/check/port_guess.h"
#include "core/game/features.h"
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

} // namespace

TargetEngine targetFor(const std::shared_ptr<const Project>& project, const Map& map,
                       const std::optional<MapEntry>& stored) {
    TargetEngine target({project, &project->tables}, project->choice.port.value_or(Port::ZDoom), dialectOf(map));
    if (project->choice.port)
        return target;
    PortSet allowed = readDefinitions(*project).ports;
    if (stored && hasExtendedNodes(*stored))
        allowed = allowed & feature::readsExtendedNodes;
    const Port port = guessPort(target, map, allowed);
    return port < Port::Id24 && usesPortNamespaces(*project, map, port) ? target : target.with(port);
}

} // namespace wadwright
