#include "core/project/checks/texture_problems.h"

#include "core/definitions/lump_reading.h"
#include "core/definitions/mapinfo.h"
#include "core/game/features.h"
#include "core/game/switch_textures.h"
#include "core/project/checks/startup_problems.h"
#include "core/texture/animations.h"
#include "core/texture/texture_audit.h"

namespace wadwright {
namespace {

/// Returns text such as "patch WALL00_1, which the engine does not find".
std::string describePatch(const PatchFault& fault) {
    switch (fault.cause) {
    case PatchFault::Cause::Missing: return formatted("patch {}, which the engine does not find", fault.patch);
    case PatchFault::Cause::BeyondPnames: return "a patch number that PNAMES does not have";
    case PatchFault::Cause::NotDoomFormat: break;
    }
    return formatted("patch {}, which is not in Doom's picture format", fault.patch);
}

/// Returns the switch and sky textures that an earlier file defines but a later texture list omits.
std::vector<std::string> droppedTextures(const Project& project, const TextureAudit& audit, const TargetEngine& target,
                                         const std::string& mapName) {
    std::vector<std::string> needed;
    if (!target.has(feature::skipsMissingSwitches))
        needed = switchTexturesOf(target.game(), std::ranges::any_of(project.wads, [](const auto& wad) {
                                      return wad->isGame() && wad->find("MAP01");
                                  }));
    if (!mapName.empty() && !target.has(feature::skipsMissingSky))
        needed.push_back(project.textures->maps().skyOf(mapName));
    std::erase_if(needed, [&](const std::string& name) {
        const PortSet ports = audit.portsFinding(TextureKind::Wall, name);
        return target.has(ports) || ports != PortSet{Port::ZDoom};
    });
    return needed;
}

Result<std::vector<AnimationRule>> parseTerminatedAnimated(Bytes bytes) {
    constexpr std::size_t entryBytes = 23;
    for (std::size_t offset = 0; offset < bytes.size(); offset += entryBytes)
        if (bytes[offset] == 0xFF)
            return parseAnimated(bytes);
    return fail("it has no end marker");
}

/// The engines skip an animation whose first frame is missing, but abort if only the last frame is missing, if it
/// comes before the first, or if the speed is 0. Without an end marker, they read on past the lump, and often abort.
std::vector<std::string> brokenAnimations(const Project& project, const TextureAudit& audit,
                                          const TargetEngine& target) {
    const auto textures = project.textures->with({target.port()});
    std::vector<AnimationRule> animations = project.tables.animations;
    std::vector<std::string> faults;
    if (const auto lump = textures->catalog().resources().find(LumpNamespace::Global, "ANIMATED");
        lump && target.has(feature::readsAnimatedLump))
        animations = parseOrWarn(*lump, parseTerminatedAnimated, faults).value_or(animations);
    for (const auto& [isFlat, first, last, tics] : animations) {
        const auto isFound = [&](const std::string& name) {
            return target.has(audit.portsFinding(isFlat ? TextureKind::Flat : TextureKind::Wall, name));
        };
        // If several flats have the same name, Boom finds the last. Chocolate Doom merges them at the position of the
        // first.
        const auto positionOf = [&](const std::string& name) {
            const auto order = textures->catalog().order(isFlat ? TextureKind::Flat : TextureKind::Wall);
            return isFlat && target.has(feature::readsAnimatedLump) ? std::ranges::find_last(order, name).begin()
                                                                    : std::ranges::find(order, name);
        };
        if (!isFound(first))
            continue;
        if (!isFound(last))
            faults.push_back(formatted("The animation from {} to {} has no last frame", first, last));
        else if (tics == 0)
            faults.push_back(formatted("The animation from {} to {} has a speed of 0", first, last));
        else if (positionOf(last) < positionOf(first))
            faults.push_back(formatted("The animation from {} to {} ends before it starts in the list of {}", first,
                                       last, isFlat ? "flats" : "textures"));
    }
    return faults;
}

/// Returns the parse errors of the lumps that the target engine reads at startup.
std::vector<std::string> unreadableLists(const Resources& resources, const TargetEngine& target) {
    std::vector<std::string> faults;
    const auto parse = [&](std::string_view name, const auto& parser) {
        if (const auto lump = resources.find(LumpNamespace::Global, name); lump && lump->wad)
            std::ignore = parseOrWarn(*lump, parser, faults);
    };
    parse("PNAMES", parsePatchNames);
    for (const char* list : {"TEXTURE1", "TEXTURE2"})
        parse(list, [](Bytes bytes) { return parseTextureList(bytes, {}); });
    if (target.has(feature::readsUmapinfo))
        parse("UMAPINFO", parseMapInfo);
    return faults;
}

} // namespace

void addTextureRules(CheckRules& rules, const Project& project, const std::string& mapName) {
    const auto audit = std::make_shared<const TextureAudit>(*project.textures);
    const Port port = rules.target.port();
    const auto addFatal = [&](Check check, const std::string& message) {
        addStartupError(rules, check, "TEXTURE1", message, port);
    };
    std::map<std::string, PictureInfo::BadPatch> badPatches;
    std::map<std::string, std::vector<PatchFault>> fatalByList;
    for (const PatchFault& fault : audit->patchFaults(port)) {
        if (fault.effect == PatchFault::Effect::AbortsAtStart)
            fatalByList[fault.list].push_back(fault);
        else
            badPatches.try_emplace(fault.texture, describePatch(fault),
                                   fault.effect == PatchFault::Effect::GarbageWhenUsed);
    }
    // Report one problem per list, because a missing texture pack causes thousands of these errors.
    for (const auto& [list, faults] : fatalByList)
        addFatal(Check::MissingPatch,
                 formatted("{}: texture {} has {}{}", list, faults.front().texture, describePatch(faults.front()),
                           faults.size() > 1 ? formatted(", and {} more patches have errors", faults.size() - 1) : ""));
    if (!rules.target.has(feature::removesLimits))
        for (const std::string& texture : audit->oversizedTextures())
            addFatal(Check::EngineLimit,
                     formatted("Texture {} has over 64 KiB of columns with several patches", texture));

    if (const auto dropped = droppedTextures(project, *audit, rules.target, mapName); !dropped.empty())
        addFatal(Check::UnknownTexture,
                 formatted("The last TEXTURE1 and TEXTURE2 lack {}{}, which the game itself needs", dropped.front(),
                           dropped.size() > 1 ? formatted(" and {} more", dropped.size() - 1) : ""));
    const Resources& resources = project.textures->catalog().resources();
    // The original games ignore ANIMATED and UMAPINFO, but DSDA-Doom reads them at every compatibility level. Unless
    // the user has chosen Vanilla, the map is tested and played there too.
    const bool alsoRunsInDsda = port == Port::LimitRemoving || (port == Port::Doom && !project.choice.port);
    const auto addBadLumps = [&](bool dsdaReadsLump, const auto& findFaults) {
        const std::vector<std::string> faults = findFaults(rules.target);
        for (const std::string& fault : faults)
            addFatal(Check::BadLumps, fault);
        if (faults.empty() && alsoRunsInDsda && dsdaReadsLump)
            for (const std::string& fault : findFaults(rules.target.with(Port::Dsda)))
                addStartupError(rules, Check::BadLumps, "TEXTURE1", fault, Port::Dsda);
    };
    if (!rules.target.has(feature::skipsUnreadableDefinitions))
        addBadLumps(rules.target.game() == Game::Doom,
                    [&](const TargetEngine& target) { return unreadableLists(resources, target); });
    const auto& described = project.textures->maps().maps;
    if (const auto entry = described.find(mapName);
        entry != described.end() && !entry->second.sky.empty() && resources.find(LumpNamespace::Global, "UMAPINFO") &&
        rules.target.has(feature::readsUmapinfo - feature::skipsMissingSky) &&
        audit->portsFinding(TextureKind::Wall, entry->second.sky).empty())
        addFatal(Check::UnknownTexture,
                 formatted("UMAPINFO gives the map the sky {}, which no open file has", entry->second.sky));
    if (!rules.target.has(feature::skipsBrokenAnimations))
        addBadLumps(rules.target.game() != Game::Hexen && resources.find(LumpNamespace::Global, "ANIMATED"),
                    [&](const TargetEngine& target) { return brokenAnimations(project, *audit, target); });

    rules.findPicture = [audit, port, badPatches = std::move(badPatches)](const std::string& name, bool isFlat) {
        PictureInfo info{audit->portsFinding(isFlat ? TextureKind::Flat : TextureKind::Wall, name)};
        if (isFlat)
            return info;
        info.isFirstTexture = audit->isNullTexture(port, name);
        info.hasOverlappingPatches = audit->hasMultiPatchColumn(name);
        if (const auto bad = badPatches.find(name); bad != badPatches.end())
            info.badPatch = bad->second;
        return info;
    };
    rules.hasLump = [wads = project.wads](const std::string& name) {
        return std::ranges::any_of(wads, [&](const auto& wad) { return wad->find(name) != nullptr; });
    };
}

} // namespace wadwright
