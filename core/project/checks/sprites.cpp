// Checks for sprites that abort the engine at startup, and for sprites that crash it when they are drawn.

#include "core/archive/image_format.h"
#include "core/project/checks/startup_problems.h"
#include "core/texture/picture_formats.h"
#include "core/texture/sprite_audit.h"
#include "core/texture/texture_catalog.h"

#include <ranges>

namespace wadwright {
namespace {

const Check brokenSprite = defineCheck("broken-sprite", "Broken sprites");

SpriteRules spriteRulesOf(Port engine, Game game) {
    constexpr std::array vanillaFrames{29, 26, 30}; // Doom, Heretic and Hexen.
    switch (engine) {
    case Port::Doom: return {.maxFrames = vanillaFrames[static_cast<std::size_t>(game)], .isVanilla = true};
    case Port::Id24: return {.maxFrames = 30};
    case Port::ZDoom: return {.hasSixteenRotations = true, .skipsBadNames = true};
    default: return {.maxFrames = 30, .hasSixteenRotations = true};
    }
}

/// Says why the engine crashes when it draws the sprite, if it does.
std::optional<std::string> whyDrawingCrashes(std::span<const Resource> lumps, const EngineStartup& startup) {
    if (startup.engine != Port::Doom && startup.engine != Port::Dsda)
        return std::nullopt;
    for (const Resource& lump : lumps) {
        const bool isReplaced = &*std::ranges::find_last(lumps, lump.name, &Resource::name).begin() != &lump;
        if (!isReplaced && lump.wad != startup.wads.front() && !lump.lump->bytes.empty() &&
            !isDoomPatch(lump.lump->bytes))
            return formatted("{} is not in Doom's picture format", lump.label());
    }
    return std::nullopt;
}

/// Vanilla looks each sprite lump up again by its name. If that finds a lump outside the sprite section, the game reads
/// the sprite's size from unrelated memory, which crashes it only sometimes.
void checkUnmarkedSprites(CheckRules& rules, const EngineStartup& startup) {
    const auto names = startup.directory.sprites | std::views::transform(&Resource::name) | std::ranges::to<std::set>();
    std::set<const Wad*> reported;
    for (const Resource& lump : startup.directory.unmarked)
        if (names.contains(lump.name) && reported.insert(lump.wad).second)
            addFileProblem(rules, brokenSprite, Severity::Warning, "S_START",
                           formatted("{} replaces a sprite, but is not between SS_START and SS_END. Vanilla engines "
                                     "draw it wrongly, and can crash",
                                     lump.label()));
}

/// Returns the thing types that show the sprite when they spawn.
std::vector<int> thingsWithSprite(const GameTables& tables, const std::string& sprite) {
    std::vector<int> types;
    for (const auto& [number, type] : tables.things)
        if (type.sprite.starts_with(sprite))
            types.push_back(number);
    return types;
}

bool changesThingsOrFrames(const DehackedPatch& patch) {
    return std::ranges::any_of(
        patch.blocks, [](const DehackedBlock& block) { return block.kind == "thing" || block.kind == "frame"; });
}

void checkSprites(CheckRules& rules, const EngineStartup& startup) {
    const Resources& resources = startup.project.textures->catalog().resources();
    // In GZDoom, TEXTURES can define the rotations that have no lump.
    if (startup.engine == Port::ZDoom && resources.find(LumpNamespace::Global, "TEXTURES"))
        return;
    if (startup.engine == Port::Doom)
        checkUnmarkedSprites(rules, startup);
    const Game game = rules.target.game();
    std::map<std::string, std::vector<Resource>> lumpsBySprite;
    for (const Resource& lump : startup.directory.sprites)
        lumpsBySprite[lump.name.substr(0, spriteNameLength)].push_back(lump);
    const auto& patches = startup.definitions.patches;
    const bool hasStockThings = std::ranges::none_of(patches, changesThingsOrFrames);
    std::set<std::string> reported;
    for (const auto& [stockName, name] : spriteNamesOf(game, startup.engine == Port::Doom, patches)) {
        const std::vector<Resource>& lumps = lumpsBySprite[name];
        const std::vector<int> things =
            hasStockThings ? thingsWithSprite(rules.target.tables(), name) : std::vector<int>();
        std::optional<std::string> crash;
        if (lumps.empty()) {
            if (name != stockName && !things.empty() && startup.engine != Port::ZDoom)
                crash = formatted("A DeHackEd patch renames sprite {} to {}, which no open file has", stockName, name);
        } else if (const auto defect = spriteDefect(lumps, spriteRulesOf(startup.engine, game))) {
            if (reported.insert(name).second)
                addStartupError(rules, brokenSprite, "S_START", *defect, startup.port);
        } else {
            crash = whyDrawingCrashes(lumps, startup);
        }
        if (!crash)
            continue;
        // A thing's sprite matters only in the maps that have the thing. Weapons and effects can appear in any map.
        const std::string message =
            formatted("{}, so {} engines crash when they draw it", *crash, titleOf(startup.port));
        if (things.empty())
            addFileProblem(rules, brokenSprite, Severity::Error, "S_START", message);
        for (const int type : things)
            rules.thingProblems.try_emplace(type, brokenSprite, message);
    }
}

} // namespace

StartupCheck spritesCheck() {
    return checkSprites;
}

} // namespace wadwright
