#pragma once

#include "core/instance/frame_record.h"

#include <unordered_map>

namespace wadwright {

struct LiveEntity {
    EntityId id = 0;
    ModelId model = 0;
    glm::vec3 at{};
    std::optional<std::uint32_t> slot; ///< The one that drew it in the frame before.
};

/// Who is alive and where, going by the game's events alone.
class Roster {
public:
    struct Change {
        EventKind op = EventKind::Spawn;
        LiveEntity entity; ///< As it was before; after a spawn, as it is.
    };

    void apply(std::span<const GameEvent> events);

    [[nodiscard]] std::span<LiveEntity> entities() { return m_entities; }
    [[nodiscard]] std::span<const LiveEntity> entities() const { return m_entities; }
    /// What the last call did to each entity, in order.
    [[nodiscard]] std::span<const Change> changes() const { return m_changes; }
    /// Moves and kills of an id that is not alive, which do nothing, and spawns of one that is, which replace it.
    [[nodiscard]] std::uint64_t strayEvents() const { return m_strayEvents; }

private:
    void spawn(const GameEvent& event);
    void kill(std::uint32_t index);

    std::vector<LiveEntity> m_entities;
    std::unordered_map<EntityId, std::uint32_t> m_indices;
    std::vector<Change> m_changes;
    std::uint64_t m_strayEvents = 0;
};

} // namespace wadwright
