#pragma once

#include "core/instance/frame_record.h"

#include <unordered_map>

namespace wadwright {

struct LiveEntity {
    EntityId id = 0;
    ModelId model = 0;
    glm::vec3 at{};                    ///< The position in the world.
    std::optional<std::uint32_t> slot; ///< The slot that the main pass drew it from in the previous frame.
    BufferId buffer = 0;               ///< The buffer that it was last drawn from.
    float drawnScale = 0;              ///< The MatrixInfo::scale that it was last drawn with, or 0.
    InstanceKind kind = InstanceKind::Static;
    bool hasUnsignedId = false; ///< See TraceId.
    bool isHidden = false;
    /// The rotation and the scale are empty until an event declares them.
    std::optional<glm::quat> rotation;
    std::optional<glm::vec3> scale;
    /// The transform before the last move. The position is empty until the first move.
    std::optional<glm::vec3> previousAt;
    glm::quat previousRotation{1, 0, 0, 0};
    glm::vec3 previousScale{1};

    [[nodiscard]] TraceId traceId() const { return {id, hasUnsignedId}; }
};

/// The list of live entities and their transforms, built only from the game's events.
class Roster {
public:
    struct Change {
        EventKind op = EventKind::Spawn;
        LiveEntity entity; ///< The entity before the change or, for a spawn, the new entity.
        Label source;

        [[nodiscard]] bool endsEntity() const {
            return op == EventKind::Kill || op == EventKind::Room || op == EventKind::Floor;
        }
    };

    Roster() = default;
    explicit Roster(std::vector<LiveEntity> entities);

    void apply(std::span<const GameEvent> events);

    [[nodiscard]] std::span<LiveEntity> entities() { return m_entities; }
    [[nodiscard]] std::span<const LiveEntity> entities() const { return m_entities; }
    [[nodiscard]] const LiveEntity* find(TraceId id) const;
    /// Returns the changes that the last `apply` made, in order.
    [[nodiscard]] std::span<const Change> changes() const { return m_changes; }
    /// Counts the invalid events: those for an id that is not alive, which are ignored, and spawns of an id that is
    /// already alive, which replace that entity.
    [[nodiscard]] std::uint64_t strayEvents() const { return m_invalidEventCount; }

private:
    void spawn(const GameEvent& event);
    void kill(std::uint32_t index, Label source);

    std::vector<LiveEntity> m_entities;
    std::unordered_map<TraceId, std::uint32_t, TraceId::Hash> m_indices;
    std::vector<Change> m_changes;
    std::uint64_t m_invalidEventCount = 0;
};

} // namespace wadwright
