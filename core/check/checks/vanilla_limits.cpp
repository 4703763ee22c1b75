// Checks that the map fits the fixed-size tables of the vanilla engines.

#include "core/check/check_context.h"
#include "core/check/limits.h"
#include "core/check/skills.h"
#include "core/game/features.h"
#include "core/map/dialect.h"
#include "core/map/tags.h"
#include "core/sim/specials/line_specials.h"

namespace wadwright {
namespace {

constexpr int spawnSpot = 87;
constexpr int monsterSpawner = 89;
constexpr std::size_t maxSpawnSpots = 32;
constexpr std::size_t maxActiveLifts = 30;
constexpr std::size_t maxScrollingLines = 64;
constexpr std::size_t maxHigherNeighbours = 22;
/// The floors that rise and change their texture run as lifts, so they count toward the limit on active lifts.
constexpr std::array floorsRunAsLifts{14, 15, 20, 22, 47, 66, 67, 68, 95};

unsigned skillsWithThing(const Map& map, int type) {
    unsigned skills = 0;
    for (const ThingId id : map.things.ids())
        skills |= map.things[id].type == type ? skillsOf(map.things[id], ThingFlag::Single) : 0;
    return skills;
}

void checkSpawnSpots(CheckContext& context) {
    const Map& map = context.map;
    checkLimit(context, ElementRef("THINGS"), maxSpawnedTogether(map, spawnSpot), maxSpawnSpots, "monster spawn spots");
    if (const unsigned skillsWithoutSpot = skillsWithThing(map, monsterSpawner) & ~skillsWithThing(map, spawnSpot);
        skillsWithoutSpot != 0 && !context.rules.changesActors)
        addLimitError(context, ElementRef("THINGS"),
                      formatted("The monster spawner has no spawn spot to shoot at{}, which crashes Vanilla engines",
                                skillsText(skillsWithoutSpot)));
}

/// To find the next higher floor, Doom fills a fixed-size array with one entry for each of the sector's lines that has
/// a higher floor behind it. Returns whether that array overflows far enough to crash the game.
bool overflowsNextFloorList(const CheckContext& context, SectorId sector) {
    const Map& map = context.map;
    std::map<LinedefId, SectorId> neighbours;
    for (const Side& side : context.topology.sides(sector))
        if (side.other && map.linedefs[side.line].flags.has(LineFlag::TwoSided))
            neighbours.emplace(side.line, *side.other);
    auto height = map.sectors[sector].floorHeight;
    std::size_t count = 0;
    for (const SectorId neighbour : neighbours | std::views::values)
        // The list's last entry lies outside the array, and overwrites the height that is compared with.
        if (map.sectors[neighbour].floorHeight > height && ++count == maxHigherNeighbours)
            height = map.sectors[neighbour].floorHeight;
    return count > maxHigherNeighbours;
}

void checkVanillaLimits(CheckContext& context) {
    if (context.target.has(feature::removesLimits))
        return;
    const Map& map = context.map;
    const bool isDoom = context.target.game() == Game::Doom;
    if (isDoom)
        checkSpawnSpots(context);
    const TagIndex<Sector> tagged(map);
    // In the original games, a line without a tag acts on every sector without one.
    const auto untagged = map.sectors.ids() |
                          std::views::filter([&](SectorId id) { return map.sectors[id].tag == 0; }) |
                          std::ranges::to<std::vector>();
    std::size_t scrollers = 0;
    for (const LinedefId line : map.linedefs.ids()) {
        using enum LineSpecial::Action;
        const auto special = lineSpecial(context.tables, map, map.linedefs[line]);
        if (!special || !special->ports.has(Port::Doom))
            continue;
        const auto targets = [&] {
            return special->tag == 0 ? untagged : std::vector<SectorId>(std::from_range, tagged.find(special->tag));
        };
        scrollers += special->action == ScrollWall || special->action == ScrollWallUp ? 1 : 0;
        if (special->action == Lift || special->action == PerpetualLift ||
            (!hasHexenSpecials(map) && std::ranges::contains(floorsRunAsLifts, special->number)))
            checkLimit(context, line, targets().size(), maxActiveLifts,
                       formatted("lifts that linedef {} starts at once{}", line.index,
                                 special->tag == 0 ? " because it has no tag" : ""));
        if (!isDoom || special->target != LineSpecial::Target::NextFloor)
            continue;
        for (const SectorId sector : targets())
            if (overflowsNextFloorList(context, sector))
                addLimitError(context, line,
                              formatted("Linedef {} raises sector {} to the next higher floor, but over {} of that "
                                        "sector's lines border "
                                        "a higher floor, which crashes Vanilla engines",
                                        line.index, sector.index, maxHigherNeighbours));
    }
    checkLimit(context, ElementRef("LINEDEFS"), scrollers, maxScrollingLines, "scrolling lines");
}

} // namespace

MapCheck vanillaLimitsCheck() {
    return checkVanillaLimits;
}

} // namespace wadwright
