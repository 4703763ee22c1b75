#pragma once

#include "core/check/check_context.h"

namespace wadwright {

/// Finds stuck things and free spots with the game's collision rules: a thing is a square, and cannot step into
/// anything solid.
class ThingCollision {
public:
    /// The data that is copied from the CheckContext, so that fixes can use it after the check has finished.
    struct Inputs {
        explicit Inputs(const CheckContext& context);

        TargetEngine target;
        std::vector<bool> heightsVary; ///< This and `mayMove` are indexed by sector.
        std::vector<bool> mayMove;
        bool thingsPassOver; ///< This is false for Doom's own rules, where things are infinitely tall.
    };

    struct Obstruction {
        std::string description; ///< Text such as "in linedef 5".
        std::vector<ThingId> things;
    };

    ThingCollision(const MapIndex& index, const Inputs& inputs)
        : m_index(index), m_map(index.map()), m_inputs(inputs) {}

    [[nodiscard]] bool isInVoid(glm::dvec2 point) const;
    /// Returns what stops a monster or a player from moving in any direction. Returns nothing for other things.
    [[nodiscard]] std::optional<Obstruction> obstructionOf(ThingId id) const;
    /// Returns the nearest free spot within a few steps. It is in the thing's own sector, unless the thing is in the
    /// void.
    [[nodiscard]] std::optional<glm::dvec2> freeSpotFor(ThingId id) const;

private:
    struct Body {
        ThingId id;
        const Thing& thing;
        const ThingType& type;
        SectorOrVoid sector;
        bool monstersMayMoveAway = false; ///< If this is set, monsters that can walk away do not block it.
    };

    [[nodiscard]] std::optional<Obstruction> obstructionAt(const Body& body, glm::dvec2 point) const;
    [[nodiscard]] bool blocks(LinedefId id, const Body& body) const;
    [[nodiscard]] bool blocks(ThingId other, const Body& body, glm::dvec2 point) const;
    [[nodiscard]] bool varies(SectorId sector) const {
        return sector.index >= m_inputs.heightsVary.size() || m_inputs.heightsVary[sector.index];
    }

    const MapIndex& m_index;
    const Map& m_map;
    const Inputs& m_inputs;
};

} // namespace wadwright
