#pragma once

#include "core/trace/file/trace_format.h"
#include "core/trace/history/frame_summary.h"
#include "core/trace/history/stored_frame.h"

namespace wadwright {

/// A slot of one of a frame's instance buffers.
struct BufferSlot {
    BufferId buffer = 0;
    std::uint32_t slot = 0;

    friend auto operator<=>(BufferSlot, BufferSlot) = default;
};

/// The complete state of an engine at the end of one frame.
struct FrameSnapshot {
    static constexpr std::uint32_t noEntity = ~0U;

    std::size_t index = 0; ///< The frame's index in its history.
    TraceHeader header;
    FrameSummary summary;
    Label label;
    std::vector<std::string> modelNames; ///< Indexed by ModelId.
    std::vector<GameEvent> events;       ///< In this list, every event for a live entity has its `model` set.
    std::vector<HeapOperation> heap; ///< In this list, every operation on a live allocation has its range and label.
    std::vector<Upload> uploads;
    std::vector<BufferTraffic> traffic;
    RendererState renderer;
    /// In this list, an entity's `slot` is the slot that holds its matrix, even if no draw of its model reads that
    /// slot.
    std::vector<LiveEntity> entities;
    std::vector<std::vector<std::uint32_t>> entityBySlot; ///< For each buffer and slot, an index into `entities`.
    Verdict validation;
    std::vector<RecordedEpisode> episodes; ///< The episodes and the notes that include this frame, oldest first.
    SceneStructure structure;
    std::size_t framesReplayed = 0; ///< How many frames were replayed to rebuild this one.

    /// Fills in the events, operations, buffers and entities from a state that has just checked `frame`. `header` must
    /// have been set.
    void fillFrom(const EngineState& state, const FrameRecord& frame);

    [[nodiscard]] const DrawnBuffer& buffer(BufferId id = 0) const { return renderer.buffers[id]; }
    [[nodiscard]] const BufferTraffic* trafficOf(BufferId id) const;
    [[nodiscard]] const LiveEntity* entityIn(BufferSlot place) const;
    /// Finds an entity by linear search.
    [[nodiscard]] const LiveEntity* find(EntityId id) const;
    [[nodiscard]] std::string nameOf(ModelId model) const;
    [[nodiscard]] std::string nameOf(const LiveEntity& entity) const;
    /// Returns the name of the entity that an event is for.
    [[nodiscard]] std::string nameOf(const GameEvent& event) const;

    /// Returns the runs of slots that are drawn from an instance buffer. A list of slots gives one run for each gap.
    [[nodiscard]] std::vector<ModelRange> drawnRuns(BufferId id) const;
    /// Returns how a buffer is divided up. The owners in an instance buffer, and in a buffer without heap operations,
    /// are models. A span that is recorded or allocated but not drawn from there is reserved.
    [[nodiscard]] LayoutStructure structureOf(BufferId id) const;
    /// Returns the elements that have faults, in ascending order.
    [[nodiscard]] std::vector<Range> faultyElements(BufferId id) const;
};

} // namespace wadwright
