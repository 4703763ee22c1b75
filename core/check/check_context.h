#pragma once

// The state that all checks share. Each check has its own file in checks/.

#include "core/check/check_map.h"
#include "core/game/player.h"
#include "core/map/topology.h"

namespace wadwright {

struct CheckContext {
    CheckContext(const Map& checkedMap, const CheckRules& checkRules, std::stop_token stopToken);

    const Map& map;
    const CheckRules& rules;
    const TargetEngine& target;
    const GameTables& tables;
    std::stop_token stop;
    bool hasScripts; ///< True if the resources contain scripts, or the map starts any.
    MapIndex index;
    Topology topology;
    std::vector<bool> mayMove; ///< For each sector, whether its floor or ceiling can move.
    bool isForDeathmatch;      ///< True if the map has deathmatch starts and no monsters.
    std::optional<ThingId> player1Start;
    /// For each sector, whether a floor or ceiling is drawn or walked on at a height other than its nominal one,
    /// because of a slope, a 3D floor or Transfer Heights.
    std::vector<bool> hasFakeHeights;
    std::vector<bool> heightsVary; ///< For each sector, whether it has fake heights or can move.
    std::vector<Problem> problems;

    /// Adds a problem. The returned reference is valid until the next problem is added.
    Problem& add(Check check, Severity severity, ElementRef element, std::string message, std::optional<Fix> fix = {});
    Problem& warn(Check check, ElementRef element, std::string message, std::optional<Fix> fix = {}) {
        return add(check, Severity::Warning, element, std::move(message), std::move(fix));
    }
    /// Returns the severity of a problem that is fatal unless the port has the given feature from features.h.
    [[nodiscard]] Severity errorUnlessPortHas(PortSet feature) const {
        return target.has(feature) ? Severity::Warning : Severity::Error;
    }
    /// Returns whether the thing is a voodoo doll: a player 1 start before the last one. A doll stands still, and
    /// triggers the lines that it is pushed across.
    [[nodiscard]] bool isVoodooDoll(ThingId id) const;
    [[nodiscard]] std::size_t countThings(int type) const;
    /// Returns whether the target has the line special, or the action special if the map uses those.
    [[nodiscard]] bool hasSpecial(int number) const;
    /// Returns whether this is a Doom map for DSDA-Doom, or for one of the ports that DSDA-Doom is the usual engine
    /// for.
    [[nodiscard]] bool runsInDsdaDoom() const;
};

/// Returns text such as "(64, -8.5)".
[[nodiscard]] std::string coordinatesText(glm::dvec2 point);

/// A check adds its problems to the context. To write one, add a file to checks/ with a function that returns the
/// check, and register that function in check_map.cpp.
using MapCheck = void (*)(CheckContext& context);

} // namespace wadwright
