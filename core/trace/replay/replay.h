#pragma once

#include "core/instance/roster.h"
#include "core/trace/file/trace_format.h"

namespace wadwright {

struct FrameCost {
    /// The time taken by the layout's operations, its `endFrame`, and copying its writes to staging memory.
    double milliseconds = 0;
    std::uint64_t bytesUploaded = 0;
};

/// Replays a game's events through a layout. A hidden entity keeps its slot, with a matrix that is scaled to nothing.
/// The layout must start empty and must outlive this object.
class Replay {
public:
    explicit Replay(Layout& layout) : m_layout(layout) {}

    /// Applies one frame's events, and then calls the layout's `endFrame`.
    FrameCost play(std::span<const GameEvent> events);

    /// Counts the events for an id that is not alive, and the spawns of an id that is already alive.
    [[nodiscard]] std::uint64_t invalidEventCount() const { return m_invalidEventCount; }

private:
    /// An entity's handle or, if the entity is spawned in this frame, the index of the call that will create the
    /// handle.
    struct Target {
        Handle handle;
        std::optional<std::uint32_t> spawnCall;
    };
    struct Entity {
        Target target;
        glm::vec3 at{};
        glm::quat rotation{1, 0, 0, 0};
        glm::vec3 scale{1};
        bool isHidden = false;

        [[nodiscard]] glm::mat4 matrix() const;
    };
    struct Call {
        EventKind op = EventKind::Spawn;
        const GameEvent* event = nullptr;
        Target target;
        glm::mat4 matrix{1};
    };

    void prepare(const GameEvent& event);
    void execute(Call& call);
    std::uint64_t copyToStaging();

    Layout& m_layout;
    std::unordered_map<TraceId, Entity, TraceId::Hash> m_entities;
    std::vector<Call> m_calls;
    WriteCursor m_cursor;
    std::vector<std::byte> m_staging;
    std::uint64_t m_invalidEventCount = 0;
};

/// Returns the header for a replay of a trace's events. A layout neither interpolates nor culls.
[[nodiscard]] TraceHeader replayHeaderOf(TraceHeader header);

} // namespace wadwright
