#pragma once

#include "core/instance/frame_record.h"

#include <unordered_map>

namespace wadwright {

struct LiveEntity {
    EntityId id = 0;
    ModelId model = 0;
    glm::vec3 at{};                    ///< The position in the world.
    std::optional<std::uint32_t> slot; ///< The slot that it was drawn from in the previous frame.
};

/// The list of live entities and their positions, built only from the game's events.
class Roster {
public:
    struct Change {
        EventKind op = EventKind::Spawn;
        LiveEntity entity; ///< The entity before the change or, for a spawn, the new entity.
    };

    void apply(std::span<const GameEvent> events);

    [[nodiscard]] std::span<LiveEntity> entities() { return m_entities; }
    [[nodiscard]] std::span<const LiveEntity> entities() const { return m_entities; }
    /// Returns the changes that the last `apply` made, in order.
    [[nodiscard]] std::span<const Change> changes() const { return m_changes; }
    /// Counts the invalid events: moves and kills of an id that is not alive, which are ignored, and spawns of an id
    /// that is already alive, which replace that entity.
    [[nodiscard]] std::uint64_t strayEvents() const { return m_invalidEventCount; }

private:
    void spawn(const GameEvent& event);
    void kill(std::uint32_t index);

    std::vector<LiveEntity> m_entities;
    std::unordered_map<EntityId, std::uint32_t> m_indices;
    std::vector<Change> m_changes;
    std::uint64_t m_invalidEventCount = 0;
};

} // namespace wadwright
