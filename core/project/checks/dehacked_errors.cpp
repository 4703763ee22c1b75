// Checks for the mistakes in DeHackEd patches that make an engine abort.

#include "core/project/checks/startup_problems.h"

#include <ranges>

namespace wadwright {
namespace {

constexpr int lastVanillaFrame = 966;
constexpr int bfgWeapon = 6;
constexpr int maxFrameArguments = 8;

/// Returns the number of arguments that a code pointer takes. Only those that MBF21 added take any.
int argumentCountOf(std::string pointer) {
    static const std::map<std::string, int> counts{
        {"spawnobject", 8},         {"monsterprojectile", 5},  {"monsterbulletattack", 5},
        {"monstermeleeattack", 4},  {"radiusdamage", 2},       {"healchase", 2},
        {"seektracer", 2},          {"findtracer", 2},         {"jumpifhealthbelow", 2},
        {"jumpiftargetinsight", 2}, {"jumpiftargetcloser", 2}, {"jumpiftracerinsight", 2},
        {"jumpiftracercloser", 2},  {"jumpifflagsset", 3},     {"addflags", 2},
        {"removeflags", 2},         {"weaponprojectile", 5},   {"weaponbulletattack", 5},
        {"weaponmeleeattack", 5},   {"weaponsound", 2},        {"weaponjump", 2},
        {"consumeammo", 1},         {"checkammo", 2},          {"refireto", 2},
        {"gunflashto", 2}};
    pointer = lowerCased(pointer.substr(0, pointer.find_first_of(" \t#/")));
    const auto found = counts.find(pointer.starts_with("a_") ? pointer.substr(2) : pointer);
    return found == counts.end() ? 0 : found->second;
}

/// Returns the blocks of all patches, with the later values of a block replacing its earlier ones.
std::map<std::pair<std::string, int>, DehackedBlock> combinedBlocks(std::span<const DehackedPatch> patches) {
    std::map<std::pair<std::string, int>, DehackedBlock> blocks;
    for (const DehackedPatch& patch : patches) {
        for (const DehackedBlock& block : patch.blocks) {
            DehackedBlock& combined =
                blocks.try_emplace({block.kind, block.number}, block.kind, block.number).first->second;
            for (const auto& [key, value] : block.fields)
                combined.fields[key] = value;
        }
    }
    return blocks;
}

std::optional<std::string> mbf21Error(std::span<const DehackedPatch> patches) {
    auto blocks = combinedBlocks(patches);
    const auto bfgCells = blocks[{"misc", 0}].integer("bfg cells/shot");
    if (const auto ammo = blocks[{"weapon", bfgWeapon}].integer("ammo per shot"); ammo && bfgCells && ammo != bfgCells)
        return R"(A DeHackEd patch gives the BFG an "Ammo per shot" that differs from "BFG Cells/Shot")";
    auto& pointers = blocks[{"[codeptr]", 0}].fields;
    for (const DehackedBlock& block : blocks | std::views::values) {
        for (const char* group : {"infighting group", "splash group"})
            if (block.kind == "thing" && block.integer(group).value_or(0) < 0)
                return formatted("A DeHackEd patch gives Thing {} a negative {}", block.number, group);
        if (block.kind != "frame")
            continue;
        for (int argument = argumentCountOf(pointers[formatted("frame {}", block.number)]) + 1;
             argument <= maxFrameArguments; ++argument)
            if (block.integer(formatted("args{}", argument)).value_or(0) != 0)
                return formatted("A DeHackEd patch sets Args{} of Frame {}, whose code pointer has no such argument",
                                 argument, block.number);
    }
    return std::nullopt;
}

/// In doom.exe, the last frame overlaps the weapon table. Chocolate Doom emulates that for all but its sprite.
std::optional<std::string> lastFrameError(const DehackedPatch& patch) {
    for (const DehackedBlock& block : patch.blocks)
        if (block.kind == "frame" && block.number == lastVanillaFrame &&
            (block.integer("sprite number") || block.integer("sprite subnumber")))
            return formatted("changes the sprite of Frame {}", lastVanillaFrame);
    return std::nullopt;
}

void checkDehacked(CheckRules& rules, const EngineStartup& startup) {
    const auto& patches = startup.definitions.patches;
    if (startup.engine == Port::Doom) {
        for (const DehackedPatch& patch : patches)
            if (const auto error = whyVanillaRejects(patch).or_else([&] { return lastFrameError(patch); }))
                addStartupError(rules, Check::BadLumps, "DEHACKED", patch.label + " " + *error, startup.port);
    } else if (startup.engine != Port::ZDoom) {
        if (const auto error = mbf21Error(patches))
            addStartupError(rules, Check::BadLumps, "DEHACKED", *error, startup.port);
    }
}

} // namespace

StartupCheck dehackedCheck() {
    return checkDehacked;
}

} // namespace wadwright
