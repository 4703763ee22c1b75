// Checks that the level has a player start, an exit, and a key for every lock.

#include "core/check/check_context.h"
#include "core/check/skills.h"
#include "core/edit/operations/geometry/add_thing.h"
#include "core/game/player.h"
#include "core/geometry/sectors/sector_shape.h"
#include "core/map/dialect.h"
#include "core/sim/specials/line_specials.h"
#include "core/sim/specials/line_targets.h"

namespace wadwright {
namespace {

constexpr int bossBrainType = 88;

/// Returns the centre of the largest floor triangle in any sector that is tall enough for the player.
std::optional<glm::dvec2> findOpenSpot(const Map& map, const Topology& topology) {
    std::optional<glm::dvec2> spot;
    double largest = 0;
    for (const SectorId sector : map.sectors.ids()) {
        if (map.sectors[sector].ceilingHeight - map.sectors[sector].floorHeight < playerHeight)
            continue;
        const FlatMesh mesh = shapeOf(topology.sides(sector)).mesh;
        for (std::size_t at = 0; at + 2 < mesh.indices.size(); at += 3) {
            const auto corner = [&](std::size_t n) { return mesh.vertices[mesh.indices[at + n]]; };
            if (const double area = leftOf(corner(0), corner(1), corner(2)); area > largest) {
                largest = area;
                spot = (corner(0) + corner(1) + corner(2)) / 3.0;
            }
        }
    }
    return spot;
}

Result<> addStart(Document& document, const EditDefaults& /*defaults*/) {
    const auto spot = findOpenSpot(document.map(), Topology(document.map()));
    if (!spot)
        return fail("no sector is high enough for a player");
    return addThing(document, thingOfType(playerOneStart, *spot)).transform([](ThingId /*added*/) {});
}

bool endsTheLevel(const CheckContext& context, int sectorSpecial) {
    if (hasHexenSpecials(context.map))
        return (sectorSpecial & 255) == 75 || (sectorSpecial & 0x8200) == 0x8200;
    return context.tables.game == Game::Doom && (sectorSpecial == 11 || (sectorSpecial & 0x1040) == 0x1040);
}

/// In Doom, E2M8 and E3M8 end when their bosses die. Any map ends when the boss brain dies.
bool endsWithBoss(const CheckContext& context) {
    if (context.tables.game != Game::Doom)
        return false;
    return context.countThings(bossBrainType) > 0 || (context.map.name == "E2M8" && context.countThings(16) > 0) ||
           (context.map.name == "E3M8" && context.countThings(7) > 0);
}

bool hasExit(const CheckContext& context) {
    const Map& map = context.map;
    const auto isExit = [](const LineSpecial& special) { return special.category == LineSpecial::Category::Exit; };
    return std::ranges::any_of(
               map.linedefs.ids(),
               [&](LinedefId id) {
                   return lineSpecial(context.tables, map, map.linedefs[id]).transform(isExit).value_or(false);
               }) ||
           std::ranges::any_of(map.things.ids(),
                               [&](ThingId id) {
                                   const ActionSpecial* action = context.tables.action(map.things[id].special);
                                   return action && isExit(action->effect);
                               }) ||
           std::ranges::any_of(map.sectors.ids(),
                               [&](SectorId id) { return endsTheLevel(context, map.sectors[id].special); }) ||
           endsWithBoss(context);
}

/// Maps each thing type to a bit mask of the skills on which it appears in single player.
using SkillsByType = std::map<int, unsigned>;

SkillsByType skillsByType(const Map& map) {
    SkillsByType available;
    for (const ThingId id : map.things.ids())
        available[map.things[id].type] |= skillsOf(map.things[id], ThingFlag::Single);
    return available;
}

unsigned skillsThatOpen(const GameTables& tables, const LockType& lock, const SkillsByType& available) {
    unsigned skills = lock.allOf.empty() ? 0 : allSkills;
    for (const int part : lock.allOf)
        skills &= skillsThatOpen(tables, tables.locks.at(part), available);
    for (const int key : lock.anyOf)
        if (const auto found = available.find(key); found != available.end())
            skills |= found->second;
    return skills;
}

void checkKeys(CheckContext& context) {
    const SkillsByType available = skillsByType(context.map);
    for (const LinedefId line : context.map.linedefs.ids()) {
        const int number = lockOf(context.tables, context.map, context.map.linedefs[line]);
        if (number == 0)
            continue;
        const auto lock = context.tables.locks.find(number);
        if (lock == context.tables.locks.end())
            context.warn(Check::MissingKey, line,
                         formatted("Linedef {} has lock {}, which no key opens", line.index, number));
        else if (const unsigned lockedSkills = allSkills & ~skillsThatOpen(context.tables, lock->second, available);
                 lockedSkills != 0)
            context.warn(Check::MissingKey, line,
                         formatted("Linedef {} needs {}{}, which a single player cannot find{}", line.index,
                                   lock->second.anyOf.size() == 1 || lock->second.anyOf.size() == 2 ? "the " : "",
                                   lock->second.name, skillsText(lockedSkills)));
    }
}

} // namespace

void checkStartExitAndKeys(CheckContext& context) {
    const CheckRules& rules = context.rules;
    if (context.countThings(playerOneStart) == 0 && !context.isForDeathmatch)
        context.add(Check::NoPlayerStart, Severity::Error, ElementRef("THINGS"), "The map has no player 1 start",
                    context.map.sectors.size() > 0 ? std::optional(Fix{"Add a start", addStart}) : std::nullopt);
    // In deathmatch, every player has all keys, and the level ends on the score.
    if (context.isForDeathmatch || context.hasScripts)
        return;
    if (!rules.hasBossActions && !hasExit(context))
        context.warn(Check::NoExit, ElementRef("LINEDEFS"), "The map has no exit: give a linedef an exit special");
    // In Hexen, the player can bring keys from other maps of the hub.
    if (context.tables.game != Game::Hexen && !rules.changesActors)
        checkKeys(context);
}

} // namespace wadwright
