#pragma once

#include "core/check/survey.h"

namespace wadwright {

/// Where things can stand, by the game's rules: a thing is a square, and takes no step into anything solid.
class Standing {
public:
    /// What outlives the check, for its fixes.
    struct Facts {
        explicit Facts(const Survey& survey);

        TargetEngine target;
        std::vector<bool> heightsVary; ///< By sector.
        std::vector<bool> mayMove;
        bool thingsPassOver; ///< In Doom each is as tall as the map.
    };

    struct Snag {
        std::string words; ///< As "in linedef 5".
        std::vector<ThingId> things;
    };

    Standing(const MapIndex& index, const Facts& facts) : m_index(index), m_map(index.map()), m_facts(facts) {}

    [[nodiscard]] bool isInVoid(glm::dvec2 point) const;
    /// What keeps a monster or a player from taking any step. Nothing for other things.
    [[nodiscard]] std::optional<Snag> snagOf(ThingId id) const;
    /// The nearest within a few steps, in its own sector unless it has none.
    [[nodiscard]] std::optional<glm::dvec2> freeSpotFor(ThingId id) const;

private:
    struct Body {
        ThingId id;
        const Thing& thing;
        const ThingType& type;
        Space sector;
        bool countsOnMonsters = false; ///< To get out of its way.
    };

    [[nodiscard]] std::optional<Snag> snagAt(const Body& body, glm::dvec2 point) const;
    [[nodiscard]] bool blocks(LinedefId id, const Body& body) const;
    [[nodiscard]] bool blocks(ThingId other, const Body& body, glm::dvec2 point) const;
    [[nodiscard]] bool varies(SectorId sector) const {
        return sector.index >= m_facts.heightsVary.size() || m_facts.heightsVary[sector.index];
    }

    const MapIndex& m_index;
    const Map& m_map;
    const Facts& m_facts;
};

} // namespace wadwright
