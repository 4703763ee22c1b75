#pragma once

#include "core/instance/frame_record.h"

#include <unordered_map>

namespace wadwright {

struct FrameCost {
    /// The time taken by the layout's operations, its `endFrame`, and copying its writes to staging memory.
    double milliseconds = 0;
    std::uint64_t bytesUploaded = 0;
};

/// Replays a game's events through a layout. The layout must start empty and must outlive this object.
class Replay {
public:
    explicit Replay(Layout& layout) : m_layout(layout) {}

    /// Applies one frame's events, and then calls the layout's `endFrame`.
    FrameCost play(std::span<const GameEvent> events);

    /// Counts the moves and kills of an id that is not alive, and the spawns of an id that is already alive.
    [[nodiscard]] std::uint64_t invalidEventCount() const { return m_invalidEventCount; }

private:
    /// An entity's handle or, if the entity is spawned in this frame, the index of the call that will create the
    /// handle.
    struct Target {
        Handle handle;
        std::optional<std::uint32_t> spawnCall;
    };
    struct Call {
        GameEvent event;
        Target target;
    };

    void prepare(const GameEvent& event);
    void execute(Call& call);
    std::uint64_t copyToStaging();

    Layout& m_layout;
    std::unordered_map<EntityId, Target> m_targets;
    std::vector<Call> m_calls;
    WriteCursor m_cursor;
    std::vector<std::byte> m_staging;
    std::uint64_t m_invalidEventCount = 0;
};

} // namespace wadwright
