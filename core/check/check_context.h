#pragma once

// The state that all checks share, and their entry points. The checks are in checks/, with one file per topic.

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
    std::optional<ThingId> player;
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
    [[nodiscard]] Severity errorWithout(PortSet feature) const {
        return target.has(feature) ? Severity::Warning : Severity::Error;
    }
    /// Returns whether the thing is a voodoo doll: a player 1 start before the last one. A doll stands still, and
    /// triggers the lines that it is pushed across.
    [[nodiscard]] bool isVoodooDoll(ThingId id) const;
    [[nodiscard]] std::size_t countThings(int type) const;
};

/// Returns text such as "(64, -8.5)".
[[nodiscard]] std::string coordinatesText(glm::dvec2 point);

void checkReferences(CheckContext& context);
void checkUnclosedSectors(CheckContext& context);
void checkLines(CheckContext& context);
void checkVertices(CheckContext& context);
void checkValues(CheckContext& context);
void checkTextures(CheckContext& context);
void checkThings(CheckContext& context);
void checkVoodooDolls(CheckContext& context);
void checkPolyobjects(CheckContext& context);
void checkSpecials(CheckContext& context);
void checkStartExitAndKeys(CheckContext& context);
void checkLimits(CheckContext& context);
void checkDsdaCrashes(CheckContext& context);

} // namespace wadwright
