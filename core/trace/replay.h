#pragma once

#include "core/instance/frame_record.h"

#include <unordered_map>

namespace wadwright {

struct FrameCost {
    /// The layout's operations, its end of frame, and copying what it wrote to staging memory.
    double milliseconds = 0;
    std::uint64_t bytesUploaded = 0;
};

/// Plays a game's events through a layout, which must be empty at first and outlive this.
class Replay {
public:
    explicit Replay(Layout& layout) : m_layout(layout) {}

    /// Ends the frame too.
    FrameCost play(std::span<const GameEvent> events);

    /// Counted and treated as a Roster does.
    [[nodiscard]] std::uint64_t strayEvents() const { return m_strayEvents; }

private:
    /// An entity's handle or, if this frame spawns it, the call that will get one.
    struct Target {
        Handle handle;
        std::optional<std::uint32_t> spawnCall;
    };
    struct Call {
        GameEvent event;
        Target target;
    };

    void prepare(const GameEvent& event);
    void make(Call& call);
    std::uint64_t stage();

    Layout& m_layout;
    std::unordered_map<EntityId, Target> m_targets;
    std::vector<Call> m_calls;
    WriteCursor m_cursor;
    std::vector<std::byte> m_staging;
    std::uint64_t m_strayEvents = 0;
};

} // namespace wadwright
