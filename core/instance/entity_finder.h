#pragma once

#include "core/instance/roster.h"

#include <functional>

namespace wadwright {

/// Whether a matrix's translation is an entity's position: within 0.001 + 0.00001 × the size of each coordinate.
[[nodiscard]] bool isAt(glm::vec3 translation, glm::vec3 position);

/// Finds entities by position, and hands each out once. Answers are indices into the list.
/// Entities of one model in one place are a single entry, so a crowd costs no more than one of them.
class EntityFinder {
public:
    using Filter = std::function<bool(ModelId)>;

    explicit EntityFinder(std::span<const LiveEntity> entities);

    /// One that has not been taken, at exactly that position.
    [[nodiscard]] std::optional<std::uint32_t> takeExactly(glm::vec3 position, ModelId model);
    /// The nearest that has not been taken.
    [[nodiscard]] std::optional<std::uint32_t> take(glm::vec3 translation, const Filter& accepts);
    /// The nearest, taken or not.
    [[nodiscard]] std::optional<std::uint32_t> find(glm::vec3 translation, const Filter& accepts = {});

private:
    static constexpr std::uint32_t none = ~0U;

    struct Crowd {
        glm::vec3 at;
        ModelId model = 0;
        std::uint32_t member = 0;
        std::uint32_t untaken = none; ///< The head of a list through `m_nextUntaken`.
        std::uint32_t nextInCell = none;
    };

    std::uint32_t& entryOf(glm::vec3 position, ModelId model);
    std::uint32_t takeFrom(Crowd& crowd);
    Crowd* nearest(glm::vec3 translation, bool untakenOnly, const Filter& accepts);
    void fillCells();

    std::vector<Crowd> m_crowds;
    std::vector<std::uint32_t> m_nextUntaken; ///< By entity.
    std::vector<std::uint32_t> m_byPosition;  ///< An open hash table of crowds, at most half full.
    std::vector<std::uint32_t> m_byCell;      ///< Heads of lists of crowds. Empty until a match is not exact.
};

} // namespace wadwright
