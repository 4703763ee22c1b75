#pragma once

#include "core/instance/validation/entity_finder.h"

namespace wadwright {

/// One instance that a draw reads from a slot with a valid matrix.
struct DrawnSlot {
    static constexpr std::uint32_t noEntity = ~0U;

    const DrawCall* draw = nullptr;
    std::uint32_t slot = 0;
    std::uint32_t entity = noEntity; ///< An index into the list of live entities.
};

/// Pairs slots with entities of the same model and transform, one to one, and leaves as few slots unpaired as it can.
class SlotMatcher {
public:
    explicit SlotMatcher(const ValidationInput& frame);

    /// Sets the `entity` of each slot. On entry, that may hold a guess, which only makes the search faster. Afterwards,
    /// the finder has the paired entities marked as taken.
    void match(std::span<DrawnSlot> slots);
    /// Pairs a slot with an entity that has not been taken yet, if one matches.
    bool takeNearest(DrawnSlot& slot);
    void take(DrawnSlot& slot, std::uint32_t entity);

    [[nodiscard]] EntityFinder& finder() { return m_finder; }
    /// Returns the slot that a taken entity is paired with.
    [[nodiscard]] const DrawnSlot& slotMatchedTo(std::uint32_t entity) const { return *m_slotByEntity[entity]; }
    [[nodiscard]] DrawnPosition positionOf(const DrawnSlot& slot) const {
        return DrawnPosition::of(matrixOf(slot), slot.draw->parent);
    }
    [[nodiscard]] glm::mat3 axesOf(const DrawnSlot& slot) const;
    [[nodiscard]] bool matches(const DrawnSlot& slot, const LiveEntity& entity) const;
    /// Returns whether a paired slot is unchanged at the position of an entity that this frame has killed, and only
    /// happens to lie on the path of the entity that it is paired with.
    [[nodiscard]] bool holdsKilledEntity(const DrawnSlot& slot);

private:
    [[nodiscard]] const glm::mat4& matrixOf(const DrawnSlot& slot) const {
        return m_frame.buffer(slot.draw->instances.buffer).matrices[slot.slot];
    }
    [[nodiscard]] bool matchesRotationAndScale(const DrawnSlot& slot, const LiveEntity& entity) const;
    /// Pairs the slots that have no entity, and returns those that still have none.
    std::vector<DrawnSlot*> matchGreedily(std::span<DrawnSlot> slots);
    /// Tries to pair a slot by searching for an augmenting path, as in bipartite matching.
    void reassign(DrawnSlot& slot, std::vector<std::uint32_t>& reached, std::int64_t& budget);

    const ValidationInput& m_frame;
    std::span<const LiveEntity> m_entities;
    EntityFinder m_finder;
    std::vector<LiveEntity> m_killed;
    EntityFinder m_killedFinder;
    std::vector<DrawnSlot*> m_slotByEntity; ///< This is valid for the entities that are taken.
    std::vector<DrawnSlot*> m_reachedFrom;  ///< For each entity that `reassign` has reached, the slot that wants it.
};

} // namespace wadwright
