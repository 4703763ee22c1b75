#pragma once

#include "core/instance/roster.h"

#include <functional>

namespace wadwright {

/// Returns whether a matrix's translation matches an entity's position. The tolerance on each axis is 0.001 + 0.00001 ×
/// the absolute value of the coordinate.
[[nodiscard]] bool isAt(glm::vec3 translation, glm::vec3 position);

/// Finds entities by position, and returns their indices in the list. To "take" an entity is to find it and mark it as
/// matched, so that it is not taken again. Entities with the same model and position form one group, so any number of
/// them cost no more than one.
class EntityFinder {
public:
    using Filter = std::function<bool(ModelId)>;

    explicit EntityFinder(std::span<const LiveEntity> entities);

    /// Takes an entity of this model at exactly this position, if there is one that has not been taken yet.
    [[nodiscard]] std::optional<std::uint32_t> takeExactly(glm::vec3 position, ModelId model);
    /// Takes the nearest entity within the tolerance that has not been taken yet.
    [[nodiscard]] std::optional<std::uint32_t> take(glm::vec3 translation, const Filter& accepts);
    /// Finds the nearest entity within the tolerance, whether or not it has been taken.
    [[nodiscard]] std::optional<std::uint32_t> find(glm::vec3 translation, const Filter& accepts = {});

private:
    static constexpr std::uint32_t none = ~0U;

    struct Group {
        glm::vec3 at;
        ModelId model = 0;
        std::uint32_t anyMember = 0;
        std::uint32_t firstUntaken = none; ///< The head of a linked list that continues in `m_nextUntaken`.
        std::uint32_t nextInCell = none;
    };

    std::uint32_t& hashEntryOf(glm::vec3 position, ModelId model);
    std::uint32_t takeFrom(Group& group);
    Group* nearest(glm::vec3 translation, bool untakenOnly, const Filter& accepts);
    void fillCells();

    std::vector<Group> m_groups;
    std::vector<std::uint32_t> m_nextUntaken; ///< Indexed by entity.
    std::vector<std::uint32_t> m_byPosition;  ///< An open-addressing hash table of groups. It is at most half full.
    /// The first group in each grid cell. It is filled by the first inexact search.
    std::vector<std::uint32_t> m_byCell;
};

} // namespace wadwright
