#pragma once

#include "core/definitions/actors/actor_classes.h"
#include "core/definitions/game_lumps.h"
#include "core/definitions/language.h"
#include "core/game/game_tables.h"

namespace wadwright {

/// Puts the actors of DECORATE, ZScript and MAPINFO, and the locks of LOCKDEFS, into a game's tables.
class ActorThings {
public:
    /// Only GZDoom reads these definitions. Unless `isForZDoom` is set, they therefore only add to the tables, and
    /// change nothing that another port has.
    ActorThings(const ActorClasses& classes, const StringTable& strings, bool isForZDoom, GameTables& tables);

    /// Applies the numbers and the replacements. Returns the thing types that the definitions have given to an actor.
    std::set<int> addThings(const std::map<int, ThingNumber>& numbers, std::vector<std::string>& warnings);
    void addLocks(const LockDefinitions& definitions);

private:
    [[nodiscard]] ThingType typeOf(const ActorClass& actor, int number) const;
    [[nodiscard]] const ActorClass& shownActorOf(const ActorClass& actor) const;
    [[nodiscard]] const ThingType* stockTypeOf(const std::string& className) const;
    [[nodiscard]] std::string titleOf(const ActorClass& actor) const;
    [[nodiscard]] ThingType specialThing(const std::string& name) const;
    void applyReplacements(std::vector<std::string>& warnings);

    const ActorClasses& m_classes;
    const StringTable& m_strings;
    bool m_isForZDoom;
    GameTables& m_tables;
    std::map<std::string, ThingType> m_stockTypes; ///< The game's own types by their class.
    std::map<int, ThingType> m_specialTypes;       ///< The game's own types that have no class, such as starts.
    std::multimap<const ActorClass*, int> m_numbersByClass; ///< This ignores replacements.
};

} // namespace wadwright
