// Checks that a single player can find a key for every lock.

#include "core/check/check_context.h"
#include "core/check/skills.h"
#include "core/sim/specials/line_specials.h"
#include "core/sim/specials/line_targets.h"

namespace wadwright {
namespace {

/// Maps each thing type to a bit mask of the skills on which it appears in single player.
using SkillsByType = std::map<int, unsigned>;

SkillsByType skillsByType(const Map& map) {
    SkillsByType thingSkills;
    for (const ThingId id : map.things.ids())
        thingSkills[map.things[id].type] |= skillsOf(map.things[id], ThingFlag::Single);
    return thingSkills;
}

unsigned skillsThatOpen(const GameTables& tables, const LockType& lock, const SkillsByType& thingSkills) {
    unsigned skills = lock.allOf.empty() ? 0 : allSkills;
    for (const int requiredLock : lock.allOf)
        skills &= skillsThatOpen(tables, tables.locks.at(requiredLock), thingSkills);
    for (const int key : lock.anyOf)
        if (const auto found = thingSkills.find(key); found != thingSkills.end())
            skills |= found->second;
    return skills;
}

void checkKeys(CheckContext& context) {
    // In deathmatch, every player has all keys. In Hexen, the player can bring keys from other maps of the hub.
    if (context.isForDeathmatch || context.hasScripts || context.tables.game == Game::Hexen ||
        context.rules.changesActors)
        return;
    const SkillsByType thingSkills = skillsByType(context.map);
    for (const LinedefId line : context.map.linedefs.ids()) {
        const int number = lockOf(context.tables, context.map, context.map.linedefs[line]);
        if (number == 0)
            continue;
        const auto lock = context.tables.locks.find(number);
        if (lock == context.tables.locks.end())
            context.warn(Check::MissingKey, line,
                         formatted("Linedef {} has lock {}, which no key opens", line.index, number));
        else if (const unsigned lockedSkills = allSkills & ~skillsThatOpen(context.tables, lock->second, thingSkills);
                 lockedSkills != 0)
            context.warn(Check::MissingKey, line,
                         formatted("Linedef {} needs {}{}, which a single player cannot find{}", line.index,
                                   lock->second.anyOf.size() == 1 || lock->second.anyOf.size() == 2 ? "the " : "",
                                   lock->second.name, skillsText(lockedSkills)));
    }
}

} // namespace

MapCheck keysCheck() {
    return checkKeys;
}

} // namespace wadwright
