// Whether the level can be started, unlocked and left.

#include "core/check/skills.h"
#include "core/check/survey.h"
#include "core/edit/add_thing.h"
#include "core/game/player.h"
#include "core/geometry/sector_shape.h"
#include "core/map/dialect.h"
#include "core/sim/line_specials.h"
#include "core/sim/line_targets.h"

namespace wadwright {
namespace {

constexpr int bossBrain = 88;

/// The middle of the map's largest triangle of floor under a high enough ceiling.
std::optional<glm::dvec2> roomiestSpot(const Map& map, const Topology& topology) {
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
    const auto spot = roomiestSpot(document.map(), Topology(document.map()));
    if (!spot)
        return fail("no sector is high enough for a player");
    return addThing(document, thingOfType(playerOneStart, *spot)).transform([](ThingId /*added*/) {});
}

bool endsTheLevel(const Survey& survey, int sectorSpecial) {
    if (hasHexenSpecials(survey.map))
        return (sectorSpecial & 255) == 75 || (sectorSpecial & 0x8200) == 0x8200;
    return survey.tables.game == Game::Doom && (sectorSpecial == 11 || (sectorSpecial & 0x1040) == 0x1040);
}

/// In Doom the eighth maps of episodes 2 and 3 end when their bosses are dead.
bool endsWithBoss(const Survey& survey) {
    if (survey.tables.game != Game::Doom)
        return false;
    return survey.countThings(bossBrain) > 0 || (survey.map.name == "E2M8" && survey.countThings(16) > 0) ||
           (survey.map.name == "E3M8" && survey.countThings(7) > 0);
}

bool hasExit(const Survey& survey) {
    const Map& map = survey.map;
    const auto isExit = [](const LineSpecial& special) { return special.category == LineSpecial::Category::Exit; };
    return std::ranges::any_of(
               map.linedefs.ids(),
               [&](LinedefId id) {
                   return lineSpecial(survey.tables, map, map.linedefs[id]).transform(isExit).value_or(false);
               }) ||
           std::ranges::any_of(map.things.ids(),
                               [&](ThingId id) {
                                   const ActionSpecial* action = survey.tables.action(map.things[id].special);
                                   return action && isExit(action->effect);
                               }) ||
           std::ranges::any_of(map.sectors.ids(),
                               [&](SectorId id) { return endsTheLevel(survey, map.sectors[id].special); }) ||
           endsWithBoss(survey);
}

/// By thing type, a bit for each skill on which a lone player can find one.
using Finds = std::map<int, unsigned>;

Finds findsOf(const Map& map) {
    Finds finds;
    for (const ThingId id : map.things.ids())
        finds[map.things[id].type] |= skillsOf(map.things[id], ThingFlag::Single);
    return finds;
}

unsigned skillsThatOpen(const GameTables& tables, const LockType& lock, const Finds& finds) {
    unsigned skills = lock.allOf.empty() ? 0 : allSkills;
    for (const int part : lock.allOf)
        skills &= skillsThatOpen(tables, tables.locks.at(part), finds);
    for (const int key : lock.anyOf)
        if (const auto found = finds.find(key); found != finds.end())
            skills |= found->second;
    return skills;
}

void checkKeys(Survey& survey) {
    const Finds finds = findsOf(survey.map);
    for (const LinedefId line : survey.map.linedefs.ids()) {
        const int number = lockOf(survey.tables, survey.map, survey.map.linedefs[line]);
        if (number == 0)
            continue;
        const auto lock = survey.tables.locks.find(number);
        if (lock == survey.tables.locks.end())
            survey.warn(Check::MissingKey, line,
                        formatted("Linedef {} has lock {}, which no key opens", line.index, number));
        else if (const unsigned shut = allSkills & ~skillsThatOpen(survey.tables, lock->second, finds); shut != 0)
            survey.warn(Check::MissingKey, line,
                        formatted("Linedef {} needs {}{}, which a single player cannot find{}", line.index,
                                  lock->second.anyOf.size() == 1 || lock->second.anyOf.size() == 2 ? "the " : "",
                                  lock->second.name, skillsText(shut)));
    }
}

} // namespace

void checkProgress(Survey& survey) {
    const Rules& rules = survey.rules;
    if (survey.countThings(playerOneStart) == 0 && !survey.isForDeathmatch)
        survey.add(Check::NoPlayerStart, Severity::Error, Culprit("THINGS"), "The map has no start for player 1",
                   survey.map.sectors.size() > 0 ? std::optional(Fix{"Add a start", addStart}) : std::nullopt);
    // In deathmatch each player has every key, and the level ends by the score.
    if (survey.isForDeathmatch || survey.hasScripts)
        return;
    if (!rules.hasBossActions && !hasExit(survey))
        survey.warn(Check::NoExit, Culprit("LINEDEFS"), "Nothing ends the level: give a line an exit special");
    // In Hexen, keys come along from the other maps of a hub.
    if (survey.tables.game != Game::Hexen && !rules.changesActors)
        checkKeys(survey);
}

} // namespace wadwright
