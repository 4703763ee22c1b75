#include "core/project/checks/project_rules.h"

#include "core/project/checks/lump_problems.h"
#include "core/project/checks/startup_problems.h"
#include "core/project/checks/texture_problems.h"
#include "core/project/map_scripts.h"
#include "core/project/project_definitions.h"

namespace wadwright {
namespace {

constexpr std::size_t emptyBehaviorBytes = 16;

} // namespace

CheckRules rulesFor(const Project& project, const TargetEngine& target, const std::optional<MapEntry>& stored) {
    const Definitions& definitions = *project.definitions;
    CheckRules rules{.target = target,
                     .customThings = customThingsFor(project, target),
                     .removedThings = removedThingsFor(project, target),
                     .changesActors = definitions.changesActors,
                     .hasScripts =
                         definitions.hasScripts || (stored && stored->bytesOf("BEHAVIOR").size() > emptyBehaviorBytes),
                     .hasBossActions = definitions.hasBossActions};
    for (const int type : definitions.things)
        if (!rules.customThings.contains(type))
            rules.otherPortsThings[type] = project.tables.things.at(type).ports;
    if (MapScripts scripts(project, stored, target.port()); scripts.isComplete())
        rules.mayHaveScript = [known = std::move(scripts)](int number, std::string_view name) {
            return known.find(number, name) != nullptr;
        };
    // Skip the stored lumps after a conversion, because they are in the old format and the next save replaces them.
    // Skip the demo level's too, because no engine ever loads them.
    if (stored && stored->wad->path() != demoWad && stored->format == target.dialect().format)
        rules.fileProblems = lumpProblems(*stored, target);
    if (!project.iwad.isEmpty() || (!project.wads.empty() && project.wads.front()->path() == demoWad))
        addTextureRules(rules, project, stored ? stored->name : std::string());
    if (!project.iwad.isEmpty() && !rules.changesActors)
        rules.typesWithoutSprites = typesWithoutSprites(project);
    // Only GZDoom runs a game that is an archive or a folder.
    const auto isIwad = [&](const auto& wad) { return wad->isGame() || wad->path() == project.iwad; };
    if (!project.iwad.isEmpty() && (target.port() == Port::ZDoom || std::ranges::any_of(project.wads, isIwad)))
        addStartupProblems(rules, project, definitions, stored);
    return rules;
}

CheckRules rulesFor(const std::shared_ptr<const Project>& project, const Map& map,
                    const std::optional<MapEntry>& stored) {
    return rulesFor(*project, targetFor(project, map, stored), stored);
}

} // namespace wadwright
