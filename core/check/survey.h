#pragma once

// What the checks share. Each topic has a file of its own.

#include "core/check/check_map.h"
#include "core/game/player.h"
#include "core/map/topology.h"

namespace wadwright {

struct Survey {
    Survey(const Map& surveyed, const Rules& heldTo, std::stop_token stopToken);

    const Map& map;
    const Rules& rules;
    const TargetEngine& target;
    const GameTables& tables;
    std::stop_token stop;
    bool hasScripts; ///< In the files around the map, or started from it.
    MapIndex index;
    Topology topology;
    std::vector<bool> mayMove; ///< By sector.
    bool isForDeathmatch;      ///< It has starts for that, and no monsters.
    std::optional<ThingId> player;
    /// By sector: its floor or ceiling is not drawn, or not stood on, at the height that it says. It slopes, has a 3D
    /// floor or takes another's heights.
    std::vector<bool> isDisguised;
    std::vector<bool> heightsVary; ///< It is disguised, or may move.
    std::vector<Problem> problems;

    /// The reference lasts until the next is added.
    Problem& add(Check check, Severity severity, Culprit culprit, std::string message, std::optional<Fix> fix = {});
    Problem& warn(Check check, Culprit culprit, std::string message, std::optional<Fix> fix = {}) {
        return add(check, Severity::Warning, culprit, std::move(message), std::move(fix));
    }
    /// For what ends the game unless the port has one of the features in features.h.
    [[nodiscard]] Severity errorWithout(PortSet feature) const {
        return target.has(feature) ? Severity::Warning : Severity::Error;
    }
    /// An earlier start for player 1, which stands still and sets lines off where it is pushed.
    [[nodiscard]] bool isDoll(ThingId id) const;
    [[nodiscard]] std::size_t countThings(int type) const;
};

/// As "(64, -8.5)".
[[nodiscard]] std::string placeText(glm::dvec2 point);

void checkReferences(Survey& survey);
void checkOutlines(Survey& survey);
void checkLines(Survey& survey);
void checkVertices(Survey& survey);
void checkValues(Survey& survey);
void checkTextures(Survey& survey);
void checkThings(Survey& survey);
void checkStarts(Survey& survey);
void checkPolyobjects(Survey& survey);
void checkSpecials(Survey& survey);
void checkProgress(Survey& survey);
void checkLimits(Survey& survey);
void checkForDsda(Survey& survey);

} // namespace wadwright
