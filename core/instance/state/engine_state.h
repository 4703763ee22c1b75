#pragma once

#include "core/instance/roster.h"
#include "core/instance/state/drawn_buffer.h"
#include "core/instance/state/heap.h"

namespace wadwright {

/// The buffers and draws that an engine's renderer has been given.
struct RendererState {
    std::vector<DrawnBuffer> buffers = std::vector<DrawnBuffer>(1); ///< Indexed by BufferId.
    DrawCalls draws = std::make_shared<std::vector<DrawCall>>();
    std::optional<glm::mat4> view;
    bool recordsInstances = false; ///< Whether any frame had matrices or draws, in which entities can be looked for.
};

/// The state of an engine, which follows from its frames. Records that name an undeclared buffer are ignored.
class EngineState {
public:
    /// When an entity ended. It is remembered for a while, in case memory is still allocated for it afterwards.
    struct Ending {
        std::int64_t frame = 0;
        ModelId model = 0;
    };

    /// All that is needed to go on from the end of a frame.
    struct Saved {
        RendererState renderer;
        std::vector<LiveEntity> entities;
        std::map<TraceId, Ending> endings;
        bool hadEvent = false;
    };

    /// An allocation that overlapped another when it was made.
    struct Collision {
        BufferId buffer = 0;
        Allocation added;
        Allocation existing;
    };

    /// What the last frame did, beyond changing the state.
    struct Effects {
        std::vector<BufferTraffic> traffic; ///< This has the buffers that were written or uploaded, in order.
        std::vector<Collision> collisions;
        std::vector<FailedAllocation> failures;
        std::set<BufferId> grown; ///< The buffers that were not empty, and have become longer.
        DrawCalls drawsBefore;

        [[nodiscard]] const BufferTraffic* trafficOf(BufferId buffer) const;
    };

    EngineState() = default;
    explicit EngineState(Saved saved);

    /// Applies the next frame. The cost depends only on the frame's changes, because the buffers' `allocations` are
    /// left out of date until `listAllocations` is called.
    void apply(const FrameRecord& frame);
    void listAllocations();
    /// The allocations must have been listed.
    [[nodiscard]] Saved saved() const;

    [[nodiscard]] bool hadEvent() const { return m_hadEvent; }
    [[nodiscard]] Roster& roster() { return m_roster; }
    [[nodiscard]] const Roster& roster() const { return m_roster; }
    [[nodiscard]] const RendererState& renderer() const { return m_renderer; }
    [[nodiscard]] const Effects& effects() const { return m_effects; }
    /// Counts the frees and moves of an id that is not allocated, and the allocations of one that is.
    [[nodiscard]] std::uint64_t invalidHeapOperations() const { return m_invalidHeapOperations; }

private:
    void followOwners(std::int64_t frame);
    void applyHeapOperation(const HeapOperation& operation, std::int64_t frame);
    void applyWrites(const FrameRecord& frame);
    void setDraws(DrawCalls draws);

    Roster m_roster;
    bool m_hadEvent = false;
    RendererState m_renderer;
    std::map<BufferId, Heap> m_heaps;
    std::map<TraceId, Ending> m_endings;
    std::size_t m_endingsKept = 0; ///< The size of `m_endings` when old ones were last removed.
    Effects m_effects;
    std::uint64_t m_invalidHeapOperations = 0;
};

/// Returns the offsets table of each instance buffer: the distinct ranges that the main pass draws from it.
[[nodiscard]] std::map<BufferId, std::vector<ModelRange>> offsetsTablesOf(std::span<const DrawCall> draws);

} // namespace wadwright
