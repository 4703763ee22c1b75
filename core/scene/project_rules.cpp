#include "core/scene/project_rules.h"

#include "core/game/features.h"
#include "core/scene/lump_problems.h"
#include "core/scene/project_definitions.h"
#include "core/texture/texture_audit.h"

namespace wadwright {
namespace {

constexpr std::size_t emptyBehaviorBytes = 16;

/// As "patch WALL00_1, which no open file has".
std::string describePatch(const PatchFault& fault) {
    switch (fault.cause) {
    case PatchFault::Cause::Missing: return formatted("patch {}, which the engine does not find", fault.patch);
    case PatchFault::Cause::BeyondPnames: return "a patch number that PNAMES does not have";
    case PatchFault::Cause::NotDoomFormat: break;
    }
    return formatted("patch {}, which is not in Doom's picture format", fault.patch);
}

void addPictureRules(Rules& rules, const Project& project) {
    const auto audit = std::make_shared<const TextureAudit>(*project.textures);
    const Port port = rules.target.port();
    const auto addFatal = [&](Check check, const std::string& message) {
        rules.fileProblems.push_back({.check = check,
                                      .severity = Severity::Error,
                                      .culprit = Culprit("TEXTURE1"),
                                      .message = formatted("{}, so {} engines do not start", message, titleOf(port)),
                                      .part = static_cast<std::uint32_t>(rules.fileProblems.size())});
    };
    std::map<std::string, PictureFacts::BadPatch> badPatches;
    std::map<std::string, std::vector<PatchFault>> fatalByList;
    for (const PatchFault& fault : audit->patchFaults(port)) {
        if (fault.effect == PatchFault::Effect::AbortsAtStart)
            fatalByList[fault.list].push_back(fault);
        else
            badPatches.try_emplace(fault.texture, describePatch(fault),
                                   fault.effect == PatchFault::Effect::GarbageWhenUsed);
    }
    // A texture pack that is not open gives thousands.
    for (const auto& [list, faults] : fatalByList)
        addFatal(Check::MissingPatch,
                 formatted("{}: texture {} has {}{}", list, faults.front().texture, describePatch(faults.front()),
                           faults.size() > 1 ? formatted(", and {} more patches are as bad", faults.size() - 1) : ""));
    if (!rules.target.has(feature::removesLimits))
        for (const std::string& texture : audit->oversizedTextures())
            addFatal(Check::EngineLimit,
                     formatted("Texture {} has over 64 KiB of columns with several patches", texture));

    rules.findPicture = [audit, port, badPatches = std::move(badPatches)](const std::string& name, bool isFlat) {
        PictureFacts facts{audit->portsFinding(isFlat ? TextureKind::Flat : TextureKind::Wall, name)};
        if (isFlat)
            return facts;
        facts.isFirstTexture = audit->isNullTexture(port, name);
        facts.hasOverlappingPatches = audit->hasMultiPatchColumn(name);
        if (const auto bad = badPatches.find(name); bad != badPatches.end())
            facts.badPatch = bad->second;
        return facts;
    };
    rules.hasLump = [wads = project.wads](const std::string& name) {
        return std::ranges::any_of(wads, [&](const auto& wad) { return wad->find(name) != nullptr; });
    };
}

std::set<int> absentThings(const Project& project) {
    std::set<int> absent;
    for (const auto& [number, type] : project.tables.things)
        if (type.doom2Only && !type.sprite.empty() && project.textures->spriteViews(type.sprite).empty())
            absent.insert(number);
    return absent;
}

} // namespace

Rules rulesFor(const Project& project, const TargetEngine& target, const std::optional<MapEntry>& stored) {
    Definitions definitions = readDefinitions(project);
    Rules rules{.target = target,
                .customThings = std::move(definitions.things),
                .changesActors = definitions.changesActors,
                .hasScripts =
                    definitions.hasScripts || (stored && stored->bytesOf("BEHAVIOR").size() > emptyBehaviorBytes),
                .hasBossActions = definitions.hasBossActions};
    // After a conversion, the stored lumps are those of another format, and the next save replaces them. No engine is
    // ever given the demo level's.
    if (stored && stored->wad->path() != demoWad && stored->format == target.dialect().format)
        rules.fileProblems = lumpProblems(*stored, target);
    if (!project.iwad.isEmpty() || (!project.wads.empty() && project.wads.front()->path() == demoWad))
        addPictureRules(rules, project);
    if (!project.iwad.isEmpty() && !rules.changesActors)
        rules.absentThings = absentThings(project);
    return rules;
}

Rules rulesFor(const std::shared_ptr<const Project>& project, const Map& map, const std::optional<MapEntry>& stored) {
    return rulesFor(*project, targetFor(project, map, stored), stored);
}

} // namespace wadwright
