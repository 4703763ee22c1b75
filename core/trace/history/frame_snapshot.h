#pragma once

#include "core/instance/validator.h"
#include "core/trace/history/stored_frame.h"

namespace wadwright {

/// The statistics of one frame that the timeline plots.
struct FrameSummary {
    std::int64_t number = 0;
    std::uint64_t bytesUploaded = 0;
    std::optional<float> layoutMilliseconds; ///< Trace files do not record this.
    std::uint32_t instances = 0;             ///< The live entities or, in a trace without events, the drawn slots.
    std::uint32_t spawns = 0;
    std::uint32_t kills = 0;
    std::uint32_t faults = 0;
    bool removesAllEntities = false; ///< Whether the frame has a `room` or a `floor` event.
};

/// The first frame of a sequence of frames with faults, and the cause.
struct FaultStart {
    std::size_t index = 0;
    std::int64_t number = 0;
    std::string explanation;
};

/// The complete state of the instances at the end of one frame.
struct FrameSnapshot {
    std::size_t index = 0; ///< The frame's index in its history.
    FrameSummary summary;
    std::vector<std::string> modelNames; ///< Indexed by ModelId.
    std::vector<GameEvent> events;       ///< In this list, moves and kills also have their `model` set.
    std::vector<Range> writes;
    DrawnBuffer buffer;
    /// In this list, an entity's `slot` is the slot that holds its matrix, even if no range of its model draws that
    /// slot.
    std::vector<LiveEntity> entities;
    std::vector<std::optional<std::uint32_t>> entityBySlot; ///< For each slot, an index into `entities`.
    Verdict validation;
    std::optional<FaultStart> faultStart; ///< This is set if the frame has faults.
    std::optional<LayoutStructure> structure;
    std::size_t framesReplayed = 0; ///< How many frames were replayed to rebuild this one.

    /// Fills in the events, writes, buffer and entities from a validator that has just checked `frame`. The other
    /// members are left unchanged.
    void fillFrom(const Validator& validator, const FrameRecord& frame);

    [[nodiscard]] const LiveEntity* entityIn(std::uint32_t slot) const;
    /// Finds an entity by linear search.
    [[nodiscard]] const LiveEntity* find(EntityId id) const;
    [[nodiscard]] std::string nameOf(ModelId model) const;
    [[nodiscard]] std::string nameOf(const LiveEntity& entity) const;
    /// Returns the layout's own description of the buffer or, if there is none, derives one from the contents of the
    /// slots.
    [[nodiscard]] LayoutStructure bufferStructure() const;
    /// Returns the slots that have faults, in ascending order.
    [[nodiscard]] std::vector<Range> faultySlots() const;
};

} // namespace wadwright
